import type { DealtHit } from '@shared/ipc/campaign';
import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import type { LogEntry } from '@shared/schema/log';
import { castingCommands } from '../actions/casting';
import { checkCommands } from '../actions/checks';
import { featureCommands } from '../actions/features';
import { shapeCommands } from '../actions/shapes';
import { dismissSummons, summonCommands } from '../actions/summons';
import { campaignCommands } from '../campaign/campaign';
import { creatureCommands } from '../campaign/creatures';
import { importCommands } from '../campaign/import-excerpt';
import { followPortraits, portraitCommands } from '../campaign/portraits';
import { followParty } from '../campaign/prepared-fights';
import { deathCommands } from '../combat/death';
import { healingCommands } from '../combat/healing';
import { hitCommands } from '../combat/hits';
import { retireResults } from '../combat/results';
import { concentrationCommands } from '../effects/concentration';
import { conditionCommands } from '../effects/conditions';
import { toggleCommands } from '../effects/toggles';
import { encounterCommands } from '../encounter/encounters';
import { fightCommands } from '../encounter/fights';
import { groupCommands } from '../encounter/groups';
import { holdSeenTurn } from '../encounter/held-turn';
import { initiativeCommands } from '../encounter/initiative';
import { seatCommands } from '../encounter/seats';
import { summaryCommands } from '../encounter/summary';
import { turnCommands } from '../encounter/turns';
import { waveCommands } from '../encounter/waves';
import { injuryCommands } from '../house-rules/effect-duration/injuries';
import { recoverySaveCommands } from '../house-rules/effect-duration/recovery-saves';
import { noteLevelChanges } from '../house-rules/injury-levels/announce';
import { identifyCommands } from '../house-rules/injury-levels/identify';
import { tableEditingCommands } from '../house-rules/tables/editing';
import { resuscitationCommands } from '../house-rules/tables/resuscitation';
import { tableRollCommands } from '../house-rules/tables/rolling';
import { tableInjuryCommands } from '../house-rules/tables/table-injuries';
import { treatmentCommands } from '../house-rules/tables/treatment';
import { historyCommands } from '../house-rules/wound-history';
import { restCommands } from '../time/rests';
import { timeCommands } from '../time/time';
import type { Dice, Roll } from './dice';
import { Draft } from './draft';
import { noteFacts } from './facts';
import type { Commands } from './handlers';
import { questionCommands, settleQuestions } from './questions';
import type { Replay } from './replay';
import { isTimePassing } from './report';

const commands: Commands = {
  ...importCommands,
  ...questionCommands,
  ...campaignCommands,
  ...castingCommands,
  ...concentrationCommands,
  ...conditionCommands,
  ...creatureCommands,

  ...deathCommands,
  ...encounterCommands,
  ...checkCommands,
  ...featureCommands,
  ...fightCommands,
  ...groupCommands,
  ...healingCommands,
  ...historyCommands,
  ...hitCommands,
  ...identifyCommands,
  ...initiativeCommands,
  ...injuryCommands,
  ...portraitCommands,
  ...recoverySaveCommands,
  ...restCommands,
  ...resuscitationCommands,
  ...seatCommands,
  ...shapeCommands,
  ...summaryCommands,
  ...summonCommands,
  ...tableEditingCommands,
  ...tableInjuryCommands,
  ...tableRollCommands,
  ...timeCommands,
  ...toggleCommands,
  ...treatmentCommands,
  ...turnCommands,
  ...waveCommands,

  settleNotice(draft, { noticeId, accept }) {
    const { notices } = draft.campaign;
    const notice = notices.find(({ id }) => id === noticeId);
    draft.campaign.notices = notices.filter((other) => other !== notice);
    return accept && notice?.offer ? carryOut(draft, notice.offer) : 'dismissing a note';
  },

  together(draft, { label, commands }) {
    const labels = commands.map((command) => carryOut(draft, command));
    return labels.length > 1 ? label : labels.join();
  },
};

export const carryOut = (draft: Draft, command: Command): string =>
  (commands[command.type] as (draft: Draft, command: Command) => string)(draft, command);

export interface Outcome {
  campaign: Campaign;
  /** Completes "Undo …". */
  label: string;
  entries: LogEntry[];
  rolls: Roll[];
  hits: DealtHit[];
  /** No other record has changed. */
  touched: Draft['touched'];
}

function eachTargetOnce(command: Command): Command {
  if (command.type === 'heal' || command.type === 'addCondition')
    return { ...command, targetIds: [...new Set(command.targetIds)] };
  if ('creatureIds' in command)
    return { ...command, creatureIds: [...new Set(command.creatureIds)] };
  return command;
}

/** The only way in. Returns a new campaign, or throws a Refusal; the one given never changes. */
export function play(campaign: Campaign, command: Command, dice: Dice, replay?: Replay): Outcome {
  const draft = new Draft(campaign, dice, replay?.serial ?? campaign.serial + 1);
  draft.replay = replay;
  const label = carryOut(draft, eachTargetOnce(command));
  const quiet = isTimePassing(draft.campaign);
  settleQuestions(draft);
  replay?.finish?.(draft);
  while (dismissSummons(draft, campaign)) settleQuestions(draft);
  retireResults(draft, campaign);
  followParty(draft, campaign);
  followPortraits(draft, campaign);
  noteLevelChanges(draft, quiet);
  holdSeenTurn(draft, campaign);
  noteFacts(draft, campaign);
  const { entries, hits, touched } = draft;
  return { campaign: draft.campaign, label, entries, rolls: draft.dice.rolls, hits, touched };
}
