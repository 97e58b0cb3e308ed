import type { DealtHit } from '@shared/ipc/campaign';
import { alike } from '@shared/patch';
import { runningFightOf } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import type { Roll } from '../core/dice';
import type { Outcome } from '../core/play';
import type { Correction, Marker } from '../core/replay';
import { questionKey, subjectOf } from './meanings';
import type { QuestionKey } from './meanings';

/** A command as it was played, and what the DM meant by it: enough to play it again. */
export interface Input {
  command: Command;
  serial: number;
  /** The name of its undo step. */
  label: string;
  rolls: Roll[];
  hits?: DealtHit[] | undefined;
  /** By hit id. */
  corrections?: Record<string, Correction> | undefined;
  answered?: QuestionKey | undefined;
  /** The condition, injury or note that it names, in words that outlast a change of id. */
  subject?: string | undefined;
  /** Where it moved the turn to. */
  marker?: Marker | undefined;
  /** A typed hit by a creature that was on its feet. */
  dealtStanding?: boolean | undefined;
  /** It answers a question that an amendment raised, and belongs where that question arose. */
  belated?: boolean;
}

function markerOf(campaign: Campaign): Marker | undefined {
  const { id: encounterId = '', round = 0, activeId } = runningFightOf(campaign) ?? {};
  return activeId ? { encounterId, round, activeId } : undefined;
}

/** A form sends all its fields, and one that was left alone must not bring old hit points back. */
function editsOnly(before: Campaign, command: Command): Command {
  if (command.type !== 'editCreature') return command;
  const held = before.creatures[command.creatureId] ?? {};
  const changed = Object.entries(command.changes).filter(
    ([field, value]) => !alike(value, Reflect.get(held, field)),
  );
  return { ...command, changes: Object.fromEntries(changed) };
}

export function answeredBy(campaign: Campaign, command: Command): QuestionKey | undefined {
  const id = 'questionId' in command ? command.questionId : null;
  const question = id && campaign.questions.find((each) => each.id === id);
  return question && question.kind !== 'time' ? questionKey(campaign, question) : undefined;
}

export function inputOf(before: Campaign, command: Command, outcome: Outcome): Input {
  const { campaign, label, rolls, hits } = outcome;
  const marker = markerOf(campaign);
  const attackerId = command.type === 'hit' ? command.attackerId : undefined;
  return {
    command: editsOnly(before, command),
    serial: campaign.serial,
    label,
    rolls,
    hits: hits.length ? hits : undefined,
    answered: answeredBy(before, command),
    subject: subjectOf(before, command),
    marker: alike(marker, markerOf(before)) ? undefined : marker,
    dealtStanding: !!before.creatures[attackerId ?? '']?.hp || undefined,
  };
}
