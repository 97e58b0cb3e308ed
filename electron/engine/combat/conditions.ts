import { alike } from '@shared/patch';
import { Refusal } from '@shared/refusal';
import { spellBegunBy } from '@shared/rules/effects/concentration';
import { isImmuneTo } from '@shared/rules/effects/influences';
import { nameOf } from '@shared/rules/names';
import { openEncounterOf } from '@shared/rules/roster';
import type { Condition, Lasting, NewCondition } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import type { QuestionOf } from '@shared/schema/question';
import { conditionEndText, isSrdCondition } from '@shared/tables/conditions';
import { beginConcentration } from './concentration';
import { endConditions, tellOfCondition, wearOff } from './condition-ends';
import type { Commands, QuestionRules } from '../core/handlers';
import { namesOf } from '../core/labels';
import { passOrFail } from './saves';
import type { Draft } from '../core/draft';

function endOf(draft: Draft, bearer: Creature, lasts: Lasting): Condition['ends'] {
  const open = openEncounterOf(draft.campaign);
  const fight = open?.order.includes(bearer.id) ? open : undefined;
  const activeId = fight?.activeId;
  if (lasts.until === 'save') return { ...lasts };
  if (lasts.until === 'rounds')
    return { until: 'countdown', whose: activeId ?? bearer.id, edge: 'start', left: lasts.rounds };
  const { whose = bearer.id, edge } = lasts;
  const label = `until the ${edge} of ${nameOf(draft.creature(whose))}’s next turn`;
  // Someone outside the fight has no turn to wait for.
  const counted = fight?.activeId && !fight.order.includes(whose) ? bearer.id : whose;
  // The end of the turn under way is not the end of its next turn.
  const left = edge === 'end' && counted === activeId ? 2 : 1;
  return { until: 'countdown', whose: counted, edge, left, label };
}

export function giveCondition(draft: Draft, creature: Creature, given: NewCondition): void {
  const { lasts, ...condition } = given;
  const typed = condition.name.trim();
  const name = isSrdCondition(typed.toLowerCase()) ? typed.toLowerCase() : typed;
  if (creature.dead || creature.lair) return;
  if (isImmuneTo(creature, draft.rules, name))
    return tellOfCondition(draft, creature, { ...condition, name }, `is immune to being ${name}`);
  const ends = lasts && endOf(draft, creature, lasts);
  const added = { ...condition, id: draft.newId('s'), name, ends };
  // The very same again adds nothing, and must not cost a second save each turn.
  if (creature.conditions.some((other) => alike({ ...other, id: added.id }, added)))
    return tellOfCondition(
      draft,
      creature,
      added,
      `${isSrdCondition(name) ? 'is already' : 'already has'} ${name}`,
    );
  creature.conditions.push(added);
  const words = isSrdCondition(name) ? `is ${name}` : `gains ${name}`;
  tellOfCondition(draft, creature, added, words, conditionEndText(added));
}

/** The end of its turn: a save against each condition that allows one. */
export function callConditionSaves(draft: Draft, creature: Creature): void {
  wearOff(draft, creature);
  for (const { id, ends } of creature.conditions)
    if (ends?.until === 'save')
      draft.raise({ kind: 'conditionSave', creatureId: creature.id, conditionId: id });
}

export const conditionQuestions = {
  conditionSave: passOrFail<QuestionOf<'conditionSave'>>((draft, creature, question, passed) => {
    if (passed) endConditions(draft, creature, ({ id }) => id === question.conditionId);
  }),
} satisfies Partial<QuestionRules>;

export const conditionCommands = {
  addCondition(draft, { targetIds, condition }) {
    const source = condition.sustained && condition.sourceId && draft.creature(condition.sourceId);
    const spell = source && spellBegunBy(draft.campaign, source, condition.name);
    if (source && typeof spell === 'string') beginConcentration(draft, source, spell);
    for (const id of targetIds) giveCondition(draft, draft.creature(id), condition);
    return `${condition.name} on ${namesOf(draft, targetIds)}`;
  },

  showCondition(draft, { creatureId, conditionId, shown }) {
    const creature = draft.creature(creatureId);
    const condition = creature.conditions.find(({ id }) => id === conditionId);
    if (!condition) throw new Refusal('That condition has ended.');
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
