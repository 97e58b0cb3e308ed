import { readActivities } from '../prose/activities/read-text';
import { plainWording } from '../prose/activities/wording';
import type { Activity, Effect } from '../schema/activity';
import { asAction } from './as-action';
import type { Figures } from './as-action';
import { readWays, targetsIn } from './read-ways';
import { scaled, shotsIn } from './scaling';
import { spellFacts } from './spell-facts';
import type { CorrectedSpell } from './spell-way';

export interface Cast extends Figures {
  /** The level that it is cast at. Never less than the spell's own. */
  slot: number;
  casterLevel: number;
}

const higherLevels =
  /(?:At Higher Levels|Using a Higher-Level Spell Slot|Cantrip Upgrade)[.:]?|(?=Th(?:is|e) spell(?:'s damage increases|\screates more than one beam))/i;
const laterLabels = {
  action: 'again',
  bonus: 'again',
  turnStart: 'its turn starts there',
  turnEnd: 'its turn ends there',
};

/**
 * The ways to cast a spell, the usual one first, and then what it can do `again`. Empty for a
 * spell that is over at once and changes nothing that the app keeps.
 */
export function spellActivities(spell: CorrectedSpell, cast: Cast): Activity[] {
  const { name, level } = spell;
  const { rounds, lasts } = spellFacts(spell);
  const [body = '', ...more] = plainWording(spell.text).split(higherLevels);
  const read = (text: string) => readActivities(asAction(text, cast), name);
  const ways = spell.ways ?? readWays(spell, body, read);
  const steps = level
    ? cast.slot - level
    : [5, 11, 17].filter((tier) => cast.casterLevel >= tier).length;
  const held = ways.some(({ again, summons }) => again ?? summons);
  const times = shotsIn(body);

  /** What has no end of its own ends with the spell. */
  const timed = (effect: Effect): Effect =>
    effect.name === 'prone' || effect.rounds || !rounds ? effect : { ...effect, rounds };

  return ways.flatMap(({ text, perSlot, onFailure, saveLater, ...given }) =>
    (text ? read(text) : [{ label: '', damage: [] }]).map((found): Activity => {
      const way: Activity = { ...found, ...given, magical: true };
      way.label = [given.label ?? (way.again && laterLabels[way.again]), found.label]
        .filter(Boolean)
        .join(', ');
      if (way.save && onFailure) way.save = { ...way.save, effects: onFailure };
      if (way.save?.effects) way.save = { ...way.save, effects: way.save.effects.map(timed) };
      if (saveLater)
        way.effects = way.effects?.map((effect) => ({
          ...effect,
          repeats: true,
          save: { ability: saveLater, dc: cast.dc },
        }));
      const own: Effect[] = held && lasts && !way.again ? [{ name, onSelf: true }] : [];
      const effects = [...(way.effects ?? []), ...own].map(timed);
      if (effects.length) way.effects = effects;
      if (times > 1) way.times = times;
      // "You regain" and "you gain" are the caster's; "a creature regains" is not.
      if ((way.heal ?? way.tempHp) && !given.self && !/^self$/i.test(spell.range)) delete way.self;
      const targets =
        way.self || way.times
          ? undefined
          : (given.targets ?? (way.attack ? undefined : targetsIn(body, spell.range)));
      if (targets) way.targets = targets;
      return scaled(way, { higher: more.join(' '), steps, perStep: perSlot });
    }),
  );
}
