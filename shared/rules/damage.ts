import type { Creature } from '../schema/creature';
import type { Blow, Meeting } from '../schema/hit';
import type { Rules } from '../schema/rules';
import { editions } from '../tables/editions';
import type { InjuryLevel, Threat } from '../vocabulary';
import { damageTaken } from './damage-taken';
import type { Taken } from './damage-taken';
import { everyInfluence, findFlag, ofKind } from './effects/influences';
import type { Influence } from './effects/influences';
import { counting } from './effects/provisos';
import { thresholdsOf } from './injuries/levels';
import { levelAt } from './injuries/thresholds';
import { isRecurring } from './roster';

/** A monster lives long enough for such a trigger to bring it back. */
const healsWhenDying = ({ stats, spent }: Creature) =>
  stats.triggers.some(
    ({ level, heal }, index) => level === 'dying' && heal && !spent.triggers.includes(index),
  );

/** What one hit does to one creature. The preview, the log and the result all read this. */
export interface Breakdown extends Taken {
  absorbed: number;
  hp: number;
  /** With any part of the same hit that has landed already. */
  whole: NonNullable<Meeting['landed']>;
  failedDeathSaves: number;
  /** `lingers`: at 0 HP but not dead, and making no death saves. */
  fate: 'stands' | 'falls' | 'lingers' | 'knockedOut' | 'staysDown' | 'dies' | 'diesOutright';
  /** What leaves it at 1 HP. With a `dc`, only if it passes that save, and `hp` is as if it failed. */
  endures: { by: Influence; dc: number | null } | null;
  level: InjuryLevel;
  /** What adds up to the Severity before the dice. Empty when there is no injury. */
  injuryReasons: string[];
  rollsChart: boolean;
}

/** What a blow's damage is, for provisos. */
export const threatsOfDamage = (blow: Blow, { byType }: Taken): Threat[] => [
  ...[...byType].flatMap(([type, amount]) => (type && amount ? type : [])),
  ...(blow.crit ? ['critical' as const] : []),
];

export const lingersAtZero = (influences: Influence[]): boolean =>
  !!(findFlag(influences, 'diesOnItsTurn') ?? findFlag(influences, 'escapesAtZero'));

/** `before` is its hit points before any of the hit. */
function injuryReasons(
  target: Creature,
  rules: Rules,
  blow: Blow,
  { taken, before, hp }: Record<'taken' | 'before' | 'hp', number>,
) {
  if (!rules.effectAndDuration || (rules.injured === 'marked' && !isRecurring(target))) return [];
  const { maxHp, massive, wounded } = thresholdsOf(target, rules);
  const reasons: string[] = [];
  if (blow.crit) reasons.push('critical hit');
  if (taken >= massive) reasons.push('massive damage');
  if (hp === 0) reasons.push('going down');
  if (reasons.length === 0) return reasons;
  if (rules.bloodied === 'half' && before <= wounded) reasons.push('at half HP or less');
  if (rules.bloodied === 'any' && before < maxHp) reasons.push('already hurt');
  if (blow.calledShot) reasons.push('called shot');
  return reasons;
}

/** `endured` is how the save went that may leave it at 1 HP, once that is known. */
export function breakDown(
  target: Creature,
  rules: Rules,
  blow: Blow,
  met: Meeting = {},
  endured?: boolean,
): Breakdown {
  const all = everyInfluence(target, rules);
  const sums = damageTaken(target, all, blow, met);
  const influences = counting(target, all, { against: threatsOfDamage(blow, sums) });
  const thresholds = thresholdsOf(target, rules);
  const taken = target.dead ? 0 : sums.taken;
  const absorbed = Math.min(target.tempHp, taken);
  const left = target.hp - (taken - absorbed);
  const drops = target.hp > 0 && left <= 0;
  const { landed = { taken: 0, beyondZero: 0, hp: target.hp } } = met;
  const total = taken + landed.taken;
  const beyondZero = Math.max(0, -left) + landed.beyondZero;
  const outright = beyondZero >= thresholds.maxHp;

  const ways = (drops ? ofKind(influences, 'endure') : []).filter(
    ({ modifier: { upTo = taken, saveBase, evenOutright } }) =>
      taken <= upTo && (evenOutright || saveBase || !outright || !target.makesDeathSaves),
  );
  const by =
    ways.find(({ modifier }) => !modifier.saveBase) ?? (endured === false ? undefined : ways[0]);
  const base = endured ? undefined : by?.modifier.saveBase;
  const endures = by ? { by, dc: base ? base + taken : null } : null;
  const stays = endures?.dc === null;
  const knockedOut = drops && !stays && !!blow.knockOut;
  const hp = stays ? 1 : knockedOut ? editions[rules.edition].knockOutHp : Math.max(0, left);
  const lingers = hp === 0 && lingersAtZero(influences);
  const failedDeathSaves =
    taken > 0 && landed.hp === 0 && landed.taken === 0 && !lingers ? (blow.crit ? 2 : 1) : 0;

  function fateOf(): Breakdown['fate'] {
    if (knockedOut) return 'knockedOut';
    if (taken === 0 || hp > 0) return 'stands';
    if (lingers) return drops ? 'lingers' : 'staysDown';
    if (!target.makesDeathSaves) return drops && healsWhenDying(target) ? 'falls' : 'dies';
    if (outright) return 'diesOutright';
    if (drops) return 'falls';
    return target.deathSaves.failures + failedDeathSaves >= 3 ? 'dies' : 'staysDown';
  }

  const fate = fateOf();
  const dies = fate === 'dies' || fate === 'diesOutright';
  return {
    ...sums,
    taken,
    absorbed,
    hp,
    whole: { taken: total, beyondZero, hp: landed.hp },
    failedDeathSaves,
    fate,
    endures,
    level: dies || target.dead ? 'dead' : levelAt(hp, thresholds),
    injuryReasons:
      total > 0 && !dies
        ? injuryReasons(target, rules, blow, { taken: total, before: landed.hp, hp })
        : [],
    rollsChart: rules.chart && isRecurring(target) && landed.hp > 0 && hp === 0 && !dies,
  };
}
