import type { Creature } from '../../schema/creature';
import type { ChartInjury, Injury } from '../../schema/injury';
import type { Rules } from '../../schema/rules';
import { chart, chartEffect, chartInjuryName } from '../../tables/chart';
import type { BodyPart, Side } from '../../vocabulary';
import { effectTexts, locationOf, placeName } from './injury-effects';
import { cureText, momentOf, momentTexts, recoveryDc, runNeeded } from './recovery';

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
    mends: `${save} eases it${needed > 1 ? `, with ${needed} passed in a row` : ''}. ${cureText(injury)}.`,
    course: { severity, duration },
    worse: false,
    permanent: false,
  };
}

function fromChart(injury: ChartInjury, rules: Rules): HeldInjury {
  const { id, result, complicated } = injury;
  const { name, part } = chart[result];
  return {
    id,
    name: chartInjuryName(injury),
    brief: name + (complicated ? '!' : ''),
    part,
    effects: [chartEffect(injury).text],
    mends: `Cured by ${complicated ? '' : `a DC ${rules.treatDc} Medicine check or `}a town’s healer.`,
    course: null,
    worse: complicated,
    permanent: false,
  };
}

/** A creature's injuries under the rules that are switched on, oldest first within each system. */
export const injuriesOf = (creature: Creature, rules: Rules): HeldInjury[] => [
  ...(rules.effectAndDuration ? creature.injuries : []).map((injury) =>
    withCourse(injury, creature, rules),
  ),
  ...(rules.chart ? creature.chartInjuries : []).map((injury) => fromChart(injury, rules)),
];
