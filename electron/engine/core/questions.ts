import { Refusal } from '@shared/refusal';
import { nameOf } from '@shared/rules/names';
import { mustWait, openQuestions } from '@shared/rules/questions';
import { isCharacter } from '@shared/rules/roster';
import type { Answer, CreatureQuestion, Question } from '@shared/schema/question';
import { concentrationQuestions } from '../combat/concentration';
import { conditionQuestions } from '../combat/conditions';
import { damageQuestions } from '../combat/damage';
import { deathQuestions } from '../combat/death';
import { recoverySaveQuestions } from '../house-rules/effect-duration/recovery-saves';
import { woundingQuestions } from '../house-rules/effect-duration/wounding';
import { featureQuestions } from '../combat/features';
import type { Commands, QuestionRule, QuestionRules } from './handlers';
import { healingQuestions } from '../combat/healing';
import { chartQuestions } from '../house-rules/injury-chart/chart-injuries';
import { resuscitationQuestions } from '../house-rules/injury-chart/resuscitation';
import { recoveryTraitQuestions } from '../house-rules/injury-levels/recovery-trait';
import { triggerQuestions } from '../house-rules/injury-levels/triggers';
import { reconcile } from './reconcile';
import { restQuestions } from '../time/rests';
import type { Scene } from './draft';
import { advanceTime } from '../time/time';

const questionRules: QuestionRules = {
  ...chartQuestions,
  ...concentrationQuestions,
  ...conditionQuestions,
  ...damageQuestions,
  ...deathQuestions,
  ...featureQuestions,
  ...healingQuestions,
  ...recoverySaveQuestions,
  ...recoveryTraitQuestions,
  ...restQuestions,
  ...resuscitationQuestions,
  ...triggerQuestions,
  ...woundingQuestions,
};

const ruleOf = (question: CreatureQuestion) =>
  questionRules[question.kind] as QuestionRule<CreatureQuestion>;

function stands(scene: Scene, question: Question): boolean {
  if (question.kind === 'time') return true;
  const creature = scene.campaign.creatures[question.creatureId];
  const rule = ruleOf(question);
  if (!creature || !!creature.dead !== !!rule.forTheDead) return false;
  return rule.stands?.(scene, creature, question) ?? true;
}

function needsTheDm(scene: Scene, question: Question): boolean {
  if (question.kind === 'time') return false;
  if ('failed' in question && question.failed) return true;
  const creature = scene.campaign.creatures[question.creatureId];
  const rule = ruleOf(question);
  if (!creature || rule.foregone?.(scene, creature, question)) return false;
  if (rule.roller === 'dm' || rule.roller === 'nobody') return rule.roller === 'dm';
  const who = isCharacter(creature) ? 'character' : 'monster';
  const setting = scene.rules[`${who}${rule.roller === 'saves' ? 'Saves' : 'Dice'}` as const];
  return question.asked ?? setting === 'table';
}

/** Returns the questions that follow from it. */
function settle(scene: Scene, question: Question, answer: Answer): Question[] {
  if (question.kind === 'time') advanceTime(scene, question);
  else {
    const { kind, creatureId } = question;
    scene.cup.purpose = { kind, creatureId };
    scene.cup.using(answer.faces, () =>
      ruleOf(question).settle(scene, scene.creature(creatureId), question, answer),
    );
  }
  reconcile(scene);
  return scene.raised.splice(0);
}

/** Settles everything that needs nobody, withdraws what no longer applies, and keeps the rest. */
export function workThroughAgenda(scene: Scene): void {
  reconcile(scene);
  // Time that is held up also waits for whatever has come due since.
  let agenda = [...scene.campaign.questions, ...scene.raised.splice(0)].sort(
    (a, b) => Number(a.kind === 'time') - Number(b.kind === 'time'),
  );
  for (;;) {
    const waiting: Question[] = [];
    for (let question = agenda.shift(); question; question = agenda.shift()) {
      if (!stands(scene, question)) continue;
      if (mustWait(question, waiting) || needsTheDm(scene, question)) waiting.push(question);
      else agenda.unshift(...settle(scene, question, {}));
    }
    scene.campaign.questions = waiting;
    // Something settled later may have made an earlier question moot.
    if (waiting.every((question) => stands(scene, question))) return;
    agenda = waiting;
  }
}

function replaceQuestion(
  scene: Scene,
  id: string,
  by: (question: CreatureQuestion) => Question[],
): string {
  const question = openQuestions(scene.campaign.questions).find((open) => open.id === id);
  if (!question) throw new Refusal('That question is no longer open.');
  const following = by(question);
  scene.campaign.questions = scene.campaign.questions.flatMap((other) =>
    other === question ? following : other,
  );
  return nameOf(scene.creature(question.creatureId));
}

export const agendaCommands = {
  answer: (scene, { questionId, answer }) =>
    `answer for ${replaceQuestion(scene, questionId, (question) => settle(scene, question, answer))}`,

  skipQuestion: (scene, { questionId }) =>
    `skipping a roll for ${replaceQuestion(scene, questionId, (question) => {
      ruleOf(question).skip?.(scene, scene.creature(question.creatureId), question);
      return scene.raised.splice(0);
    })}`,
} satisfies Partial<Commands>;
