import { formOn, inOwnForm, statsInForm } from '@shared/rules/forms';
import type { Form } from '@shared/rules/forms';
import { levelOf, maxHpOf } from '@shared/rules/injuries/levels';
import { classLevel } from '@shared/rules/statistics';
import type { Condition } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import type { Draft } from '../core/draft';
import { endConditions } from './condition-ends';

// A form is a condition, so it ends as any does. Meanwhile the creature's own body is set aside.

function putOn(creature: Creature, form: Form, keepsHitPoints: boolean): void {
  const { stats, hp, maxHpChange } = creature;
  creature.own = keepsHitPoints ? { stats } : { stats, hp, maxHpChange };
  creature.stats = statsInForm(stats, form, keepsHitPoints);
  if (!keepsHitPoints) creature.maxHpChange = 0;
}

function takeOff(creature: Creature): void {
  const { stats, hp, maxHpChange } = inOwnForm(creature);
  Object.assign(creature, { stats, hp, maxHpChange });
  delete creature.own;
}

/** Another body's hit points are neither a wound nor a recovery to announce. */
function forgetLevel(draft: Draft, creature: Creature): void {
  draft.levelsBefore.set(creature.id, levelOf(creature, draft.rules));
  if (creature.shown) creature.shown.stale = true;
}

export function takeForm(draft: Draft, creature: Creature, form: Form): void {
  const revised = draft.rules.edition === '2024';
  putOn(creature, form, revised);
  if (revised) {
    const gained = form.by === 'polymorph' ? form.stats.maxHp : classLevel(creature.stats, 'druid');
    creature.tempHp = Math.max(creature.tempHp, gained);
    return;
  }
  creature.hp = maxHpOf(creature, draft.rules);
  forgetLevel(draft, creature);
}

/** Call it when conditions have gone, among which is the form's. */
export function leaveForm(draft: Draft, creature: Creature, ended: Condition[]): void {
  if (!creature.own) return;
  const hadOwnHitPoints = creature.own.hp !== undefined;
  takeOff(creature);
  creature.hp = Math.min(creature.hp, maxHpOf(creature, draft.rules));
  if (hadOwnHitPoints) forgetLevel(draft, creature);
  else if (ended.some(({ form }) => form?.by === 'polymorph')) creature.tempHp = 0;
}

export const endForm = (draft: Draft, creature: Creature): void =>
  endConditions(draft, creature, ({ form }) => !!form);

/** A form ends with the hit points that it brought, however they went. */
export function endSpentForm(draft: Draft, creature: Creature): void {
  if (!creature.own) return;
  const byTempHp = creature.own.hp === undefined && formOn(creature)?.form?.by === 'polymorph';
  if (creature.hp === 0 || (byTempHp && creature.tempHp === 0)) endForm(draft, creature);
}

/** Makes an edit to the creature's own statistics, and leaves it in whatever form it has. */
export function beneathForm(creature: Creature, edit: () => void): void {
  const form = formOn(creature)?.form;
  if (!form || !creature.own) return edit();
  const { hp, maxHpChange } = creature;
  const keepsHitPoints = creature.own.hp === undefined;
  takeOff(creature);
  edit();
  putOn(creature, form, keepsHitPoints);
  if (!keepsHitPoints) Object.assign(creature, { hp, maxHpChange });
}
