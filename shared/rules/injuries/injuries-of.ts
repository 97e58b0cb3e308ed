import type { Creature } from '../../schema/creature';
import type { Injury } from '../../schema/injury';
import type { TableInjury } from '../../schema/injury-table';
import type { Rules } from '../../schema/rules';
import { stageText } from '../../tables/table-texts';
import type { BodyPart, Side } from '../../vocabulary';
import { curesText, waysToEnd } from './cures';
import { effectTexts, locationOf, placeName } from './injury-effects';
import { cureText, momentOf, momentTexts, recoveryDc, runNeeded } from './recovery';
import { stageOf, tableInjuriesOf, tableInjuryName } from './tables';

/** An injury of any system, in plain words. It never says who dealt it, so players may read it. */
export interface HeldInjury {
  id: string;
  /** "Left arm", "Cracked Rib (complicated)". */
  name: string;
  /** For a chip in a row: "Left arm 3/1", "Cracked Rib!". */
  brief: string;
  /** Its place on the figure. */
  part: BodyPart;
  side?: Side | undefined;
  /** What it does, worst first. Empty when it does nothing. */
  effects: string[];
  /** When or how it may mend, in whole sentences. */
  mends: string;
  /** Null unless it is an Effect & Duration injury. */
  course: Pick<Injury, 'severity' | 'duration'> | null;
  /** A table's injury that has reached its worse stage. */
  worse: boolean;
  /** A table's injury that nothing ends. Whether a `course` ends is for the prognosis to say. */
  permanent: boolean;
}

function withCourse(injury: Injury, { stats }: Creature, rules: Rules): HeldInjury {
  const { id, place, severity, duration } = injury;
  const name = placeName(place, rules);
  const needed = runNeeded(duration);
  const save = `A DC ${recoveryDc(severity)} Constitution save ${momentTexts[momentOf(duration)]}`;
  return {
    id,
    name,
    brief: `${name} ${severity}/${duration}`,
    part: locationOf(place, rules)?.part ?? 'body',
    side: place?.side,
    effects: effectTexts(injury, stats, rules),
    mends: `${save} eases it${needed > 1 ? `, if passed ${needed} weeks in a row` : ''}. ${cureText(injury)}.`,
    course: { severity, duration },
    worse: false,
    permanent: false,
  };
}

function fromTable(injury: TableInjury, rules: Rules): HeldInjury {
  const { id, ailment, worse } = injury;
  const stage = stageOf(injury);
  return {
    id,
    name: tableInjuryName(injury),
    brief: ailment.name + (worse ? '!' : ''),
    part: ailment.part,
    side: ailment.side,
    effects: [stageText(stage)].filter(Boolean),
    mends: curesText(stage.cures, rules, injury),
    course: null,
    worse,
    permanent: waysToEnd(stage.cures, rules).length === 0,
  };
}

/** A creature's injuries under the rules that are switched on, oldest first within each system. */
export const injuriesOf = (creature: Creature, rules: Rules): HeldInjury[] => [
  ...(rules.effectAndDuration ? creature.injuries : []).map((injury) =>
    withCourse(injury, creature, rules),
  ),
  ...tableInjuriesOf(creature, rules).map((injury) => fromTable(injury, rules)),
];
