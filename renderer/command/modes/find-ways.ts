import type { Spell } from '@shared/ipc/library';
import { isSpellList } from '@shared/prose/spell-lists';
import { spellsOf, waysOf, waysOfSpell } from '@shared/rules/actions/ways';
import type { Way } from '@shared/rules/actions/ways';
import { effectKey } from '@shared/rules/effects/named';
import type { Creature } from '@shared/schema/creature';

const mostOtherSpells = 4;

/** What a creature can do that the typed words begin: its own first, and then any spell. */
export function findWays(
  creature: Creature,
  spells: readonly Spell[],
  query: string,
  slot: number | undefined,
): Way[] {
  const own = spellsOf(creature, spells);
  const cast = (list: Spell[]) => list.flatMap((spell) => waysOfSpell(creature, spell, slot));
  // A number, as the stat block's buttons write, picks a feature by its place.
  if (/^\d+$/.test(query)) {
    const index = Number(query) - 1;
    const feature = creature.stats.features[index];
    return feature && isSpellList(feature)
      ? cast(own)
      : waysOf(creature, spells).filter((way) => way.index === index);
  }

  const key = effectKey(query);
  const fits = (text: string) => ` ${effectKey(text)}`.includes(` ${key}`);
  const startersFirst = <T extends { name: string }>(list: T[]) =>
    list.toSorted(
      (a, b) =>
        Number(effectKey(b.name).startsWith(key)) - Number(effectKey(a.name).startsWith(key)),
    );
  const others =
    key.length < 2 ? [] : spells.filter((spell) => fits(spell.name) && !own.includes(spell));
  return [
    ...startersFirst([
      ...waysOf(creature, spells).filter(({ name, label }) => fits(`${name} ${label}`)),
      ...cast(own.filter(({ name }) => fits(name))),
    ]),
    ...cast(startersFirst(others).slice(0, mostOtherSpells)),
  ];
}
