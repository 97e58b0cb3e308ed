import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import type { Hit } from '@shared/schema/hit';
import type { LogEntry } from '@shared/schema/log';
import { adoptCommands } from './adopt';
import { agendaCommands, workThroughAgenda } from './agenda';
import { campaignCommands } from './campaign';
import { concentrationCommands } from './concentration';
import { conditionCommands } from './conditions';
import { creatureCommands } from './creatures';
import { damageCommands } from './damage';
import { deathCommands } from './death';
import type { Dice, Roll } from './dice-cup';
import { injuryCommands } from './effect-duration/injuries';
import { recoverySaveCommands } from './effect-duration/recovery-saves';
import { encounterCommands } from './encounters';
import { featureCommands } from './features';
import { fightCommands } from './fights';
import type { Commands } from './handlers';
import { healingCommands } from './healing';
import { holdSeenTurn } from './held-turn';
import { historyCommands } from './history';
import { initiativeCommands } from './initiative';
import { chartCommands } from './injury-chart/chart-injuries';
import { resuscitationCommands } from './injury-chart/resuscitation';
import { treatmentCommands } from './injury-chart/treatment';
import { noteLevelChanges } from './injury-levels/announce';
import { identifyCommands } from './injury-levels/identify';
import { restCommands } from './rests';
import { Scene } from './scene';
import { seatCommands } from './seats';
import { timeCommands } from './time';
import { turnCommands } from './turns';

const commands: Commands = {
  ...adoptCommands,
  ...agendaCommands,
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

  together(scene, { label, commands }) {
    const labels = commands.map((command) => carryOut(scene, command));
    return labels.length > 1 ? label : labels.join();
  },
};

const carryOut = (scene: Scene, command: Command): string =>
  (commands[command.type] as (scene: Scene, command: Command) => string)(scene, command);

export interface Outcome {
  campaign: Campaign;
  /** Completes "Undo …". */
  label: string;
  entries: LogEntry[];
  rolls: Roll[];
  /** No other record has changed. */
  touched: Scene['touched'];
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
  const scene = new Scene(campaign, dice, replay?.serial ?? campaign.serial + 1);
  scene.amendment = replay?.amendment;
  const label = carryOut(scene, eachTargetOnce(command));
  const quiet = scene.timeIsPassing;
  workThroughAgenda(scene);
  noteLevelChanges(scene, quiet);
  holdSeenTurn(scene, campaign);
  const { entries, cup, touched } = scene;
  return { campaign: scene.campaign, label, entries, rolls: cup.rolls, touched };
}
