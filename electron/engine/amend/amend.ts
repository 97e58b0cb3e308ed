import type { Amendment, DealtHit, HitToAmend } from '@shared/ipc/campaign';
import { diff } from '@shared/patch';
import type { Patch } from '@shared/patch';
import { actingIn } from '@shared/rules/encounter/groups';
import { serialOf } from '@shared/rules/ids';
import { nameOf } from '@shared/rules/names';
import { runningFightOf } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import type { Hit } from '@shared/schema/hit';
import type { LogEntry } from '@shared/schema/log';
import type { Dice, Purpose } from '../core/dice';
import type { Correction } from '../core/replay';
import { answeredBy } from './inputs';
import type { Input } from './inputs';
import { Replaying } from './play-again';
import { CannotAmend, rewind, stepsInReach } from './rewind';
import type { Journal, Rewound } from './rewind';

// To amend a hit, go back to before it and play everything again as the DM meant it: the same
// targets, the same dice for the same jobs, the same answers to the same questions, the same turns.

export interface Amended extends Rewound {
  campaign: Campaign;
  label: string;
  entries: LogEntry[];
  remarks: string[];
}

const hitsOf = (inputs: Input[]): DealtHit[] => inputs.flatMap(({ hits }) => hits ?? []);

function rewindToHit(journal: Journal, hitId: string): Rewound & { dealt: DealtHit } {
  const find = (inputs: Input[]) => hitsOf(inputs).find(({ id }) => id === hitId);
  const rewound = rewind(journal, ({ inputs }) => !!find(inputs));
  return { ...rewound, dealt: find(rewound.inputs) as DealtHit };
}

/** A recent hit or miss, by default the last hit, and the way back to the moment before it landed. */
export function hitToAmend(journal: Journal, wantedId: string | undefined): HitToAmend {
  const steps = [...stepsInReach(journal)].reverse();
  const hits = steps.flatMap(({ inputs }) => hitsOf(inputs));
  const ids = hits.map(({ id }) => id);
  const hitId = wantedId ?? hits.findLast(({ missed }) => !missed)?.id ?? ids.at(-1) ?? '';
  const { dealt, ...rewound } = rewindToHit(journal, hitId);
  let patches: Patch[] = [];
  // Only the steps up to the hit count here, and all of those have their old dice.
  new Replaying(rewound, (sides) => sides, {
    beforeHit(draft, id) {
      if (id === hitId) patches = structuredClone(diff(journal.campaign, draft.campaign));
    },
  });
  const at = ids.indexOf(hitId);
  return { ...dealt, patches, earlierId: ids[at - 1], laterId: ids[at + 1] };
}

const woundKinds = ['injuryDice', 'location', 'tableDice'];

/** When a hit moves to another creature, the wound's dice and place go with it; saves do not. */
function retarget(inputs: Input[], { hit: was, origin }: DealtHit, now: Hit): Input[] {
  const gone = was.targets.filter(({ id }) => !now.targets.some((t) => t.id === id));
  const come = now.targets.filter(({ id }) => !was.targets.some((t) => t.id === id));
  const move = <T extends Purpose>(purpose: T): T => {
    const heir = come[gone.findIndex(({ id }) => id === purpose.creatureId)];
    return heir && purpose.origin === origin && woundKinds.includes(purpose.kind)
      ? { ...purpose, creatureId: heir.id }
      : purpose;
  };
  return inputs.map((input) => ({
    ...input,
    rolls: input.rolls.map(move),
    answered: input.answered && move(input.answered),
  }));
}

/** A group's turn is the same turn whichever of them leads it. */
function isSameTurn(one: Campaign, other: Campaign): boolean {
  const [a, b] = [runningFightOf(one), runningFightOf(other)];
  if (!a?.activeId || !b?.activeId) return !a?.activeId && !b?.activeId;
  return a.round === b.round && actingIn(a).some((id) => actingIn(b).includes(id));
}

function finished(journal: Journal, rewound: Rewound, replayed: Replaying, label: string): Amended {
  const { campaign, entries, remarks, inputs } = replayed;
  if (!isSameTurn(campaign, journal.campaign))
    throw new CannotAmend(
      'That would change whose turn it is now, so nothing was changed. Undo back to the hit instead.',
    );
  const serial = Math.max(journal.campaign.serial, ...inputs.map((input) => input.serial));
  return { ...rewound, campaign: { ...campaign, serial }, label, entries, remarks, inputs };
}

/** A new hit says its reactions afresh, and keeps the attack roll that made it a hit. */
function correctionBy({ hit, attack, reaction }: Amendment, earlier: Correction = {}): Correction {
  if (attack) return { attack: { ...attack, roll: attack.roll ?? earlier.attack?.roll } };
  return {
    ...(hit ? { hit, attack: earlier.attack } : earlier),
    ...(reaction && { reactions: { ...earlier.reactions, [reaction.creatureId]: reaction.name } }),
  };
}

export function amendHit(journal: Journal, amendment: Amendment, fresh: Dice): Amended {
  const { hitId, hit, attack, reaction } = amendment;
  const { dealt, start, from, inputs: old } = rewindToHit(journal, hitId);
  const targetIds = attack ? [attack.targetId] : hit?.targets.map(({ id }) => id);
  const strangerId = targetIds?.find((id) => serialOf(id) > serialOf(hitId));
  const newcomer = journal.campaign.creatures[strangerId ?? ''];
  if (newcomer && !start.creatures[newcomer.id])
    throw new CannotAmend(`${nameOf(newcomer)} was not there yet, so nothing was changed.`);
  const inputs = hit ? retarget(old, dealt, hit) : old;
  const earlier = inputs.findLast(({ corrections }) => corrections?.[hitId])?.corrections?.[hitId];
  const correction = correctionBy(amendment, earlier);
  const last = inputs.at(-1) as Input;
  const corrected = { ...last, corrections: { ...last.corrections, [hitId]: correction } };
  const rewound = { start, from, inputs: inputs.with(-1, corrected) };
  const replayed = new Replaying(rewound, fresh, { hitId });
  if (!hitsOf(replayed.inputs).some(({ id }) => id === hitId))
    throw new CannotAmend('That hit could not have been dealt so. Nothing was changed.');
  const reactor = replayed.campaign.creatures[reaction?.creatureId ?? ''];
  const label = reactor
    ? `${nameOf(reactor)}’s ${reaction?.name}`
    : `amending a ${attack ? 'miss' : 'hit'}`;
  return finished(journal, rewound, replayed, label);
}

/**
 * Answers a question that the amendment at `step` raised, at the moment when it would have been
 * asked, so that it bears on all that followed.
 */
export function answerBelatedly(
  journal: Journal,
  command: Command,
  step: number,
  fresh: Dice,
): Amended {
  const { campaign } = journal;
  const answered = answeredBy(campaign, command);
  const whose = campaign.creatures[answered?.creatureId ?? ''];
  const label = `answer for ${whose && nameOf(whose)}`;
  const given = { command, answered, label, serial: campaign.serial + 1, rolls: [], belated: true };
  const back = rewind(journal, (played) => (played.rewind?.from ?? played.step) <= step);
  const rewound = { ...back, inputs: [...back.inputs, given] };
  const replayed = new Replaying(rewound, fresh, { given });
  if (!replayed.played.has(given)) throw new CannotAmend('That question is no longer open.');
  return finished(journal, rewound, replayed, label);
}
