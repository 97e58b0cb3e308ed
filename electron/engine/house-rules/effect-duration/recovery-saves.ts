import { Refusal } from '@shared/refusal';
import type { D20Test } from '@shared/rules/d20';
import { nameOf } from '@shared/rules/names';
import {
  cureText,
  momentOf,
  recoveryChance,
  recoveryDc,
  recoveryTest,
  runNeeded,
} from '@shared/rules/injuries/recovery';
import type { SaveMoment } from '@shared/rules/injuries/recovery';
import type { Creature } from '@shared/schema/creature';
import { worstCourse } from '@shared/schema/injury';
import type { Injury } from '@shared/schema/injury';
import type { D20Input } from '@shared/schema/question';
import { recoveryDie } from '@shared/tables/default-rules';
import { signed } from '@shared/words';
import { rollD20 } from '../../core/d20';
import type { Commands, QuestionRules } from '../../core/handlers';
import { closeWound } from '../wound-history';
import type { Draft } from '../../core/draft';
import { courseOf, injuryName, injuryOf } from './injuries';

const howItHealed: Record<SaveMoment, string> = {
  turn: 'Shaken off within moments',
  minute: 'Recovered within minutes',
  longRest: 'Recovered on a long rest',
  week: 'Recovered in downtime',
};

/**
 * Time asks for this thousands of times. It only ever takes burdens off a creature, so while their
 * count stands, so does the test.
 */
function testOf(draft: Draft, creature: Creature): D20Test {
  if (!draft.living) return recoveryTest(creature, draft.rules);
  const { injuries, conditions, exhaustion, hp } = creature;
  const others = conditions.length + exhaustion + Number(hp === 0);
  const burdens = injuries.reduce((sum, { severity }) => sum + severity, others);
  const last = draft.recoveryTests.get(creature.id);
  if (last?.burdens === burdens) return last.test;
  const test = recoveryTest(creature, draft.rules);
  draft.recoveryTests.set(creature.id, { burdens, test });
  return test;
}

const isHopeless = (draft: Draft, creature: Creature, { severity }: Injury): boolean =>
  recoveryChance(testOf(draft, creature), severity, draft.rules) === 0;

export function warnIfHopeless(draft: Draft, creature: Creature, injury: Injury): void {
  if (!isHopeless(draft, creature, injury)) return;
  const { bonus } = testOf(draft, creature);
  const odds = `DC ${recoveryDc(injury.severity)} with a ${signed(bonus)} save`;
  const words = `’s ${injuryName(draft, injury)} cannot heal by itself (${odds}). ${cureText(injury)}`;
  draft.tell(creature, 'injury', words);
  if (!draft.timeIsPassing) draft.notify('reminder', creature, `${nameOf(creature)}${words}.`);
}

/** The injuries that save at one of these moments and can pass, oldest first. */
export function injuriesDue(draft: Draft, creature: Creature, ...moments: SaveMoment[]): Injury[] {
  if (!draft.rules.effectAndDuration || creature.dead) return [];
  const due = creature.injuries.filter(({ duration }) => moments.includes(momentOf(duration)));
  if (due.length === 0) return due;
  const test = testOf(draft, creature);
  return due.filter(({ severity }) => recoveryChance(test, severity, draft.rules) > 0);
}

export function callRecoverySaves(
  draft: Draft,
  creature: Creature,
  moment: SaveMoment,
  asked?: boolean,
): void {
  for (const { id: injuryId, duration } of injuriesDue(draft, creature, moment))
    draft.raise({ kind: 'recoverySave', creatureId: creature.id, injuryId, duration, asked });
}

function countSave(draft: Draft, { id }: Injury): void {
  const { report } = draft.campaign;
  if (!report) return;
  const failedSaves = { ...report.failedSaves, [id]: (report.failedSaves[id] ?? 0) + 1 };
  draft.campaign.report = { ...report, failedSaves };
}

