import type { Creature } from '../schema/creature';
import type { Blow } from '../schema/hit';
import type { Rules } from '../schema/rules';
import type { Defense } from '../schema/stat-block';
import { editions } from '../tables/editions';
import type { DamageType, InjuryLevel } from '../vocabulary';
import { listed } from '../words';
import { findCondition, findFlag, influencesOn } from './effects/influences';
import type { Influence } from './effects/influences';
import { levelOf, thresholdsOf } from './injuries/levels';
import { isRecurring } from './roster';

/** What one hit does to one creature. The preview, the log and the result all read this. */
export interface Breakdown {
  taken: number;
  /** The sum for each type, when there is more to say than the amount: "28 fire, saved → 14". */
  working: string[];
  /** Defenses that untyped damage went past. */
  skipped: string | null;
  absorbed: number;
  hp: number;
  failedDeathSaves: number;
  fate: 'stands' | 'falls' | 'knockedOut' | 'staysDown' | 'dies' | 'diesOutright';
  level: InjuryLevel;
  /** What adds up to the Severity before the dice. Empty when there is no injury. */
  injuryReasons: string[];
  rollsChart: boolean;
}

function takenOfType(
  type: DamageType | null,
  target: Creature,
  rules: Rules,
  influences: Influence[],
  blow: Blow,
  saved: boolean,
): { amount: number; text: string } {
  let open = 0;
  let certain = 0;
  for (const part of blow.parts)
    if (part.type === type && part.certain) certain += part.amount;
    else if (part.type === type) open += part.amount;

  let amount = open + certain;
  let text = type ? `${amount} ${type}` : `${amount}`;
  const become = (value: number, reason: string) => {
    amount = value;
    text += `, ${reason} → ${value}`;
  };
  const has = (defenses: Defense[]) =>
    defenses.some((d) => d.type === type && !d.unless?.some((q) => blow.qualities?.includes(q)));
  const weakness = influences.find(({ modifier: m }) => m.kind === 'vulnerable' && m.type === type);

  if (saved && open) become(certain + (blow.saveNegates ? 0 : Math.floor(open / 2)), 'saved');
  if (has(target.stats.immunities)) become(0, 'immune');
  else if (
    type === 'poison' &&
    editions[rules.edition].stoneStopsPoisonDamage &&
    findCondition(influences, 'petrified')
  )
    become(0, 'petrified');
  if (amount && (has(target.stats.resistances) || findFlag(influences, 'resistAll')))
    become(Math.floor(amount / 2), 'resistant');
  if (amount && has(target.stats.vulnerabilities)) become(amount * 2, 'vulnerable');
  else if (amount && weakness) become(amount * 2, `vulnerable from ${weakness.source}`);
  return { amount, text };
}

function skippedDefenses({ stats }: Creature, influences: Influence[]): string | null {
  const weaknesses = influences.flatMap(({ modifier: m }) => (m.kind === 'vulnerable' ? [m] : []));
  const lists: [string, { type: DamageType }[]][] = [
    ['immune to', stats.immunities],
    ['resists', stats.resistances],
    ['vulnerable to', [...stats.vulnerabilities, ...weaknesses]],
  ];
  const texts = lists
    .filter(([, list]) => list.length > 0)
    .map(([verb, list]) => `${verb} ${listed([...new Set(list.map(({ type }) => type))])}`);
  return texts.join('; ') || null;
}

function injuryReasons(target: Creature, rules: Rules, blow: Blow, taken: number, hp: number) {
  if (!rules.effectAndDuration || (rules.injured === 'marked' && !isRecurring(target))) return [];
  const { maxHp, massive, wounded } = thresholdsOf(target, rules);
  const reasons: string[] = [];
  if (blow.crit) reasons.push('critical hit');
  if (taken >= massive) reasons.push('massive damage');
  if (hp === 0) reasons.push('going down');
  if (reasons.length === 0) return reasons;
  if (rules.bloodied === 'half' && target.hp <= wounded) reasons.push('at half HP or less');
  if (rules.bloodied === 'any' && target.hp < maxHp) reasons.push('already hurt');
  if (blow.calledShot) reasons.push('called shot');
  return reasons;
}

export function breakDown(target: Creature, rules: Rules, blow: Blow, saved = false): Breakdown {
  const influences = influencesOn(target, rules);
  const types = [...new Set(blow.parts.map(({ type }) => type))];
  const sums = types.map((type) => takenOfType(type, target, rules, influences, blow, saved));
  const taken = target.dead ? 0 : sums.reduce((sum, { amount }) => sum + amount, 0);
  const absorbed = Math.min(target.tempHp, taken);
  const hp = Math.max(0, target.hp - (taken - absorbed));
  const failedDeathSaves = taken > 0 && target.hp === 0 ? (blow.crit ? 2 : 1) : 0;

  function fateOf(): Breakdown['fate'] {
    if (taken === 0 || hp > 0) return 'stands';
    if (blow.knockOut && target.hp > 0) return 'knockedOut';
    if (!target.makesDeathSaves) return 'dies';
    if (taken - absorbed - target.hp >= thresholdsOf(target, rules).maxHp) return 'diesOutright';
    if (target.hp > 0) return 'falls';
    return target.deathSaves.failures + failedDeathSaves >= 3 ? 'dies' : 'staysDown';
  }

  const fate = fateOf();
  const dies = fate === 'dies' || fate === 'diesOutright';
  const working = sums.map(({ text }) => text);
  return {
    taken,
    working: sums.length > 1 || working[0]?.includes('→') ? working : [],
    skipped: types.includes(null) ? skippedDefenses(target, influences) : null,
    absorbed,
    hp,
    failedDeathSaves,
    fate,
    level: dies ? 'dead' : levelOf(target, rules, hp),
    injuryReasons: taken > 0 && !dies ? injuryReasons(target, rules, blow, taken, hp) : [],
    rollsChart: rules.chart && isRecurring(target) && (fate === 'falls' || fate === 'knockedOut'),
  };
}
