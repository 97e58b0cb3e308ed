import { alike } from '@shared/patch';
import { openQuestions } from '@shared/rules/questions';
import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import type { CreatureQuestion } from '@shared/schema/question';
import type { Purpose } from '../core/dice';

// An amended hit changes what is made after it, and so the ids. These say what an id stood for.

const idFields = ['conditionId', 'injuryId', 'noticeId'] as const;
type Naming = { creatureId?: string } & Partial<Record<(typeof idFields)[number], string>>;

/** The field in which something names a condition, an injury or a note, and all that it could name. */
function candidatesOf({ creatures, notices }: Campaign, naming: Naming) {
  const field = idFields.find((each) => naming[each]);
  if (!field) return undefined;
  const {
    conditions = [],
    injuries = [],
    tableInjuries = [],
  } = creatures[naming.creatureId ?? ''] ?? {};
  const described = {
    conditionId: () => conditions.map(({ id, name, sourceId }) => [id, name, sourceId]),
    injuryId: () => [
      ...injuries.map(({ id, place }) => [id, place?.locationId, place?.side]),
      ...tableInjuries.map(({ id, ailment }) => [id, ailment.name]),
    ],
    noticeId: () => notices.map(({ id, creatureId, text }) => [id, creatureId, text]),
  }[field]();
  return { field, all: described.map(([id, ...words]) => ({ id, subject: words.join('\n') })) };
}

export function subjectOf(campaign: Campaign, naming: Command | CreatureQuestion) {
  const found = candidatesOf(campaign, naming as Naming);
  return found?.all.find(({ id }) => id === (naming as Naming)[found.field])?.subject;
}

/** The command with the id that its subject has now. Null when that is gone. */
export function aimedAgain(campaign: Campaign, command: Command, subject?: string): Command | null {
  const found = candidatesOf(campaign, command as Naming);
  if (!found || subject === undefined) return command;
  const { field, all } = found;
  const sameId = all.find(({ id }) => id === (command as Naming)[field]);
  const match = [sameId, ...all].find((each) => each?.subject === subject);
  // An injury in another place is still that injury, and so is a condition from another source.
  const [name] = subject.split('\n');
  const nearest = {
    injuryId: sameId,
    conditionId: all.find((each) => each.subject.startsWith(`${name}\n`)),
    noticeId: undefined,
  }[field];
  const { id } = match ?? nearest ?? {};
  return id ? { ...command, [field]: id } : null;
}

export interface QuestionKey extends Purpose {
  about: string;
}

export function questionKey(campaign: Campaign, question: CreatureQuestion): QuestionKey {
  const { kind, creatureId, origin } = question;
  const about = [
    subjectOf(campaign, question),
    'feature' in question && question.feature,
    'tableId' in question && question.tableId,
    'index' in question && `trigger ${question.index}`,
    'failed' in question && question.failed && 'failed',
  ];
  return { kind, creatureId, origin, about: about.filter(Boolean).join(' ') };
}

export const findQuestion = (campaign: Campaign, key: QuestionKey) =>
  openQuestions(campaign.questions).find((open) => alike(questionKey(campaign, open), key));
