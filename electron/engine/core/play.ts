import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import type { Hit } from '@shared/schema/hit';
import type { LogEntry } from '@shared/schema/log';
import { importCommands } from '../campaign/import-excerpt';
import { followParty } from '../campaign/prepared-fights';
import { questionCommands, settleQuestions } from './questions';
import { campaignCommands } from '../campaign/campaign';
import { concentrationCommands } from '../combat/concentration';
import { conditionCommands } from '../combat/conditions';
import { creatureCommands } from '../campaign/creatures';
import { damageCommands } from '../combat/damage';
import { deathCommands } from '../combat/death';
import type { Dice, Roll } from './dice';
import { injuryCommands } from '../house-rules/effect-duration/injuries';
import { recoverySaveCommands } from '../house-rules/effect-duration/recovery-saves';
import { encounterCommands } from '../encounter/encounters';
import { featureCommands } from '../combat/features';
import { fightCommands } from '../encounter/fights';
import type { Commands } from './handlers';
import { healingCommands } from '../combat/healing';
import { holdSeenTurn } from '../encounter/held-turn';
import { historyCommands } from '../house-rules/wound-history';
import { initiativeCommands } from '../encounter/initiative';
import { chartCommands } from '../house-rules/injury-chart/chart-injuries';
import { resuscitationCommands } from '../house-rules/injury-chart/resuscitation';
import { treatmentCommands } from '../house-rules/injury-chart/treatment';
import { noteLevelChanges } from '../house-rules/injury-levels/announce';
import { identifyCommands } from '../house-rules/injury-levels/identify';
import { restCommands } from '../time/rests';
import { Draft } from './draft';
import { seatCommands } from '../encounter/seats';
import { timeCommands } from '../time/time';
import { turnCommands } from '../encounter/turns';

const commands: Commands = {
  ...importCommands,
  ...questionCommands,
  ...campaignCommands,
  ...chartCommands,
  ...concentrationCommands,
  ...conditionCommands,
  ...creatureCommands,
  ...damageCommands,
  ...deathCommands,
  ...encounterCommands,
  ...featureCommands,
  ...fightCommands,
  ...healingCommands,
  ...historyCommands,
  ...identifyCommands,
  ...initiativeCommands,
  ...injuryCommands,
  ...recoverySaveCommands,
  ...restCommands,
  ...resuscitationCommands,
  ...seatCommands,
  ...timeCommands,
  ...treatmentCommands,
  ...turnCommands,

  together(draft, { label, commands }) {
    const labels = commands.map((command) => carryOut(draft, command));
    return labels.length > 1 ? label : labels.join();
  },
};

const carryOut = (draft: Draft, command: Command): string =>
  (commands[command.type] as (draft: Draft, command: Command) => string)(draft, command);

export interface Outcome {
  campaign: Campaign;
  /** Completes "Undo …". */
  label: string;
  entries: LogEntry[];
  rolls: Roll[];
  /** No other record has changed. */
  touched: Draft['touched'];
}

export interface Replay {
  serial: number;
  amendment?: Hit | undefined;
}

function eachTargetOnce(command: Command): Command {
  if ('targetIds' in command) return { ...command, targetIds: [...new Set(command.targetIds)] };
  if ('creatureIds' in command)
    return { ...command, creatureIds: [...new Set(command.creatureIds)] };
  return command;
}

/** The only way in. Returns a new campaign, or throws a Refusal; the one given never changes. */
export function play(campaign: Campaign, command: Command, dice: Dice, replay?: Replay): Outcome {
  const draft = new Draft(campaign, dice, replay?.serial ?? campaign.serial + 1);
  draft.amendment = replay?.amendment;
  const label = carryOut(draft, eachTargetOnce(command));
  const quiet = draft.timeIsPassing;
  settleQuestions(draft);
  followParty(draft, campaign);
  noteLevelChanges(draft, quiet);
  holdSeenTurn(draft, campaign);
  const { entries, touched } = draft;
  return { campaign: draft.campaign, label, entries, rolls: draft.dice.rolls, touched };
}
