import { alike } from '@shared/patch';
import { Refusal } from '@shared/refusal';
import { spellBegunBy } from '@shared/rules/effects/concentration';
import { findFlag, influencesOn, isImmuneTo } from '@shared/rules/effects/influences';
import { completeCondition, effectNamed } from '@shared/rules/effects/named';
import { conditionEndText } from '@shared/rules/effects/time-left';
import { maxHpOf } from '@shared/rules/injuries/levels';
import { nameOf } from '@shared/rules/names';
import type { Condition, NewCondition } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import type { QuestionOf } from '@shared/schema/question';
import { isSrdCondition } from '@shared/tables/conditions';
import { dealHit } from '../combat/hits';
import { passOrFail } from '../combat/saves';
import type { Draft } from '../core/draft';
import type { Commands, QuestionRules } from '../core/handlers';
import { namesOf } from '../core/labels';
import { beginConcentration, endConcentration, holdCasting } from './concentration';
import { endConditions, endOf, tellOfCondition, wearOff } from './condition-ends';
import { endForm, takeForm } from './forms';
import { playMoment } from './moments';

/** Whether a new condition takes an old one's place, so that one save or one removal ends it. */
function replaces(added: Condition, old: Condition): boolean {
  if (old.name !== added.name || old.casting || !!old.sustained !== !!added.sustained) return false;
  const tied = added.sustained || added.name === 'grappled';
  if (old.sourceId !== added.sourceId && tied) return false;
  if (added.ends?.until !== 'save' || old.ends?.until !== 'save')
    return alike(old.ends, added.ends);
  return (
    old.ends.ability === added.ends.ability &&
    (old.sourceId === added.sourceId || old.ends.dc === added.ends.dc)
  );
}

export function giveCondition(draft: Draft, creature: Creature, given: NewCondition): void {
  if (creature.dead || creature.lair) return;
  const { lasts, ...condition } = completeCondition(draft.campaign, creature, given);
  const { name, modifiers = [] } = condition;
  const tell = (words: string, detail?: string) =>
    tellOfCondition(draft, creature, condition, words, detail);
  const brought = modifiers.map((modifier) => (modifier.kind === 'condition' ? modifier.name : ''));
  const isImmune = (each: string) => isImmuneTo(creature, draft.rules, each);
  if (isImmune(name)) return tell(`is immune to being ${name}`);
  if (brought.length && brought.every(isImmune)) return tell(`is immune to ${name}`);
  if (condition.form) endForm(draft, creature);
  if (condition.sustained && !sustain(draft, { ...condition, lasts })) return;

  const added = {
    ...condition,
    id: draft.newId('s'),
    ends: lasts && endOf(draft, creature, lasts),
  };
  const old = creature.conditions.find((other) => replaces(added, other));
  const maxHp = maxHpOf(creature, draft.rules);
  creature.conditions = [
    ...creature.conditions.filter((other) => other !== old),
    { ...added, id: old?.id ?? added.id },
  ];
  const [fresh, again] = isSrdCondition(name) ? ['is', 'is already'] : ['gains', 'already has'];
  // That it concentrates has been said.
  if (!added.casting) tell(`${old ? again : fresh} ${name}`, conditionEndText(added));
  // What raises the maximum brings those hit points with it.
  creature.hp += Math.max(0, maxHpOf(creature, draft.rules) - maxHp);
  if (added.form) takeForm(draft, creature, added.form);
}

/** Ties a condition to its source's concentration, which begins with the first one. False if it cannot. */
function sustain(draft: Draft, condition: NewCondition): boolean {
  const { name, sourceId = '', cause, lasts } = condition;
  if (!draft.campaign.creatures[sourceId]) return false;
  const source = draft.creature(sourceId);
  if (source.concentration === null) {
    if (findFlag(influencesOn(source, draft.rules), 'noConcentration')) return false;
    beginConcentration(draft, source, cause ?? (isSrdCondition(name) ? '' : name));
  }
  const row = effectNamed(draft.rules, name, source);
  if (!row) return true;
  source.conditions = source.conditions.filter(({ casting, again }) => !casting || again);
  if (row.outlastsTargets) holdCasting(draft, source, name, lasts);
  return true;
}

/** The end of its turn: a save against each condition that allows one. */
export function callConditionSaves(draft: Draft, creature: Creature): void {
  wearOff(draft, creature);
  for (const { id, ends } of creature.conditions)
    if (ends?.until === 'save')
      draft.raise({ kind: 'conditionSave', creatureId: creature.id, conditionId: id });
}

export const conditionQuestions = {
  conditionSave: passOrFail<QuestionOf<'conditionSave'>>(
    (draft, creature, { conditionId }, passed) => {
      if (passed) return endConditions(draft, creature, ({ id }) => id === conditionId);
      const own = influencesOn(creature, draft.rules).filter(
        ({ from }) => from.condition?.id === conditionId,
      );
      playMoment(draft, creature.id, 'failedSave', own);
    },
  ),
} satisfies Partial<QuestionRules>;

function conditionOf(creature: Creature, conditionId: string): Condition {
  const condition = creature.conditions.find(({ id }) => id === conditionId);
  if (!condition) throw new Refusal('That condition has ended.');
  return condition;
}

export const conditionCommands = {
  addCondition(draft, { targetIds, condition, save }) {
    const casters = new Set<string>();
    for (const id of targetIds) {
      const target = draft.creature(id);
      const whole = completeCondition(draft.campaign, target, condition);
      const source = whole.sustained && whole.sourceId && draft.creature(whole.sourceId);
      const spell =
        source && !casters.has(source.id) && spellBegunBy(draft.campaign, source, whole);
      // With a save to avoid it, concentration starts with the first who fails.
      if (source && typeof spell === 'string') {
        if (save) endConcentration(draft, source);
        else beginConcentration(draft, source, spell);
      }
      if (source) casters.add(source.id);
      if (!save) giveCondition(draft, target, condition);
    }
    if (save) {
      const { name: cause, sourceId: attackerId, magical } = condition;
      const targets = targetIds.map((id) => ({ id }));
      dealHit(draft, {
        parts: [],
        conditions: [condition],
        save,
        cause,
        attackerId,
        magical,
        targets,
      });
    }
    return `${condition.name} on ${namesOf(draft, targetIds)}`;
  },

  editCondition(draft, { creatureId, conditionId, modifiers }) {
    const condition = conditionOf(draft.creature(creatureId), conditionId);
    condition.modifiers = modifiers;
    return `changing ${condition.name}`;
  },

  showCondition(draft, { creatureId, conditionId, shown }) {
    const creature = draft.creature(creatureId);
    const condition = conditionOf(creature, conditionId);
    condition.shown = shown;
    const words = `: ${condition.name} is ${shown ? 'revealed' : 'kept secret'}`;
    tellOfCondition(draft, creature, condition, words);
    return `${shown ? 'showing' : 'hiding'} a condition on ${nameOf(creature)}`;
  },

  removeCondition(draft, { creatureId, conditionId }) {
    endConditions(draft, draft.creature(creatureId), ({ id }) => id === conditionId);
    return `ending a condition on ${namesOf(draft, [creatureId])}`;
  },
} satisfies Partial<Commands>;
