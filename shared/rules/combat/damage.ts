import type { Creature } from '../../schema/creature';
import type { Blow, Meeting } from '../../schema/hit';
import type { Rules } from '../../schema/rules';
import { editions } from '../../tables/editions';
import type { InjuryLevel, TableTrigger, Threat } from '../../vocabulary';
import { damageTaken } from './damage-taken';
import type { Taken } from './damage-taken';
import { everyInfluence, findFlag, influencesOn, ofKind } from '../effects/influences';
import type { Influence } from '../effects/influences';
import { counting } from '../effects/provisos';
import { inOwnForm } from '../forms';
import { maxHpOf, thresholdsOf } from '../injuries/levels';
import { rollsDue, tablesOn } from '../injuries/tables';
import type { TableRoll } from '../injuries/tables';
import { levelAt, thresholdsFor } from '../injuries/thresholds';
import { isRecurring } from '../roster';
import { injuryDie } from '../statistics';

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
  /** The hit ends its form, and `hp` and `level` are those of its own body. */
  losesForm: boolean;
  /** `lingers`: at 0 HP but not dead, and making no death saves. */
  fate: 'stands' | 'falls' | 'lingers' | 'knockedOut' | 'staysDown' | 'dies' | 'diesOutright';
  /** What leaves it at 1 HP. With a `dc`, only if it passes that save, and `hp` is as if it failed. */
  endures: { by: Influence; dc: number | null } | null;
  level: InjuryLevel;
  /** What adds up to the Severity before the dice. Empty when there is no injury. */
  injuryReasons: string[];
  tableRolls: TableRoll[];
}

/** What a blow's damage is, for provisos. */
export const threatsOfDamage = ({ crit }: Blow, { types }: Taken): Threat[] =>
  crit ? [...types, 'critical'] : types;

const thresholdsStruck = (target: Creature, rules: Rules, form: Breakdown['whole']['form']) =>
  form ? thresholdsFor(target.stats, form.maxHp) : thresholdsOf(target, rules);

/** "9 slashing + 4 poison", which the command line can read back. */
export const partsText = ({ parts }: Blow): string =>
  parts.map(({ amount, type }) => (type ? `${amount} ${type}` : amount)).join(' + ');

export const lingersAtZero = (influences: Influence[]): boolean =>
  !!(findFlag(influences, 'diesOnItsTurn') ?? findFlag(influences, 'escapesAtZero'));

/** `before` is its hit points before any of the hit. */
function injuryReasons(
  target: Creature,
  rules: Rules,
  blow: Blow,
  { taken, hp: before, form }: Breakdown['whole'],
  hp: number,
) {
  if (!rules.effectAndDuration || (rules.injured === 'marked' && !isRecurring(target))) return [];
  const { maxHp, massive, wounded } = thresholdsStruck(target, rules, form);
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

function tableRolls(
  target: Creature,
  rules: Rules,
  blow: Blow,
  { taken, hp: before, form, types = [] }: Breakdown['whole'],
  hp: number,
): TableRoll[] {
  if (tablesOn(rules).length === 0) return [];
  const happened: TableTrigger[] = [];
  if (blow.crit) happened.push('critical');
  if (taken >= thresholdsStruck(target, rules, form).massive) happened.push('massive');
  if (before > 0 && hp === 0) happened.push('drops');
  return rollsDue(target, rules, happened, types);
}

/** Its own body, where the hit points are a form's and no trait of the form keeps the last one. */
function bodyBeneath(target: Creature, influences: Influence[], taken: number, endured?: boolean) {
  if (target.own?.hp === undefined) return null;
  const holds = ofKind(influences, 'endure').some(
    ({ modifier: { upTo = taken }, from }) => from.index !== undefined && taken <= upTo,
  );
  return holds && endured !== false ? null : inOwnForm(target);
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
  const known = { against: threatsOfDamage(blow, sums) };
  const bearing = counting(target, all, known);
  const taken = target.dead ? 0 : sums.taken;
  const absorbed = Math.min(target.tempHp, taken);
  const over = taken - absorbed - target.hp;
  const own = over >= 0 ? bodyBeneath(target, bearing, taken, endured) : null;
  const body = own ?? target;
  const influences = own ? influencesOn(own, rules, known) : bearing;
  const thresholds = thresholdsOf(body, rules);
  const left = (own ? Math.min(own.hp, thresholds.maxHp) : 0) - over;
  const drops = target.hp > 0 && left <= 0;
  const { landed = { taken: 0, beyondZero: 0, hp: target.hp } } = met;
  const total = taken + landed.taken;
  const beyondZero = Math.max(0, -left) + landed.beyondZero;
  const form = own
    ? { maxHp: maxHpOf(target, rules), die: injuryDie(target.stats), ownHp: own.hp }
    : landed.form;
  const types = landed.types ? [...landed.types, ...sums.types] : sums.types;
  const whole = { taken: total, beyondZero, hp: landed.hp, types, form };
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
    if (!target.makesDeathSaves) return drops && healsWhenDying(body) ? 'falls' : 'dies';
    if (outright) return 'diesOutright';
    if (drops) return 'falls';
    return target.deathSaves.failures + failedDeathSaves >= 3 ? 'dies' : 'staysDown';
  }

  const fate = fateOf();
  const dies = fate === 'dies' || fate === 'diesOutright';
  const injures = total > 0 && !dies;
  return {
    taken,
    byType: sums.byType,
    types: sums.types,
    healed: sums.healed,
    skipped: sums.skipped,
    couldResist: sums.couldResist,
    couldEvade: sums.couldEvade,
    absorbed,
    hp,
    working: own
      ? [...sums.working, `the form ends, and ${over} carries over to its own ${own.hp} HP`]
      : sums.working,
    whole,
    losesForm: !!own,
    failedDeathSaves,
    fate,
    endures,
    level: dies || target.dead ? 'dead' : levelAt(hp, thresholds),
    injuryReasons: injures ? injuryReasons(target, rules, blow, whole, hp) : [],
    tableRolls: injures ? tableRolls(target, rules, blow, whole, hp) : [],
  };
}
