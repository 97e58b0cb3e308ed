import { Refusal } from '@shared/refusal';
import { nameOf } from '@shared/rules/names';
import { openQuestions } from '@shared/rules/questions';
import { runningFightOf } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import type { LogEntry } from '@shared/schema/log';
import { capital } from '@shared/words';
import type { Dice } from '../core/dice';
import type { Draft } from '../core/draft';
import { play } from '../core/play';
import { settleQuestions } from '../core/questions';
import type { Correction, Marker, Replay } from '../core/replay';
import { turnCommands } from '../encounter/turns';
import type { Input } from './inputs';
import { aimedAgain, findQuestion } from './meanings';
import { OldDice } from './old-dice';
import type { Rewound } from './rewind';

/** Whether that turn is yet to come. */
function isAhead(campaign: Campaign, { encounterId, round, activeId }: Marker): boolean {
  const fight = runningFightOf(campaign);
  const seat = campaign.creatures[activeId]?.seats[encounterId];
  return fight?.id === encounterId && fight.round <= round && !!seat && seat.lastRound < round;
}

interface Options {
  /** The hit being amended. What keeps it from landing is a refusal, not a step to leave out. */
  hitId?: string;
  /** An answer that is given now, with any dice that were typed for it. */
  given?: Input;
  beforeHit?: Replay['beforeHit'];
}

/** One playing of a stretch of the journal, with its corrections and its old dice. */
export class Replaying {
  campaign: Campaign;
  readonly entries: LogEntry[] = [];
  /** Sentences on what went differently, beyond the numbers. */
  readonly remarks: string[] = [];
  /** Each input that was played, as it came out this time. */
  readonly played = new Map<Input, Input>();

  private readonly old: Input[];
  private readonly dice: OldDice;
  private readonly corrections: Map<string, Correction>;
  private readonly options: Options;
  /** Answers whose questions have not come up. */
  private unasked: Input[];
  /** Whose each question is that has come up and had no answer, by its id. */
  private readonly open = new Map<string, string>();

  constructor({ start, inputs }: Rewound, fresh: Dice, options: Options) {
    this.campaign = start;
    this.old = inputs;
    this.options = options;
    this.dice = new OldDice(
      inputs.flatMap(({ rolls }) => rolls),
      fresh,
    );
    this.corrections = new Map(
      inputs.flatMap(({ corrections }) => Object.entries(corrections ?? {})),
    );
    this.unasked = inputs.filter(({ belated }) => belated);
    for (const input of inputs) {
      if (input.belated) continue;
      if (input.answered) this.unasked.push(input);
      else this.playCommand(input);
      this.playAnswers();
      for (const { id, creatureId } of openQuestions(this.campaign.questions)) {
        const whose = this.campaign.creatures[creatureId];
        if (whose && !start.questions.some((old) => old.id === id))
          this.open.set(id, nameOf(whose));
      }
    }
    for (const { id } of this.campaign.questions) this.open.delete(id);
    for (const name of new Set(this.open.values()))
      this.remark(`A question for ${name} was overtaken by what followed, so it is not asked.`);
  }

  /** Steps, dice and corrections that found no job are kept: another amendment may bring them back. */
  get inputs(): Input[] {
    return this.old.map((input, index): Input => {
      const now = this.played.get(input) ?? { ...input, rolls: [], hits: undefined };
      if (index < this.old.length - 1) return { ...now, corrections: undefined };
      const corrections = Object.fromEntries(this.corrections);
      return { ...now, corrections, rolls: [...now.rolls, ...this.dice.unused] };
    });
  }

  private remark(text: string): void {
    this.remarks.push(text);
    this.entries.push({ tone: 'plain', text });
  }

  /** One who was dead the first time has no turn to take now: it starts, and ends. */
  private catchUp(draft: Draft, marker: Marker): string[] {
    const passed: string[] = [];
    while (isAhead(draft.campaign, marker)) {
      const idle = draft.campaign.creatures[runningFightOf(draft.campaign)?.activeId ?? ''];
      if (idle) passed.push(`${nameOf(idle)}’s turn has gone by unused.`);
      turnCommands.nextTurn(draft);
      settleQuestions(draft);
    }
    return passed;
  }

