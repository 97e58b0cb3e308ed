import type { Database } from 'better-sqlite3';
import type {
  Amendment,
  Change,
  HitToAmend,
  Position,
  Snapshot,
  SnapshotJson,
} from '@shared/ipc/campaign';
import { applyPatches, diff, inverseOf } from '@shared/patch';
import type { Patch } from '@shared/patch';
import { Refusal } from '@shared/refusal';
import { serialOf } from '@shared/rules/ids';
import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import type { LogEntry, LogStep } from '@shared/schema/log';
import { amendHit, answerBelatedly, hitToAmend } from '../engine/amend/amend';
import type { Amended } from '../engine/amend/amend';
import { inputOf } from '../engine/amend/inputs';
import type { Input } from '../engine/amend/inputs';
import { CannotAmend } from '../engine/amend/rewind';
import type { Journal } from '../engine/amend/rewind';
import { amendmentAsking, canAmend, trailAfter } from '../engine/amend/trail';
import type { Trail } from '../engine/amend/trail';
import type { Dice } from '../engine/core/dice';
import { play } from '../engine/core/play';
import type { Outcome } from '../engine/core/play';
import { readCampaign, saveMove } from '../store/campaigns';
import type { Move } from '../store/campaigns';
import { readLogPage, readLogStep, readStep } from '../store/journal';
import type { Step as StoredStep } from '../store/journal';
import { narrowJson } from '../store/narrow-json';

type Step = StoredStep<Input> & { trail?: Trail };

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

/** Two changes as one undo step, under the name of the first. */
const joined = (first: Step, second: Step): Step => ({
  ...second,
  label: first.label,
  forward: [...first.forward, ...second.forward],
  inverse: [...second.inverse, ...first.inverse],
});

/** An open campaign. Each change is committed before this object, or anyone else, sees it. */
export class OpenCampaign {
  readonly id: string;
  /** Its JSON, until somebody needs more. */
  private state: Campaign | string;
  private step: number;
  /** The step that undo would revert. */
  private top: Step | null;
  readonly db: Database;
  private readonly dice: Dice;

  constructor(db: Database, id: string, dice = fairDice) {
    this.db = db;
    this.id = id;
    this.dice = dice;
    ({ json: this.state, step: this.step } = readCampaign(db, id));
    this.top = this.stepAt(this.step);
  }

  get campaign(): Campaign {
    if (typeof this.state === 'string') this.state = JSON.parse(this.state) as Campaign;
    return this.state;
  }

  private stepAt(step: number): Step | null {
    return readStep<Input>(this.db, this.id, step);
  }

  snapshotJson(): SnapshotJson {
    const { id: campaignId, state } = this;
    const position = this.position(this.stepAt(this.step + 1));
    const rest: Omit<Snapshot, 'campaign'> = { campaignId, position, log: this.log(Infinity) };
    const campaign = typeof state === 'string' ? state : JSON.stringify(state);
    return `{"campaign":${campaign},${narrowJson(JSON.stringify(rest)).slice(1)}`;
  }

  /** A page of the log from before a step, newest first. */
  log(before: number): LogStep[] {
    return readLogPage(this.db, this.id, Math.min(this.step, before - 1), logPage);
  }

  /** `ownStep` keeps an answer apart from what raised it, so that undo takes back only the answer. */
  run(command: Command, { ownStep = false } = {}): Change {
    const { campaign: before, top } = this;
    const belated = this.answerAmendment(command, ownStep);
    if (belated) return belated;
    const outcome = play(before, command, this.dice);
    const { campaign, label, entries } = outcome;
    const input = inputOf(before, command, outcome);
    const forward = diff(narrowed(before, outcome), narrowed(campaign, outcome));
    const inverse = inverseOf(before, forward);

    // An answer joins the step that raised its question, while that is still the last one.
    const raisedBy = ({ serial }: Input) =>
      'questionId' in command && serialOf(command.questionId) === serial;
    const joins = !ownStep && top?.inputs.some(raisedBy) ? top : null;
    const step = joins?.step ?? this.step + 1;
    const trail = trailAfter(top?.trail, { step, inputs: [input] }, campaign);
    // With no hit to amend, nothing will be played again.
    const inputs = [canAmend(step, trail) ? input : { ...input, rolls: [] }];
    const played = { step, label, at: Date.now(), forward, inverse, inputs, trail };
    if (!joins) return this.record(campaign, forward, played, { entries });

    const logged = readLogStep(this.db, this.id, step);
    const { rewind } = joins;
    const whole = {
      ...joined(joins, played),
      inputs: [...joins.inputs, ...inputs],
      rewind: rewind && { ...rewind, patches: [...inverse, ...rewind.patches] },
    };
    const allEntries = [...(logged?.entries ?? []), ...entries];
    return this.record(campaign, forward, whole, { ...logged, entries: allEntries });
  }

  private journal(): Journal {
    const stepAt = (step: number) => this.stepAt(step);
    return { campaign: this.campaign, step: this.step, stepAt };
  }

  hitToAmend(hitId?: string): HitToAmend {
    return hitToAmend(this.journal(), hitId);
  }

  /** Plays a recent hit again as it should have been, and then whatever followed it. */
  amend(amendment: Amendment): Change & { remarks: string[] } {
    const amended = amendHit(this.journal(), amendment, this.dice);
    return { ...this.recordAmended(amended, null), remarks: amended.remarks };
  }

  /** Null when no amendment raised the question, or it can only be answered as things stand now. */
  private answerAmendment(command: Command, ownStep: boolean): Change | null {
    const { top } = this;
    const step = amendmentAsking(this.campaign, command, top?.trail);
    if (step === undefined) return null;
    try {
      const amended = answerBelatedly(this.journal(), command, step, this.dice);
      return this.recordAmended(amended, !ownStep && top?.rewind ? top : null);
    } catch (error) {
      if (error instanceof CannotAmend) return null;
      throw error;
    }
  }

  private recordAmended(amended: Amended, joins: Step | null): Change {
    const { campaign, start, from, label, inputs, entries } = amended;
    const forward = diff(this.campaign, campaign);
    const step = joins?.step ?? this.step + 1;
    const played = {
      step,
      label,
      at: Date.now(),
      forward,
      inverse: inverseOf(this.campaign, forward),
      inputs,
      rewind: { from, patches: diff(campaign, start) },
      trail: trailAfter(this.top?.trail, { step, inputs }, campaign, this.campaign),
    };
    const whole = joins ? joined(joins, played) : played;
    return this.record(campaign, forward, whole, { entries, replacesFrom: from });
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
      amendable: canAmend(step, top?.trail),
    };
  }

  private commit(move: Move): void {
    saveMove(this.db, this.id, move);
    this.state = move.campaign;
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
