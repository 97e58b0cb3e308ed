import type { Creature } from '../../schema/creature';
import type { Modifier } from '../../schema/modifier';
import type { Rules } from '../../schema/rules';
import { movements } from '../../vocabulary';
import type { Movement } from '../../vocabulary';
import { findFlag, influencesOn } from './influences';
import type { Influence } from './influences';
import { acUnder, changed, fold, plain, reasonOf, stepOf } from './numbers';
import type { Explained } from './numbers';
import type { Circumstances } from './provisos';
import type { Source } from './sources';

/** Injuries of one system do not add up on a number: the harshest applies. */
function harshest(
  number: Explained,
  influences: Influence[],
  under: (modifier: Modifier) => number | null,
): Explained {
  let result = number;
  for (const influence of influences) {
    const value = under(influence.modifier);
    if (value !== null && value < result.value)
      result = { ...number, value, why: [...number.why, reasonOf(influence)] };
  }
  return result;
}

/** A cap, and whatever helps, applies like any effect's, even where an injury gives it. */
const isInjuring = (influence: Influence): boolean =>
  influence.from.origin !== 'effect' &&
  !['raise', 'floor', 'cap'].includes(stepOf(influence) ?? '');

/** Its own or a set AC, then injuries, bonuses, floors and caps. */
export function acOf(creature: Creature, rules: Rules, known?: Circumstances): Explained {
  const { stats } = creature;
  const influences = influencesOn(creature, rules, known);
  if (influences.every(({ modifier }) => acUnder(modifier, stats) === null)) return plain(stats.ac);
  const effects = influences.filter((each) => !isInjuring(each));
  const worn = fold(plain(stats.ac), effects, 'ac', ['set']);
  const unarmoring = influences.filter((each) => isInjuring(each) || !stepOf(each));
  const hurt = harshest(worn, unarmoring, (modifier) => acUnder(modifier, stats, worn.value));
  return fold(hurt, effects, 'ac', ['raise', 'lower', 'multiply', 'floor', 'cap']);
}

const specialSpeeds = ['fly', 'climb', 'swim'] as const;

/** Bonuses, then tables, then Effect & Duration, then what else slows, halves or doubles it. */
export function speedsOf(
  creature: Creature,
  rules: Rules,
  only?: Source['origin'][],
): Partial<Record<Movement, Explained>> {
  const influences = influencesOn(creature, rules).filter(
    ({ from }) => only?.includes(from.origin) ?? true,
  );
  const effects = influences.filter((each) => !isInjuring(each));
  const speeds: Partial<Record<Movement, Explained>> = {};
  for (const movement of movements) {
    const own = creature.stats.speeds[movement];
    const special = specialSpeeds.find((each) => each === movement);
    const speed = special ? fold(plain(own ?? 0), effects, `${special}Speed`) : plain(own ?? 0);
    if (own !== undefined || speed.value > 0) speeds[movement] = speed;
  }

  const grounding = findFlag(influences, 'loseSpecialSpeed');
  const fastest = specialSpeeds.reduce((a, b) =>
    (speeds[b]?.value ?? 0) > (speeds[a]?.value ?? 0) ? b : a,
  );
  for (const movement of movements) {
    let speed = speeds[movement];
    if (!speed?.value) continue;
    speed = fold(speed, effects, 'speed', ['set', 'raise']);
    if (grounding && movement === fastest)
      speed = { ...speed, value: 0, why: [reasonOf(grounding)] };
    for (const origin of ['table', 'injury']) {
      const { value }: Explained = speed;
      const these = influences.filter((each) => each.from.origin === origin && isInjuring(each));
      speed = harshest(speed, these, (modifier) => changed(modifier, 'speed', value));
    }
    speeds[movement] = fold(speed, effects, 'speed', ['lower', 'multiply', 'floor', 'cap']);
  }
  return speeds;
}
