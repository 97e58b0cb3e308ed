import {
  dayMinutes,
  daysPerWeek,
  longRestMinutes,
  shortRestMinutes,
  turnsPerMinute,
} from '../../clock';
import type { Creature } from '../../schema/creature';
import type { Injury } from '../../schema/injury';
import type { Rules } from '../../schema/rules';
import { recoveryDie } from '../../tables/default-rules';
import { momentOf, recoveryChance, recoveryTest, runNeeded } from './recovery';
import type { SaveMoment } from './recovery';

export const horizons = ['rounds', 'hour', 'night', 'week', 'month'] as const;
export type Horizon = (typeof horizons)[number];

const prognosisRounds = 3;
const daysPerMonth = 30;

/** The chance that an injury is gone after each stretch of time, counted from now. */
export type Prognosis = Record<Horizon, number>;

type Course = Pick<Injury, 'severity' | 'duration' | 'run'>;

const mendFaces = Array.from({ length: recoveryDie }, (_, index) => index + 1);
const negligible = 1e-12;

/** The chance to pass one save of this injury, were it at this Severity. */
function passChance(creature: Creature, injury: Injury, rules: Rules, severity: number): number {
  // A campaign's own effects can make an injury hinder its own saves.
  const injuries = creature.injuries.map((each) =>
    each.id === injury.id ? { ...each, severity } : each,
  );
  return recoveryChance(recoveryTest({ ...creature, injuries }, rules), severity, rules);
}

/** The creature without the conditions that end by themselves. */
const afterTheFight = (creature: Creature): Creature => ({
  ...creature,
  conditions: creature.conditions.filter(({ ends }) => !ends),
});

/** Every course that one injury may have taken, with its chance: a Markov chain. */
class Outlook {
  gone = 0;
  private courses = new Map<string, Course & { chance: number }>();
  private passChances = new Map<number, number>();

  constructor(
    private creature: Creature,
    private injury: Injury,
    private rules: Rules,
  ) {
    this.add(injury, 1);
  }

  private add({ severity, duration, run }: Course, chance: number): void {
    if (severity <= 0) this.gone += chance;
    if (severity <= 0 || chance < negligible) return;
    const key = `${severity} ${duration} ${run}`;
    const before = this.courses.get(key)?.chance ?? 0;
    this.courses.set(key, { severity, duration, run, chance: before + chance });
  }

  private passChance(severity: number): number {
    const chance =
      this.passChances.get(severity) ??
      passChance(this.creature, this.injury, this.rules, severity);
    this.passChances.set(severity, chance);
    return chance;
  }

  private due(moment: SaveMoment) {
    return [...this.courses].filter(
      ([, { severity, duration }]) => momentOf(duration) === moment && this.passChance(severity),
    );
  }

  /** One success ends the turn or minute saves, so any number of those can be made at once. */
  save(moment: SaveMoment, times = 1): this {
    const due = this.due(moment);
    for (const [key] of due) this.courses.delete(key);
    for (const [, { severity, duration, run, chance }] of due) {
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
    if (restores && this.creature.exhaustion > 0) {
      this.creature = { ...this.creature, exhaustion: this.creature.exhaustion - 1 };
      this.passChances.clear();
    }
    return this.save('longRest');
  }

  downtime(days: number): this {
    for (let day = 1; day <= days; day++) {
      this.minutes(dayMinutes - longRestMinutes).longRest();
      if ((this.creature.downtimeDays + day) % daysPerWeek === 0) this.save('week');
    }
    return this;
  }
}

/**
 * Follows the engine's order of saves. It takes it that the creature lives, that no spell helps,
 * that its other injuries stay as they are, and that timed conditions end with the fight.
 */
export function prognosisOf(creature: Creature, injury: Injury, rules: Rules): Prognosis {
  if (creature.dead) return { rounds: 0, hour: 0, night: 0, week: 0, month: 0 };
  const atPeace = () => new Outlook(afterTheFight(creature), injury, rules);
  return {
    rounds: new Outlook(creature, injury, rules).save('turn', prognosisRounds).gone,
    hour: atPeace().minutes(shortRestMinutes).gone,
    night: atPeace().longRest(creature.hp > 0).gone,
    week: atPeace().downtime(daysPerWeek).gone,
    month: atPeace().downtime(daysPerMonth).gone,
  };
}

/** Whether its save is out of reach even when the creature is rested. */
export const neverHeals = (creature: Creature, injury: Injury, rules: Rules): boolean =>
  passChance({ ...afterTheFight(creature), exhaustion: 0 }, injury, rules, injury.severity) === 0;
