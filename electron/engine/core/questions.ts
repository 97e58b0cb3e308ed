import { Refusal } from '@shared/refusal';
import { nameOf } from '@shared/rules/names';
import { isRolledAtTable, mustWait, openQuestions } from '@shared/rules/questions';
import type { Answer, CreatureQuestion, Question } from '@shared/schema/question';
import { escapeQuestions } from '../actions/checks';
import { featureQuestions } from '../actions/features';
import { stepQuestions } from '../actions/steps';
import { damageQuestions } from '../combat/damage';
import { deathQuestions } from '../combat/death';
import { healingQuestions } from '../combat/healing';
import { concentrationQuestions } from '../effects/concentration';
import { conditionQuestions } from '../effects/conditions';
import { recoverySaveQuestions } from '../house-rules/effect-duration/recovery-saves';
import { woundingQuestions } from '../house-rules/effect-duration/wounding';
import { recoveryTraitQuestions } from '../house-rules/injury-levels/recovery-trait';
import { triggerQuestions } from '../house-rules/injury-levels/triggers';
import { resuscitationQuestions } from '../house-rules/tables/resuscitation';
import { tableQuestions } from '../house-rules/tables/rolling';
import { restQuestions } from '../time/rests';
import { advanceTime } from '../time/time';
import type { Draft } from './draft';
import type { Commands, QuestionRule, QuestionRules } from './handlers';
import { reconcile } from './reconcile';

const questionRules: QuestionRules = {
  ...concentrationQuestions,
  ...conditionQuestions,
  ...damageQuestions,
  ...deathQuestions,
  ...escapeQuestions,
  ...featureQuestions,
  ...healingQuestions,
  ...recoverySaveQuestions,
  ...recoveryTraitQuestions,
  ...restQuestions,
  ...resuscitationQuestions,
  ...stepQuestions,
  ...tableQuestions,
  ...triggerQuestions,
  ...woundingQuestions,
};

const ruleOf = (question: CreatureQuestion) =>
  questionRules[question.kind] as QuestionRule<CreatureQuestion>;

const purposeOf = ({ kind, creatureId, origin }: CreatureQuestion) => ({
  kind,
  creatureId,
  origin,
});

const isTime = ({ kind }: Question) => kind === 'time';

function stands(draft: Draft, question: Question): boolean {
  if (question.kind === 'time') return true;
  const creature = draft.campaign.creatures[question.creatureId];
  const rule = ruleOf(question);
  if (!creature || (!rule.whateverItsState && !!creature.dead !== !!rule.forTheDead)) return false;
  return rule.stands?.(draft, creature, question) ?? true;
}

function needsTheDm(draft: Draft, question: Question): boolean {
  if (question.kind === 'time') return false;
  if ('failed' in question && question.failed) return true;
  const creature = draft.campaign.creatures[question.creatureId];
  const rule = ruleOf(question);
  if (!creature || rule.foregone?.(draft, creature, question)) return false;
  if (rule.roller === 'dm' || rule.roller === 'nobody') return rule.roller === 'dm';
  return isRolledAtTable(question, creature, draft.rules, rule.roller);
}

/** Returns the questions that follow from it. */
function settle(draft: Draft, question: Question, answer: Answer): Question[] {
  const { purpose } = draft.dice;
  if (question.kind === 'time') advanceTime(draft, question);
  else {
    draft.dice.purpose = purposeOf(question);
    draft.dice.using(answer.faces, () =>
      ruleOf(question).settle(draft, draft.creature(question.creatureId), question, answer),
    );
  }
  reconcile(draft);
  draft.dice.purpose = purpose;
  return draft.raised.splice(0);
}

/** Settles everything that needs nobody, withdraws what no longer applies, and keeps the rest. */
export function settleQuestions(draft: Draft): void {
  reconcile(draft);
  if (draft.campaign.questions.length + draft.raised.length === 0) return;
  const due = draft.campaign.questions.concat(draft.raised.splice(0));
  // Time that is held up also waits for whatever has come due since.
  let queue = due.some(isTime) ? due.sort((a, b) => Number(isTime(a)) - Number(isTime(b))) : due;
  for (;;) {
    const waiting: Question[] = [];
    for (let question = queue.shift(); question; question = queue.shift()) {
      if (!stands(draft, question)) continue;
      if (mustWait(question, waiting) || needsTheDm(draft, question)) waiting.push(question);
      else queue.unshift(...settle(draft, question, {}));
    }
    draft.campaign.questions = waiting;
    // Something settled later may have made an earlier question moot.
    if (waiting.every((question) => stands(draft, question))) return;
    queue = waiting;
  }
}

function replaceQuestion(
  draft: Draft,
  id: string,
  by: (question: CreatureQuestion) => Question[],
): string {
  const question = openQuestions(draft.campaign.questions).find((open) => open.id === id);
  if (!question) throw new Refusal('That question is no longer open.');
  const following = by(question);
  draft.campaign.questions = draft.campaign.questions.flatMap((other) =>
    other === question ? following : other,
  );
  return nameOf(draft.creature(question.creatureId));
}

export const questionCommands = {
  answer: (draft, { questionId, answer }) =>
    `answer for ${replaceQuestion(draft, questionId, (question) => settle(draft, question, answer))}`,

  skipQuestion: (draft, { questionId }) =>
    `skipping a roll for ${replaceQuestion(draft, questionId, (question) => {
      draft.dice.purpose = purposeOf(question);
      ruleOf(question).skip?.(draft, draft.creature(question.creatureId), question);
      return draft.raised.splice(0);
    })}`,
} satisfies Partial<Commands>;
