import type { Campaign } from '../../schema/campaign';
import type { Creature } from '../../schema/creature';
import type { Injury } from '../../schema/injury';
import { recoveryBaseDc } from '../../tables/default-rules';
import { aLevel, capital } from '../../words';
import { chanceOf, saveTest, withBonus } from '../combat/d20';
import type { D20Test } from '../combat/d20';

type Course = Pick<Injury, 'severity' | 'duration'>;

export const recoveryDc = (severity: number): number => recoveryBaseDc + severity;

/** `care` is a standing bonus while time passes, such as a healer's. */
export const recoveryTest = (campaign: Campaign, creature: Creature, care?: number): D20Test => ({
  ...withBonus(saveTest(campaign, creature, 'con', { scope: 'recoverySaves' }), care, 'Care'),
  twentyPasses: campaign.rules.natural20,
});

/** The chance to pass one Recovery save. At 0 the injury cannot heal by itself. */
export const recoveryChance = (test: D20Test, severity: number): number =>
  chanceOf(test, recoveryDc(severity));

export type SaveMoment = 'turn' | 'minute' | 'longRest' | 'week';

const soonerMoments = ['turn', 'minute', 'longRest'] as const;

export const momentOf = (duration: number): SaveMoment => soonerMoments[duration - 1] ?? 'week';

/** Successes in a row that one recovery takes. */
export const runNeeded = (duration: number): number => Math.max(1, duration - 3);

export const momentTexts: Record<SaveMoment, string> = {
  turn: 'at the end of each of its turns',
  minute: 'after each minute out of combat',
  longRest: 'at the end of each long rest',
  week: 'after each week of downtime',
};

/** The lowest slot whose healing cures it. Above 9, none can. */
export const curingLevel = ({ severity, duration }: Course): number => severity + duration + 1;

export function cureText(injury: Course): string {
  const level = curingLevel(injury);
  return level > 9 ? 'No spell can cure it' : `${capital(aLevel(level))} healing spell cures it`;
}
