import {
  dayMinutes,
  daysPerWeek,
  longRestMinutes,
  shortRestMinutes,
  turnsPerMinute,
} from '../../clock';
import type { Campaign } from '../../schema/campaign';
import type { Creature } from '../../schema/creature';
import type { Injury } from '../../schema/injury';
import { recoveryDie } from '../../tables/default-rules';
import type { D20Test } from '../combat/d20';
import { momentOf, recoveryChance, recoveryTest, runNeeded } from './recovery';
import type { SaveMoment } from './recovery';

export const horizons = ['rounds', 'hour', 'night', 'week', 'month'] as const;
export type Horizon = (typeof horizons)[number];

const prognosisRounds = 3;
export const daysPerMonth = 30;

/** The chance that an injury is gone after each stretch of time, counted from now. */
export type Prognosis = Record<Horizon, number>;

type Course = Pick<Injury, 'severity' | 'duration' | 'run'>;

type Chanced = Course & { key: string; moment: SaveMoment; chance: number };

const mendFaces = Array.from({ length: recoveryDie }, (_, index) => index + 1);
const negligible = 1e-12;

/** Whose wound it is, and where and how its time is spent. */
export interface Case {
  campaign: Campaign;
  creature: Creature;
  injury: Injury;
  /** A standing bonus on its saves. */
  care?: number | undefined;
}

/** Its save, were the injury at this Severity. */
function testAt({ campaign, creature, injury, care }: Case, severity: number): D20Test {
  // A campaign's own effects can make an injury hinder its own saves.
  const injuries = creature.injuries.map((each) =>
    each.id === injury.id ? { ...each, severity } : each,
  );
  return recoveryTest(campaign, { ...creature, injuries }, care);
}

/** Out of the fight, on its feet, and without the conditions that end by themselves. */
const afterTheFight = ({ campaign, creature, ...rest }: Case, rests = 0): Case => ({
  ...rest,
  campaign: { ...campaign, openEncounterId: null },
  creature: {
    ...creature,
    exhaustion: Math.max(0, creature.exhaustion - rests),
    conditions: creature.conditions.filter(({ ends }) => !ends),
  },
});

/** Its next save as it will stand when it is made: a long rest lifts exhaustion first. */
export function nextSaveTest(wound: Case): D20Test {
  const { creature, injury } = wound;
  const rests = {
    turn: null,
    minute: 0,
    longRest: Number(creature.hp > 0),
    week: daysPerWeek - creature.downtimeDays,
  }[momentOf(injury.duration)];
  return testAt(rests === null ? wound : afterTheFight(wound, rests), injury.severity);
}

/** Every course that one injury may have taken, with its chance: a Markov chain. */
class Outlook {
  gone = 0;
  private courses = new Map<string, Chanced>();
  private passChances = new Map<number, number>();

  constructor(private wound: Case) {
    this.add(wound.injury, 1);
  }

  private add({ severity, duration, run }: Course, chance: number): void {
    if (severity <= 0) this.gone += chance;
    if (severity <= 0 || chance < negligible) return;
    const key = `${severity} ${duration} ${run}`;
    const before = this.courses.get(key)?.chance ?? 0;
    this.courses.set(key, {
      key,
      moment: momentOf(duration),
      severity,
      duration,
      run,
      chance: before + chance,
    });
  }

  private passChance(severity: number): number {
    let chance = this.passChances.get(severity);
    if (chance === undefined)
      this.passChances.set(
        severity,
        (chance = recoveryChance(testAt(this.wound, severity), severity)),
      );
    return chance;
  }

  private due(moment: SaveMoment) {
    const due: Chanced[] = [];
    for (const course of this.courses.values())
      if (course.moment === moment && this.passChance(course.severity)) due.push(course);
    return due;
  }

