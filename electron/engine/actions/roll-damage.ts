import { averageOf } from '@shared/dice';
import { levelDiceOf } from '@shared/rules/combat/attack';
import { ofKind } from '@shared/rules/effects/influences';
import type { Influence } from '@shared/rules/effects/influences';
import { fold, plain } from '@shared/rules/effects/numbers';
import { levelName } from '@shared/rules/injuries/levels';
import type { DamageDice, Effect } from '@shared/schema/activity';
import type { Creature } from '@shared/schema/creature';
import type { Blow, DamagePart } from '@shared/schema/hit';
import type { DamageType } from '@shared/vocabulary';
import type { Draft } from '../core/draft';
import { asPoints } from '../core/limits';
import type { Use } from './activities';
import { conditionOf } from './lasting';

const dealt = ['damage', 'weaponDamage', 'meleeDamage', 'damageAgainst'] as const;

interface Stroke {
  crit: boolean;
  /** Those that change the damage dealt. */
  influences: Influence[];
}

/** Totals from real dice: one for each part, or one for the whole, which the parts share by their averages. */
function typedParts(dice: DamageDice[], amounts: number[]): number[] {
  if (amounts.length >= dice.length) return amounts.slice(0, dice.length);
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  const means = dice.map((part) => Math.max(0, averageOf(part.dice)));
  const whole = means.reduce((sum, mean) => sum + mean, 0) || 1;
  const later = means.slice(1).map((mean) => Math.floor((total * mean) / whole));
  return [later.reduce((left, share) => left - share, total), ...later];
}

/** Rolls the damage, with what effects add to it. Totals from real dice hold all that already. */
function rollDamage(
  draft: Draft,
  use: Use,
  target: Creature | null,
  { crit, influences }: Stroke,
): DamagePart[] {
  const { activity, amounts = [] } = use;
  const dice = activity.save ? [...activity.damage, ...activity.save.damage] : activity.damage;
  const isCertain = (index: number) => index < activity.damage.length;
  if (amounts.length > 0 && dice.length > 0) {
    const totals = typedParts(dice, amounts);
    const spare = amounts.slice(dice.length).reduce((sum, amount) => sum + amount, 0);
    return dice.map(({ type }, index) => ({
      amount: asPoints((totals[index] ?? 0) + (index ? 0 : spare)),
      type,
      certain: isCertain(index) || undefined,
    }));
  }

  const working: string[] = [];
  const roll = (formula: string, type: DamageType | null, doubled: boolean, note = '') => {
    const { total, text } = draft.dice.formula(formula, doubled);
    if (draft.reported) working.push([text, type, note].filter(Boolean).join(' '));
    return total;
  };
  const parts = dice.map(({ dice: formula, type }, index): DamagePart => ({
    amount: roll(formula, type, crit && isCertain(index)),
    type,
    certain: isCertain(index) || undefined,
  }));
  const [first] = parts;
  if (!first) return parts;
  const extra = target && levelDiceOf(use, target, draft.rules);
  if (extra)
    first.amount += roll(
      extra.dice,
      first.type,
      crit,
      `against a ${levelName(extra.level, draft.rules)} target`,
    );
  for (const { modifier, from } of ofKind(influences, 'add')) {
    const type = modifier.type ?? first.type;
    const amount = roll(String(modifier.value), modifier.type ?? null, crit, `from ${from.name}`);
    if (type === first.type) first.amount += amount;
    else parts.push({ amount, type, certain: first.certain });
  }
  for (const part of parts) part.amount = asPoints(part.amount);
  for (const on of influences.length ? dealt : []) {
    const { value, why } = fold(plain(first.amount), influences, on, [
      'set',
      'multiply',
      'floor',
      'cap',
    ]);
    first.amount = asPoints(value);
    working.push(...why);
  }
  if (!draft.reported) return parts;
  const total = parts.reduce((sum, { amount }) => sum + amount, 0);
  draft.log({ tone: 'plain', text: `${use.name} deals ${total}`, detail: working.join(' + ') });
  return parts;
}

/** Everything that an activity does to whoever it lands on. */
export function rollBlow(draft: Draft, use: Use, target: Creature | null, stroke: Stroke): Blow {
  const { user, name, activity } = use;
  const { save, magical, leech } = activity;
  const riders = (effects: Effect[] = [], certain?: true) =>
    effects
      .filter(({ onSelf }) => !onSelf)
      .map((effect) => ({ ...conditionOf(draft, use, effect), certain }));
  const drain = activity.drain ?? save?.drain;
  return {
    hitId: use.stepId,
    parts: rollDamage(draft, use, target, stroke),
    crit: stroke.crit,
    attackerId: user.id,
    cause: name,
    magical,
    qualities: magical ? ['magical'] : [],
    save: save && { ability: save.ability, dc: save.dc },
    saveNegates: save?.onSuccess === 'none',
    conditions: [...riders(activity.effects, true), ...riders(save?.effects)],
    drain: drain && {
      type: drain.type,
      until: drain.until,
      amount: drain.dice ? asPoints(draft.dice.formula(drain.dice).total) : undefined,
      certain: !!activity.drain,
    },
    leech,
  };
}