/** Makes one save, and says whether the injury recovers. `summed` keeps it out of the log. */
function save(
  draft: Draft,
  creature: Creature,
  injury: Injury,
  { test, input, summed }: { test: D20Test; input?: D20Input; summed: boolean },
): boolean {
  const dc = recoveryDc(injury.severity);
  const roll = rollD20(draft, test, input);
  const passed = roll.total >= dc || (draft.rules.natural20 && roll.die === 20);
  const needed = runNeeded(injury.duration);
  injury.run = passed ? injury.run + 1 : 0;
  const recovers = injury.run >= needed;
  if (summed && !passed) countSave(draft, injury);
  if (summed) return recovers;
  const run = passed && needed > 1 ? `, ${injury.run} of ${needed} in a row` : '';
  const words = `${passed ? 'passes' : 'fails'} a Recovery save (${injuryName(draft, injury)}${run})`;
  draft.tell(creature, passed ? 'mend' : 'plain', words, `DC ${dc}; ${roll.text}`);
  return recovers;
}

function mend(draft: Draft, creature: Creature, injury: Injury): void {
  const face = draft.dice.roll(recoveryDie);
  const name = `’s ${injuryName(draft, injury)}`;
  const detail = `was ${courseOf(injury)}; d${recoveryDie}: ${face}`;
  if (face >= injury.severity) {
    closeWound(draft, creature, injury.id, howItHealed[momentOf(injury.duration)]);
    return draft.tell(creature, 'mend', `${name} has healed`, detail);
  }
  injury.severity -= face;
  injury.duration = Math.min(worstCourse, injury.duration + 1);
  injury.run = 0;
  draft.tell(creature, 'mend', `${name} eases to ${courseOf(injury)}`, detail);
}

/** The turn and minute saves inside a stretch of time, which nobody is asked for. */
export function rollRecoverySaves(draft: Draft, creature: Creature, moment: SaveMoment): void {
  for (const injury of injuriesDue(draft, creature, moment)) {
    const test = testOf(draft, creature);
    if (save(draft, creature, injury, { test, summed: true })) mend(draft, creature, injury);
  }
}

export const recoverySaveQuestions = {
  recoverySave: {
    roller: 'saves',
    stands(draft, creature, { injuryId, duration, called }) {
      const injury = creature.injuries.find(({ id }) => id === injuryId);
      if (!draft.rules.effectAndDuration || injury?.duration !== duration) return false;
      return !!called || !isHopeless(draft, creature, injury);
    },
    settle(draft, creature, { injuryId, asked }, input) {
      const test = testOf(draft, creature);
      const summed = draft.timeIsPassing && asked === false;
      if (save(draft, creature, injuryOf(creature, injuryId), { test, input, summed }))
        draft.raise({
          kind: 'mendDie',
          creatureId: creature.id,
          injuryId,
          asked: summed ? false : undefined,
        });
    },
  },

  mendDie: {
    roller: 'dice',
    stands: (_scene, creature, { injuryId }) => creature.injuries.some(({ id }) => id === injuryId),
    settle: (draft, creature, { injuryId }) => mend(draft, creature, injuryOf(creature, injuryId)),
  },
} satisfies Partial<QuestionRules>;

export const recoverySaveCommands = {
  callRecoverySave(draft, { creatureId, injuryId }) {
    const creature = draft.creature(creatureId);
    if (creature.dead) throw new Refusal('The dead make no Recovery saves.');
    if (!draft.rules.effectAndDuration) throw new Refusal('Effect & Duration is switched off.');
    const { duration } = injuryOf(creature, injuryId);
    if (draft.campaign.questions.some((due) => 'injuryId' in due && due.injuryId === injuryId))
      throw new Refusal('Answer what is already due for that injury first.');
    draft.raise({
      kind: 'recoverySave',
      creatureId,
      injuryId,
      duration,
      called: true,
      asked: true,
    });
    return `${nameOf(creature)}’s Recovery save`;
  },
} satisfies Partial<Commands>;
