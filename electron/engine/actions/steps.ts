import { Refusal } from '@shared/refusal';
import { aim, hasOneTarget } from '@shared/rules/actions/plan';
import type { Planned } from '@shared/rules/actions/plan';
import { conditionsLacked } from '@shared/rules/actions/target-limits';
import { findFlag, influencesOn, isIncapacitated } from '@shared/rules/effects/influences';
import { usesLeft } from '@shared/rules/uses';
import type { Creature } from '@shared/schema/creature';
import type { QuestionOf } from '@shared/schema/question';
import type { Step, UseOptions } from '@shared/schema/use';
import { callShot } from '../combat/hits';
import type { Draft } from '../core/draft';
import type { QuestionRules } from '../core/handlers';
import { namesOf } from '../core/labels';
import { requirePlace } from '../house-rules/effect-duration/injuries';
import { playActivity } from './activities';
import { attackBar } from './attack';

// A gesture is a queue of steps, so that it can wait for the DM's answers and outlive a restart.

/** Real dice and a called shot belong to the first step alone. */
export function queueSteps(
  draft: Draft,
  plan: (Planned & { userId: string })[],
  given: UseOptions & { targetIds: string[] },
): void {
  const { targetIds, roll, amounts, calledShot, ranged, usesArm, knockOut, spellLevel } = given;
  const steps = aim(plan, targetIds);
  const [first] = steps;
  if (!first) return;
  const targets = targetIds.map((id) => draft.look(id));
  if (targets.some(({ lair }) => lair)) throw new Refusal('A lair cannot be hit.');
  if (steps.length === 1 && first.activity.attack && targetIds.length > 1)
    throw new Refusal('An attack has one target.');
  const bar = first.activity.attack && attackBar(draft, draft.creature(first.userId), usesArm);
  if (bar) throw new Refusal(`${namesOf(draft, [first.userId])} ${bar}.`);
  if (calledShot) requirePlace(draft, calledShot);
  if (calledShot && first.activity.attack) callShot(draft, first.userId);

  const standing = targetIds.filter((id, at) => targets[at]?.hp && targetIds.indexOf(id) === at);
  let previousId: string | undefined;
  for (const planned of steps) {
    const { userId } = planned;
    const opens = planned === first;
    // One who was down to begin with is being attacked on purpose.
    const standbyIds = planned.targetIds.every((id) => standing.includes(id))
      ? standing
      : undefined;
    // What the DM said of one copy's arm is not true of the others'.
    const arm =
      userId === first.userId
        ? usesArm
        : !findFlag(influencesOn(draft.creature(userId), draft.rules), 'armUseless');
    const step = {
      name: planned.name,
      activity: planned.activity,
      levelDice: planned.levelDice,
      spends: planned.spends,
      afterHit: planned.afterHit,
      otherwise: planned.otherwise,
      spell: planned.spell,
      targetIds: planned.targetIds,
      standbyIds,
      roll: opens ? roll : roll?.edge && { edge: roll.edge },
      amounts: opens ? amounts : undefined,
      calledShot: opens ? calledShot : undefined,
      ranged,
      usesArm: arm,
      knockOut,
      spellLevel,
    };
    draft.raise({ kind: 'step', creatureId: userId, step, previousId });
    previousId = draft.raised.at(-1)?.id;
  }
}

/** Whom the step lands on now. Null when nobody is left for it. */
function targetsOf({ campaign }: Draft, { step, previousId }: QuestionOf<'step'>): string[] | null {
  const { creatures, results } = campaign;
  const present = step.targetIds.filter((id) => creatures[id]);
  if (step.afterHit) {
    const previous = results.find(({ id }) => id === previousId);
    return previous && previous.attack?.verdict !== 'miss'
      ? previous.impacts.map(({ id }) => id).filter((id) => creatures[id]?.hp)
      : null;
  }
  if (!hasOneTarget(step.activity) || !step.standbyIds) return present;
  const stands = (id: string) => creatures[id]?.hp;
  const target = present.find(stands) ?? step.standbyIds.find(stands);
  return target ? [target] : null;
}

/** A bite that needs a held target gives way to the other attack when the hold has failed. */
function stepAgainst({ campaign }: Draft, user: Creature, step: Step, targetId = ''): Step {
  const target = step.otherwise && campaign.creatures[targetId];
  return target && conditionsLacked(user.stats, step.name, target, campaign.rules).length
    ? { ...step, levelDice: undefined, spends: undefined, ...step.otherwise }
    : step;
}

function play(draft: Draft, user: Creature, question: QuestionOf<'step'>): void {
  const targetIds = targetsOf(draft, question);
  const step = stepAgainst(draft, user, question.step, targetIds?.[0]);
  if (!targetIds || (targetIds.length === 0 && step.activity.attack)) {
    if (!step.afterHit)
      draft.tell(
        user,
        'plain',
        `’s ${step.name} is not spent: its target is down`,
        undefined,
        null,
      );
    return;
  }
  const feature = step.spends && user.stats.features.find(({ name }) => name === step.spends);
  const bar =
    (feature && usesLeft(user, feature) === 0 && `has no use of ${feature.name} left`) ||
    (step.activity.attack && attackBar(draft, user, step.usesArm));
  if (bar) return draft.tell(user, 'plain', bar);
  if (feature) user.spent.features.push(feature.name);
  playActivity(draft, { ...step, targetIds, user, stepId: question.id });
}

export const stepQuestions = {
  step: {
    roller: 'nobody',
    // A Death Burst comes from the dead.
    whateverItsState: true,
    settle(draft, user, question) {
      const stopped = question.previousId && isIncapacitated(user, draft.rules);
      if (!stopped) play(draft, user, question);
    },
  },
} satisfies Partial<QuestionRules>;
