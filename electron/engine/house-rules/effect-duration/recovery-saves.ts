import { Refusal } from '@shared/refusal';
import { bonusText, canPass, passes } from '@shared/rules/combat/d20';
import type { D20Test } from '@shared/rules/combat/d20';
import {
  cureText,
  momentOf,
  recoveryDc,
  recoveryTest,
  runNeeded,
} from '@shared/rules/injuries/recovery';
import type { SaveMoment } from '@shared/rules/injuries/recovery';
import { nameOf } from '@shared/rules/names';
import type { Creature } from '@shared/schema/creature';
import type { D20Input } from '@shared/schema/d20-input';
import { worstCourse } from '@shared/schema/injury';
import type { Injury } from '@shared/schema/injury';
import { recoveryDie } from '@shared/tables/default-rules';
import { rollD20 } from '../../core/d20';
import type { Draft } from '../../core/draft';
import type { Commands, QuestionRules } from '../../core/handlers';
import { isTimePassing } from '../../core/report';
import { closeWound } from '../wound-history';
import { courseOf, injuryName, injuryOf } from './injuries';

const howItHealed: Record<SaveMoment, string> = {
  turn: 'Shaken off within moments',
  minute: 'Recovered within minutes',
  longRest: 'Recovered on a long rest',
  week: 'Recovered in downtime',
};

const isHopeless = (test: D20Test, { severity }: Injury): boolean =>
  !canPass(test, recoveryDc(severity));

export function warnIfHopeless(
  draft: Draft,
  creature: Creature,
  injury: Injury,
  care?: number,
): void {
  if (!draft.reported) return;
  const test = recoveryTest(draft.campaign, creature, care);
  if (!isHopeless(test, injury)) return;
  const odds = `DC ${recoveryDc(injury.severity)} with a ${bonusText(test)} save`;
  const words = `’s ${injuryName(draft, injury)} cannot heal by itself (${odds}). ${cureText(injury)}`;
  draft.tell(creature, 'injury', words);
  if (!isTimePassing(draft.campaign))
    draft.notify('reminder', creature, `${nameOf(creature)}${words}.`);
}

/** The injuries that save at one of these moments and can pass, oldest first. */
export function injuriesDue(
  draft: Draft,
  creature: Creature,
  moments: SaveMoment[],
  care?: number,
): Injury[] {
  if (!draft.rules.effectAndDuration || creature.dead || creature.injuries.length === 0) return [];
  const due = creature.injuries.filter(({ duration }) => moments.includes(momentOf(duration)));
  if (due.length === 0) return due;
  const test = recoveryTest(draft.campaign, creature, care);
  return due.filter((injury) => !isHopeless(test, injury));
}

export function callRecoverySaves(
  draft: Draft,
  creature: Creature,
  moment: SaveMoment,
  { asked, care }: { asked?: boolean | undefined; care?: number | undefined } = {},
): void {
  for (const { id: injuryId, duration } of injuriesDue(draft, creature, [moment], care))
    draft.raise({ kind: 'recoverySave', creatureId: creature.id, injuryId, duration, asked, care });
}

function countSave(draft: Draft, { id }: Injury): void {
  const { report } = draft.campaign;
  if (!report || !draft.reported) return;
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
  const passed = passes(test, dc, roll);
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
export function rollRecoverySaves(
  draft: Draft,
  creature: Creature,
  moment: SaveMoment,
  care?: number,
): void {
  for (const injury of injuriesDue(draft, creature, [moment], care)) {
    const test = recoveryTest(draft.campaign, creature, care);
    if (save(draft, creature, injury, { test, summed: true })) mend(draft, creature, injury);
  }
}

export const recoverySaveQuestions = {
  recoverySave: {
    roller: 'saves',
    stands(draft, creature, { injuryId, duration, called, care }) {
      const injury = creature.injuries.find(({ id }) => id === injuryId);
      if (!draft.rules.effectAndDuration || injury?.duration !== duration) return false;
      return !!called || !isHopeless(recoveryTest(draft.campaign, creature, care), injury);
    },
    settle(draft, creature, { injuryId, asked, care }, input) {
      const test = recoveryTest(draft.campaign, creature, care);
      const summed = isTimePassing(draft.campaign) && asked === false;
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
    stands: (_draft, creature, { injuryId }) => creature.injuries.some(({ id }) => id === injuryId),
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
