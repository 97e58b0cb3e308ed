import type { Campaign } from '../../schema/campaign';
import type { Creature } from '../../schema/creature';
import { injuryDie } from '../statistics';
import { recoveryChance, recoveryTest } from './recovery';

export interface WoundOdds {
  /** Mildest first. Severity has no cap, so the list ends once all but a billionth is in it. */
  severities: { severity: number; chance: number }[];
  /** The chance of a wound whose Recovery save the target cannot pass. */
  hopeless: number;
}

const negligible = 1e-9;

/** What the injury dice can make of a hit that starts at this Severity. */
export function woundOdds(
  campaign: Campaign,
  target: Creature,
  startingSeverity: number,
): WoundOdds {
  const { rules } = campaign;
  const one = 1 / injuryDie(target.stats);
  const added = rules.explode === 'add' ? 1 : 2;
  const test = recoveryTest(
    { ...campaign, openEncounterId: null },
    { ...target, conditions: target.conditions.filter(({ ends }) => !ends) },
  );
  const severities: WoundOdds['severities'] = [];
  let untold = startingSeverity > 0 ? 1 : 0;
  let hopeless = 0;
  for (let ones = 0; untold > negligible; ones++) {
    // The hitting time theorem: of all orders of these rolls, start / rolls do not stop early.
    const rolls = startingSeverity + added * ones;
    let chance = (startingSeverity / rolls) * (1 - one) ** (rolls - ones);
    for (let nth = 1; nth <= ones; nth++) chance *= (one * (rolls - ones + nth)) / nth;
    const severity = startingSeverity + ones;
    if (!hopeless && recoveryChance(test, severity) === 0) hopeless = untold;
    severities.push({ severity, chance });
    untold -= chance;
  }
  return { severities, hopeless };
}