  /** One success ends the turn or minute saves, so any number of those can be made at once. */
  save(moment: SaveMoment, times = 1): this {
    const due = this.due(moment);
    for (const { key } of due) this.courses.delete(key);
    for (const { severity, duration, run, chance } of due) {
      const failed = chance * (1 - this.passChance(severity)) ** times;
      const passed = chance - failed;
      this.add({ severity, duration, run: 0 }, failed);
      if (run + 1 < runNeeded(duration)) this.add({ severity, duration, run: run + 1 }, passed);
      else
        for (const face of mendFaces) {
          const eased = { severity: severity - face, duration: duration + 1, run: 0 };
          this.add(eased, passed / mendFaces.length);
        }
    }
    return this;
  }

  minutes(count: number): this {
    let left = count;
    for (; left > 0 && this.due('turn').length > 0; left--)
      this.save('turn', turnsPerMinute).save('minute');
    return this.save('minute', left);
  }

  /** The rest lifts a level of exhaustion before its save. */
  longRest(restores = true): this {
    this.minutes(longRestMinutes);
    if (restores && this.wound.creature.exhaustion > 0) {
      this.wound = afterTheFight(this.wound, 1);
      this.passChances.clear();
    }
    return this.save('longRest');
  }

  downtime(days: number): this {
    for (let day = 1; day <= days; day++) {
      this.minutes(dayMinutes - longRestMinutes).longRest();
      if ((this.wound.creature.downtimeDays + day) % daysPerWeek === 0) this.save('week');
    }
    return this;
  }

  /** The mean of the days that it still needs, once it is rested. Infinite if it may never heal. */
  daysLeft(): number {
    const known = new Map<string, number>();
    const days = ({ severity, duration, run }: Course): number => {
      if (severity <= 0) return 0;
      const key = `${severity} ${duration} ${run}`;
      let mean = known.get(key);
      if (mean !== undefined) return mean;
      const pass = this.passChance(severity);
      // A run of n successes takes 1/p + 1/p² + … + 1/pⁿ saves.
      let saves = 0;
      for (let nth = run + 1; nth <= runNeeded(duration); nth++) saves += pass ** -nth;
      mean = saves * (momentOf(duration) === 'week' ? daysPerWeek : 1);
      for (const face of Number.isFinite(mean) ? mendFaces : [])
        mean +=
          days({ severity: severity - face, duration: duration + 1, run: 0 }) / mendFaces.length;
      known.set(key, mean);
      return mean;
    };
    return [...this.courses.values()].reduce(
      (sum, course) => sum + course.chance * days(course),
      0,
    );
  }
}

/**
 * Follows the engine's order of saves. It takes it that the creature lives, that no spell helps,
 * that its other injuries stay as they are, and that timed conditions end with the fight.
 */
export function prognosisOf(wound: Case): Prognosis {
  if (wound.creature.dead) return { rounds: 0, hour: 0, night: 0, week: 0, month: 0 };
  const atPeace = () => new Outlook(afterTheFight(wound));
  return {
    rounds: new Outlook(wound).save('turn', prognosisRounds).gone,
    hour: atPeace().minutes(shortRestMinutes).gone,
    night: atPeace().longRest(wound.creature.hp > 0).gone,
    week: atPeace().downtime(daysPerWeek).gone,
    month: atPeace().downtime(daysPerMonth).gone,
  };
}

/** The mean number of days of downtime until it is gone. */
export function expectedDays(wound: Case): number {
  const outlook = new Outlook(afterTheFight(wound));
  // By the end of its first week exhaustion is gone, and every save comes at a steady pace.
  const first = 2 * daysPerWeek - wound.creature.downtimeDays;
  let days = 0;
  for (let day = 1; day <= first; day++) {
    days += 1 - outlook.gone;
    outlook.minutes(dayMinutes - longRestMinutes).longRest();
    if ((first - day) % daysPerWeek === 0) outlook.save('week');
  }
  return days + outlook.daysLeft();
}

/** Whether its save is out of reach even when the creature is rested. */
export const neverHeals = (wound: Case): boolean =>
  recoveryChance(
    testAt(afterTheFight(wound, Infinity), wound.injury.severity),
    wound.injury.severity,
  ) === 0;
