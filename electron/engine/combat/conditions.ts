import { alike } from '@shared/patch';
import { spellBegunBy } from '@shared/rules/effects/concentration';
import { isImmuneTo } from '@shared/rules/effects/influences';
import { nameOf } from '@shared/rules/names';
import { openEncounterOf } from '@shared/rules/roster';
import type { Condition, Lasting, NewCondition } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import type { QuestionOf } from '@shared/schema/question';
import { conditionEndText, isSrdCondition } from '@shared/tables/conditions';
import { beginConcentration } from './concentration';
import { endConditions, wearOff } from './condition-ends';
import type { Commands, QuestionRules } from '../core/handlers';
import { namesOf } from '../core/labels';
import { passOrFail } from './saves';
import type { Scene } from '../core/draft';

function endOf(scene: Scene, bearer: Creature, lasts: Lasting): Condition['ends'] {
  const open = openEncounterOf(scene.campaign);
  const fight = open?.order.includes(bearer.id) ? open : undefined;
  const activeId = fight?.activeId;
  if (lasts.until === 'save') return { ...lasts };
  if (lasts.until === 'rounds')
    return { until: 'countdown', whose: activeId ?? bearer.id, edge: 'start', left: lasts.rounds };
  const { whose = bearer.id, edge } = lasts;
  const label = `until the ${edge} of ${nameOf(scene.creature(whose))}’s next turn`;
  // Someone outside the fight has no turn to wait for.
  const counted = fight?.activeId && !fight.order.includes(whose) ? bearer.id : whose;
  // The end of the turn under way is not the end of its next turn.
  const left = edge === 'end' && counted === activeId ? 2 : 1;
  return { until: 'countdown', whose: counted, edge, left, label };
}

export function giveCondition(scene: Scene, creature: Creature, given: NewCondition): void {
  const { lasts, ...condition } = given;
  const typed = condition.name.trim();
  const name = isSrdCondition(typed.toLowerCase()) ? typed.toLowerCase() : typed;
  if (creature.dead || creature.lair) return;
  if (isImmuneTo(creature, scene.rules, name))
    return scene.tell(creature, 'plain', `is immune to being ${name}`);
  const ends = lasts && endOf(scene, creature, lasts);
  const added = { ...condition, id: scene.newId('s'), name, ends };
  // The very same again adds nothing, and must not cost a second save each turn.
  if (creature.conditions.some((other) => alike({ ...other, id: added.id }, added)))
    return scene.tell(
      creature,
      'plain',
      `${isSrdCondition(name) ? 'is already' : 'already has'} ${name}`,
    );
  creature.conditions.push(added);
  const words = isSrdCondition(name) ? `is ${name}` : `gains ${name}`;
  scene.tell(creature, 'plain', words, conditionEndText(added));
}

/** The end of its turn: a save against each condition that allows one. */
export function callConditionSaves(scene: Scene, creature: Creature): void {
  wearOff(scene, creature);
  for (const { id, ends } of creature.conditions)
    if (ends?.until === 'save')
      scene.raise({ kind: 'conditionSave', creatureId: creature.id, conditionId: id });
}

export const conditionQuestions = {
  conditionSave: passOrFail<QuestionOf<'conditionSave'>>((scene, creature, question, passed) => {
    if (passed) endConditions(scene, creature, ({ id }) => id === question.conditionId);
  }),
} satisfies Partial<QuestionRules>;

export const conditionCommands = {
  addCondition(scene, { targetIds, condition }) {
    const source = condition.sustained && condition.sourceId && scene.creature(condition.sourceId);
    const spell = source && spellBegunBy(scene.campaign, source, condition.name);
    if (source && typeof spell === 'string') beginConcentration(scene, source, spell);
    for (const id of targetIds) giveCondition(scene, scene.creature(id), condition);
    return `${condition.name} on ${namesOf(scene, targetIds)}`;
  },

  removeCondition(scene, { creatureId, conditionId }) {
    endConditions(scene, scene.creature(creatureId), ({ id }) => id === conditionId);
    return `ending a condition on ${namesOf(scene, [creatureId])}`;
  },
} satisfies Partial<Commands>;
