import type { Database } from 'better-sqlite3';
import type { Change, Position, Snapshot } from '@shared/ipc/campaign';
import { applyPatches, diff, inverseOf } from '@shared/patch';
import type { Patch } from '@shared/patch';
import { Refusal } from '@shared/refusal';
import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import type { Hit } from '@shared/schema/hit';
import type { LogEntry, LogStep } from '@shared/schema/log';
import { amendHit, inputOf, rewindToHit } from '../engine/core/amend';
import type { Input, Journal } from '../engine/core/amend';
import type { Dice } from '../engine/core/dice';
import { play } from '../engine/core/play';
import type { Outcome } from '../engine/core/play';
import { loadCampaign, saveMove } from '../store/campaigns';
import type { Move } from '../store/campaigns';
import { readLogPage, readLogStep, readStep } from '../store/journal';
import type { Step as StoredStep } from '../store/journal';

type Step = StoredStep<Input>;

const logPage = 60;

export const fairDice: Dice = (sides) => 1 + Math.floor(Math.random() * sides);

/** A campaign with only the records that a command touched, so that a diff costs what changed. */
function narrowed(campaign: Campaign, { touched }: Outcome): object {
  const parts = [...touched].map(([collection, ids]) => {
    const records = [...ids].map((id) => [id, campaign[collection][id]] as const);
    return [collection, Object.fromEntries(records)] as const;
  });
  return { ...campaign, ...Object.fromEntries(parts) };
}

/** An open campaign. Each change is committed before this object, or anyone else, sees it. */
export class OpenCampaign {
  readonly id: string;
  campaign: Campaign;
  private step: number;
  /** The step that undo would revert. */
  private top: Step | null;
  readonly db: Database;
  private readonly dice: Dice;

  constructor(db: Database, id: string, dice = fairDice) {
    this.db = db;
    this.id = id;
    this.dice = dice;
    ({ campaign: this.campaign, step: this.step } = loadCampaign(db, id));
    this.top = this.stepAt(this.step);
  }

  private stepAt(step: number): Step | null {
    return readStep<Input>(this.db, this.id, step);
  }

  snapshot(): Snapshot {
    const position = this.position(this.stepAt(this.step + 1));
    return { campaignId: this.id, campaign: this.campaign, position, log: this.log(Infinity) };
  }

  /** A page of the log from before a step, newest first. */
  log(before: number): LogStep[] {
    return readLogPage(this.db, this.id, Math.min(this.step, before - 1), logPage);
  }

  /** `ownStep` keeps an answer apart from what raised it, so that undo takes back only the answer. */
  run(command: Command, { ownStep = false } = {}): Change {
    const before = this.campaign;
    const outcome = play(before, command, this.dice);
    const { campaign, label, entries } = outcome;
    const input = inputOf(before, command, outcome);
    const forward = diff(narrowed(before, outcome), narrowed(campaign, outcome));
    const inverse = inverseOf(before, forward);
    const { top } = this;

    // An answer joins the step that raised its question, while that is still the last one.
    const raisedBy = (serial: number) =>
      'questionId' in command && command.questionId.startsWith(`q${serial}.`);
    if (ownStep || !top?.inputs.some(({ serial }) => raisedBy(serial))) {
      const step = {
        step: this.step + 1,
        label,
        at: Date.now(),
        forward,
        inverse,
        inputs: [input],
      };
      return this.record(campaign, forward, step, { entries });
    }
    const logged = readLogStep(this.db, this.id, top.step);
    const joined = {
      ...top,
      at: Date.now(),
      forward: [...top.forward, ...forward],
      inverse: [...inverse, ...top.inverse],
      inputs: [...top.inputs, input],
      rewind: top.rewind && [...inverse, ...top.rewind],
    };
    const allEntries = [...(logged?.entries ?? []), ...entries];
    return this.record(campaign, forward, joined, { ...logged, entries: allEntries });
  }

  private journal(): Journal {
    const stepAt = (step: number) => this.stepAt(step);
    return { campaign: this.campaign, step: this.step, stepAt };
  }

  /** The way back to before the last hit, for the preview of an amendment. */
  beforeHit(): Patch[] {
    return diff(this.campaign, rewindToHit(this.journal()).beforeHit);
  }

  /** Plays the last hit again as it should have been, and then whatever followed it. */
  amend(hit: Hit): Change {
    const amended = amendHit(this.journal(), hit, this.dice);
    const { campaign, beforeHit, inputs, entries, replacesFrom } = amended;
    const forward = diff(this.campaign, campaign);
    const step = {
      step: this.step + 1,
      label: 'amending the last hit',
      at: Date.now(),
      forward,
      inverse: inverseOf(this.campaign, forward),
      inputs,
      rewind: diff(campaign, beforeHit),
    };
    return this.record(campaign, forward, step, { entries, replacesFrom });
  }

  undo(): Change {
    const undone = this.top;
    if (!undone) throw new Refusal('There is nothing to undo.');
    this.travel(undone.inverse, undone.step - 1);
    return { patches: undone.inverse, position: this.position(undone), log: null };
  }

  redo(): Change {
    const redone = this.stepAt(this.step + 1);
    if (!redone) throw new Refusal('There is nothing to redo.');
    this.travel(redone.forward, redone.step);
    return {
      patches: redone.forward,
      position: this.position(this.stepAt(this.step + 1)),
      log: readLogStep(this.db, this.id, this.step),
    };
  }

  private position(next: Step | null): Position {
    const { step, top } = this;
    return {
      step,
      undo: top && { label: top.label, at: top.at },
      redo: next && { label: next.label },
    };
  }

  private commit(move: Move): void {
    saveMove(this.db, this.id, move);
    this.campaign = move.campaign;
    this.step = move.step;
  }

  private travel(patches: Patch[], step: number): void {
    const top = this.stepAt(step);
    this.commit({ campaign: applyPatches(this.campaign, patches), patches, step });
    this.top = top;
  }

  private record(
    campaign: Campaign,
    patches: Patch[],
    step: Step,
    { entries, replacesFrom }: { entries: LogEntry[]; replacesFrom?: number | undefined },
  ): Change {
    const log = entries.length
      ? { step: step.step, at: step.at, clock: campaign.clock, entries, replacesFrom }
      : null;
    this.commit({ campaign, patches, step: step.step, played: { step, log } });
    this.top = step;
    return { patches, position: this.position(null), log };
  }
}
