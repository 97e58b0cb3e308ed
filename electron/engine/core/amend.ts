import { applyPatches } from '@shared/patch';
import type { Patch } from '@shared/patch';
import { Refusal } from '@shared/refusal';
import { openQuestions } from '@shared/rules/questions';
import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import type { Hit } from '@shared/schema/hit';
import type { LogEntry } from '@shared/schema/log';
import type { Dice, Purpose, Roll } from './dice';
import { play } from './play';
import type { Outcome } from './play';

/** A command as it was played: enough to play it again after an amended hit. */
export interface Input {
  command: Command;
  serial: number;
  rolls: Roll[];
  dealtHit?: boolean;
  /** The question that it answered. */
  answered?: Purpose | undefined;
}

/** How many steps may lie between a hit and its amendment. */
const reach = 50;

export function inputOf(before: Campaign, command: Command, { campaign, rolls }: Outcome): Input {
  const id = 'questionId' in command ? command.questionId : null;
  const question = before.questions.find((each) => each.id === id);
  return {
    command,
    serial: campaign.serial,
    // With no hit to amend, nothing will be played again.
    rolls: campaign.lastHit ? rolls : [],
    dealtHit: campaign.lastHit !== null && campaign.lastHit !== before.lastHit,
    answered:
      question && question.kind !== 'time'
        ? { kind: question.kind, creatureId: question.creatureId }
        : undefined,
  };
}

export interface Journal {
  campaign: Campaign;
  step: number;
  stepAt: (
    step: number,
  ) => { inverse: Patch[]; rewind?: Patch[] | undefined; inputs: Input[] } | null;
}

export function rewindToHit({ campaign, step, stepAt }: Journal) {
  let beforeHit = campaign;
  const inputs: Input[] = [];
  for (let at = step; campaign.lastHit && at > step - reach; at--) {
    const passed = stepAt(at);
    if (!passed) break;
    beforeHit = applyPatches(beforeHit, passed.rewind ?? passed.inverse);
    inputs.unshift(...passed.inputs);
    if (passed.inputs[0]?.dealtHit) return { beforeHit, inputs, replacesFrom: at };
  }
  throw new Refusal('There is no recent hit to amend.');
}

const woundKinds = ['injuryDice', 'location', 'tableDice'];

/**
 * Hands each old die back to the job that it did, and rolls only for new jobs. A die stays with its
 * own step, except the wound's, which may have been typed in answer and now be the app's to roll.
 */
function oldDiceFirst(own: Roll[], all: Roll[][], fresh: Dice): Dice {
  return (sides, { kind, creatureId }) => {
    for (const rolls of woundKinds.includes(kind) ? all : [own]) {
      const index = rolls.findIndex(
        (roll) => roll.sides === sides && roll.kind === kind && roll.creatureId === creatureId,
      );
      const [old] = index < 0 ? [] : rolls.splice(index, 1);
      if (old) return old.face;
    }
    return fresh(sides, { kind, creatureId });
  };
}

/** The same answer to the same question, if that has come up again. Typed dice count as old dice. */
function answerAgain(campaign: Campaign, { command, answered }: Input): Command | null {
  if (!('questionId' in command)) return command;
  const question = openQuestions(campaign.questions).find(
    ({ kind, creatureId }) => kind === answered?.kind && creatureId === answered.creatureId,
  );
  if (!question) return null;
  if (command.type === 'skipQuestion') return { ...command, questionId: question.id };
  return { ...command, questionId: question.id, answer: { ...command.answer, faces: undefined } };
}

/** When the hit moves to another creature, the wound's dice and place go with it; saves do not. */
function retarget(inputs: Input[], was: Hit | null, now: Hit): Input[] {
  const gone = was?.targets.filter(({ id }) => !now.targets.some((t) => t.id === id)) ?? [];
  const come = now.targets.filter(({ id }) => !was?.targets.some((t) => t.id === id));
  const move = <T extends { kind: string; creatureId?: string }>(purpose: T): T => {
    const heir = come[gone.findIndex(({ id }) => id === purpose.creatureId)];
    return heir && woundKinds.includes(purpose.kind)
      ? { ...purpose, creatureId: heir.id }
      : purpose;
  };
  return inputs.map((input) => ({
    ...input,
    rolls: input.rolls.map(move),
    answered: input.answered && move(input.answered),
  }));
}

export function amendHit(journal: Journal, hit: Hit, fresh: Dice) {
  const { beforeHit, replacesFrom, ...rewound } = rewindToHit(journal);
  const played = retarget(rewound.inputs, journal.campaign.lastHit, hit);
  const unused = played.map(({ rolls }) => [...rolls]);
  const entries: LogEntry[] = [];
  let campaign = beforeHit;
  let { lastHit } = campaign;

  function playAgain(input: Input, index: number): Input | null {
    const amendment = index === 0 ? hit : undefined;
    const typed = amendment && input.command.type === 'hit';
    const command = typed ? { ...hit, type: 'hit' as const } : answerAgain(campaign, input);
    if (!command) return null;
    const dice = oldDiceFirst(unused[index] ?? [], unused, fresh);
    try {
      const outcome = play(campaign, command, dice, { serial: input.serial, amendment });
      const replayed = inputOf(campaign, command, outcome);
      entries.push(...outcome.entries);
      campaign = outcome.campaign;
      if (amendment) ({ lastHit } = campaign);
      return replayed;
    } catch (error) {
      if (amendment || !(error instanceof Refusal)) throw error;
      const text = 'A later step no longer applies';
      entries.push({ tone: 'plain', text, detail: error.message });
      return null;
    }
  }

  // Steps and dice that found no job this time may apply again after another amendment.
  const replayed = played.map(playAgain);
  const inputs = played.map((input, index) => {
    const again = replayed[index];
    return { ...(again ?? input), rolls: [...(again?.rolls ?? []), ...(unused[index] ?? [])] };
  });
  campaign = { ...campaign, lastHit, serial: journal.campaign.serial };
  return { campaign, beforeHit, inputs, entries, replacesFrom };
}
