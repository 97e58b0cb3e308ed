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
import type { Scene } from '../../core/draft';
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
function testOf(scene: Scene, creature: Creature): D20Test {
  if (!scene.living) return recoveryTest(creature, scene.rules);
  const { injuries, conditions, exhaustion, hp } = creature;
  const others = conditions.length + exhaustion + Number(hp === 0);
  const burdens = injuries.reduce((sum, { severity }) => sum + severity, others);
  const last = scene.recoveryTests.get(creature.id);
  if (last?.burdens === burdens) return last.test;
  const test = recoveryTest(creature, scene.rules);
  scene.recoveryTests.set(creature.id, { burdens, test });
  return test;
}

const isHopeless = (scene: Scene, creature: Creature, { severity }: Injury): boolean =>
  recoveryChance(testOf(scene, creature), severity, scene.rules) === 0;

export function warnIfHopeless(scene: Scene, creature: Creature, injury: Injury): void {
  if (!isHopeless(scene, creature, injury)) return;
  const { bonus } = testOf(scene, creature);
  const odds = `DC ${recoveryDc(injury.severity)} with a ${signed(bonus)} save`;
  const words = `’s ${injuryName(scene, injury)} cannot heal by itself (${odds}). ${cureText(injury)}`;
  scene.tell(creature, 'injury', words);
  if (!scene.timeIsPassing) scene.notify('reminder', creature, `${nameOf(creature)}${words}.`);
}

/** The injuries that save at one of these moments and can pass, oldest first. */
export function injuriesDue(scene: Scene, creature: Creature, ...moments: SaveMoment[]): Injury[] {
  if (!scene.rules.effectAndDuration || creature.dead) return [];
  const due = creature.injuries.filter(({ duration }) => moments.includes(momentOf(duration)));
  if (due.length === 0) return due;
  const test = testOf(scene, creature);
  return due.filter(({ severity }) => recoveryChance(test, severity, scene.rules) > 0);
}

export function callRecoverySaves(
  scene: Scene,
  creature: Creature,
  moment: SaveMoment,
  asked?: boolean,
): void {
  for (const { id: injuryId, duration } of injuriesDue(scene, creature, moment))
    scene.raise({ kind: 'recoverySave', creatureId: creature.id, injuryId, duration, asked });
}

function countSave(scene: Scene, { id }: Injury): void {
  const { report } = scene.campaign;
  if (!report) return;
  const failedSaves = { ...report.failedSaves, [id]: (report.failedSaves[id] ?? 0) + 1 };
  scene.campaign.report = { ...report, failedSaves };
}

/** Makes one save, and says whether the injury recovers. `summed` keeps it out of the log. */
function save(
  scene: Scene,
  creature: Creature,
  injury: Injury,
  { test, input, summed }: { test: D20Test; input?: D20Input; summed: boolean },
): boolean {
  const dc = recoveryDc(injury.severity);
  const roll = rollD20(scene, test, input);
  const passed = roll.total >= dc || (scene.rules.natural20 && roll.die === 20);
  const needed = runNeeded(injury.duration);
  injury.run = passed ? injury.run + 1 : 0;
  const recovers = injury.run >= needed;
  if (summed && !passed) countSave(scene, injury);
  if (summed) return recovers;
  const run = passed && needed > 1 ? `, ${injury.run} of ${needed} in a row` : '';
  const words = `${passed ? 'passes' : 'fails'} a Recovery save (${injuryName(scene, injury)}${run})`;
  scene.tell(creature, passed ? 'mend' : 'plain', words, `DC ${dc}; ${roll.text}`);
  return recovers;
}

function mend(scene: Scene, creature: Creature, injury: Injury): void {
  const face = scene.cup.roll(recoveryDie);
  const name = `’s ${injuryName(scene, injury)}`;
  const detail = `was ${courseOf(injury)}; d${recoveryDie}: ${face}`;
  if (face >= injury.severity) {
    closeWound(scene, creature, injury.id, howItHealed[momentOf(injury.duration)]);
    return scene.tell(creature, 'mend', `${name} has healed`, detail);
  }
  injury.severity -= face;
  injury.duration = Math.min(worstCourse, injury.duration + 1);
  injury.run = 0;
  scene.tell(creature, 'mend', `${name} eases to ${courseOf(injury)}`, detail);
}

/** The turn and minute saves inside a stretch of time, which nobody is asked for. */
export function rollRecoverySaves(scene: Scene, creature: Creature, moment: SaveMoment): void {
  for (const injury of injuriesDue(scene, creature, moment)) {
    const test = testOf(scene, creature);
    if (save(scene, creature, injury, { test, summed: true })) mend(scene, creature, injury);
  }
}

export const recoverySaveQuestions = {
  recoverySave: {
    roller: 'saves',
    stands(scene, creature, { injuryId, duration, called }) {
      const injury = creature.injuries.find(({ id }) => id === injuryId);
      if (!scene.rules.effectAndDuration || injury?.duration !== duration) return false;
      return !!called || !isHopeless(scene, creature, injury);
    },
    settle(scene, creature, { injuryId, asked }, input) {
      const test = testOf(scene, creature);
      const summed = scene.timeIsPassing && asked === false;
      if (save(scene, creature, injuryOf(creature, injuryId), { test, input, summed }))
        scene.raise({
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
    settle: (scene, creature, { injuryId }) => mend(scene, creature, injuryOf(creature, injuryId)),
  },
} satisfies Partial<QuestionRules>;

export const recoverySaveCommands = {
  callRecoverySave(scene, { creatureId, injuryId }) {
    const creature = scene.creature(creatureId);
    if (creature.dead) throw new Refusal('The dead make no Recovery saves.');
    if (!scene.rules.effectAndDuration) throw new Refusal('Effect & Duration is switched off.');
    const { duration } = injuryOf(creature, injuryId);
    if (scene.campaign.questions.some((due) => 'injuryId' in due && due.injuryId === injuryId))
      throw new Refusal('Answer what is already due for that injury first.');
    scene.raise({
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