  private attempt(input: Input, command: Command): void {
    const { serial, marker } = input;
    const remarks: string[] = [];
    const replay: Replay = {
      serial,
      marker,
      corrections: this.corrections,
      beforeHit: this.options.beforeHit,
      withoutReaction: (hitId, why) => {
        if (hitId === this.options.hitId) throw new Refusal(why);
        remarks.push(why);
      },
      finish: (draft) => void (marker && remarks.push(...this.catchUp(draft, marker))),
    };
    const outcome = this.dice.lend((dice) => play(this.campaign, command, dice, replay));
    this.campaign = outcome.campaign;
    this.entries.push(...outcome.entries);
    for (const text of remarks) this.remark(text);
    const { rolls, hits } = outcome;
    this.played.set(input, { ...input, rolls, hits: hits.length ? hits : undefined });
  }

  /** Returns why it could not be played, or null when it was. */
  private refusalOf(input: Input, command: Command): string | null {
    try {
      this.attempt(input, command);
      return null;
    } catch (error) {
      const { given, hitId } = this.options;
      const needed = input === given || input.hits?.some(({ id }) => id === hitId);
      if (needed || !(error instanceof Refusal)) throw error;
      return error.message;
    }
  }

  /** Of one gesture by or on several creatures, the parts that still apply. */
  private partsThatApply({ serial }: Input, whole: Command): Command {
    if (whole.type === 'useFeature') {
      const users = [whole.creatureId, ...(whole.withIds ?? [])];
      const [creatureId, ...withIds] = users.filter((id) => this.campaign.creatures[id]?.hp);
      return creatureId ? { ...whole, creatureId, withIds } : whole;
    }
    if (whole.type !== 'together') return whole;
    const commands = whole.commands.filter((command) => {
      try {
        return !!play(this.campaign, command, (sides) => Math.min(2, sides), { serial });
      } catch (error) {
        if (error instanceof Refusal) return false;
        throw error;
      }
    });
    return commands.length ? { ...whole, commands } : whole;
  }

  private obstacleTo({ command, serial, dealtStanding }: Input): string | null {
    if (command.type !== 'hit' || !dealtStanding) return null;
    const { attackerId } = this.corrections.get(`h${serial}.1`)?.hit ?? command;
    const attacker =
      attackerId === command.attackerId ? this.campaign.creatures[attackerId ?? ''] : null;
    return attacker?.hp === 0 ? `${nameOf(attacker)} was down by then.` : null;
  }

  private playCommand(input: Input): void {
    const { marker, label, subject } = input;
    const mustMove = () => !!marker && isAhead(this.campaign, marker);
    if (input.command.type === 'nextTurn' && marker && !mustMove()) return;
    const command = aimedAgain(this.campaign, input.command, subject);
    if (!command && input.command.type === 'settleNotice' && !input.command.accept) return;
    let why = command ? this.obstacleTo(input) : 'What it was about did not happen.';
    if (command && !why) why = this.refusalOf(input, command);
    const parts = why && command && this.partsThatApply(input, command);
    if (parts && parts !== command) why = this.refusalOf(input, parts);
    if (!why) return;
    this.remark(`${capital(label)} no longer applies. ${why}`);
    if (mustMove()) this.refusalOf(input, { type: 'nextTurn' });
  }

  /** The same answer to the same question, as soon as that is open. Typed dice count as old dice. */
  private playAnswers(): void {
    for (const input of this.unasked) {
      const { command, answered } = input;
      const question = answered && findQuestion(this.campaign, answered);
      if (!question || !('questionId' in command)) continue;
      this.unasked = this.unasked.filter((other) => other !== input);
      this.open.delete(question.id);
      const typed = command.type === 'answer' && input !== this.options.given;
      const answer = typed && { answer: { ...command.answer, faces: undefined } };
      const why = this.refusalOf(input, { ...command, questionId: question.id, ...answer });
      if (why) this.remark(`The ${input.label} no longer applies. ${why}`);
      return this.playAnswers();
    }
  }
}
