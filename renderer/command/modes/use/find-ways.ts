import type { Spell } from '@shared/ipc/library';
import { activityText } from '@shared/prose/activities/activity-text';
import { isSpellList } from '@shared/prose/spell-lists';
import { spellsOf, waysOf, waysOfSpell } from '@shared/rules/actions/ways';
import type { Way } from '@shared/rules/actions/ways';
import { effectKey } from '@shared/rules/effects/named';
import type { Creature } from '@shared/schema/creature';

const mostOtherSpells = 4;

/** What a creature can do that the typed words begin: its own, and failing those any spell. */
export function findWays(
  creature: Creature,
  spells: readonly Spell[],
  query: string,
  slot: number | undefined,
  revised: boolean,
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
  const begins = ({ name }: { name: string }) => effectKey(name).startsWith(key);
  const found = [
    ...waysOf(creature, spells, revised).filter(({ name, label }) => fits(`${name} ${label}`)),
    ...cast(own.filter(({ name }) => fits(name))),
  ].toSorted((a, b) => Number(begins(b)) - Number(begins(a)));
  const isWanted = found.some(begins) ? ({ name }: Spell) => effectKey(name) === key : begins;
  const others =
    key.length < 2 ? [] : spells.filter((spell) => isWanted(spell) && !own.includes(spell));
  return [...found, ...cast(others.slice(0, mostOtherSpells))];
}

/** What it costs and does. A Multiattack's choices go by their labels, under the usual one's text. */
export function noteOnWay({ label, remarks, activity, command }: Way): string {
  const isChoice = command.type === 'useFeature' && command.preferred;
  const text = activity && !isChoice ? activityText({ ...activity, label }) : label;
  return [...remarks, text].filter(Boolean).join(' · ');
}
