import { SvelteMap } from 'svelte/reactivity';
import type { Change, Position, Snapshot, SnapshotJson } from '@shared/ipc/campaign';
import { applyPatches } from '@shared/patch';
import type { Patch } from '@shared/patch';
import { openEncounterOf } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import type { LogStep } from '@shared/schema/log';
import type { Rules } from '@shared/schema/rules';
import { ask, listen } from './bridge';
import { attempt } from './ui/toasts.svelte';

/** Older steps are fetched again when the DM scrolls back to them. */
const keptLogSteps = 200;

const changedInPlay = ['lastRound', 'reactionUsed'];

/** Whether a patch changes who is there, what they are, or how they are seated. */
const changesLineUp = ({ path: [field, , part, , ofSeat] }: Patch): boolean =>
  field === 'creatures' &&
  (part === 'seats' ? !changedInPlay.includes(String(ofSeat)) : !part || part === 'stats');

/** The window's copy of the open campaign. It shows only what the main process has committed. */
class CurrentCampaign {
  status = $state<'loading' | 'none' | 'open' | 'failed'>('loading');
  fault = $state('');
  campaignId = $state('');
  /** Read it only while `status` is open. Replaced on each change, never edited. */
  campaign = $state.raw(undefined as unknown as Campaign);
  /** Parts of the campaign with signals of their own, so that a hit wakes only what it touched. */
  rules = $state.raw(undefined as unknown as Rules);
  encounter = $state.raw<Encounter>();
  readonly creatures = new SvelteMap<string, Creature>();
  /** The creatures as of the last change of line-up, for lists that a hit or a turn leaves alone. */
  lineUp = $state.raw<Campaign['creatures']>({});
  position = $state.raw<Position>({ step: 0, undo: null, redo: null });
  /** Newest first. */
  log = $state.raw<LogStep[]>([]);

  #beforeChange: (() => void) | undefined;

  /** Lets the command line clear itself in the same redraw. Returns the function that stops it. */
  beforeChange(work: () => void): () => void {
    this.#beforeChange = work;
    return () => this.#beforeChange === work && (this.#beforeChange = undefined);
  }

  async load(): Promise<void> {
    const result = await ask('campaign.load');
    if (result.ok) return this.open(result.value);
    this.fault = result.message;
    this.status = 'failed';
  }

  open(json: SnapshotJson): void {
    const snapshot = JSON.parse(json) as Snapshot | null;
    this.status = snapshot ? 'open' : 'none';
    if (!snapshot) return;
    Object.assign(this, snapshot);
    this.lineUp = snapshot.campaign.creatures;
    this.#spread([...this.creatures.keys(), ...Object.keys(snapshot.campaign.creatures)]);
  }

  #spread(creatureIds: string[]): void {
    const { campaign } = this;
    this.rules = campaign.rules;
    this.encounter = openEncounterOf(campaign);
    for (const id of creatureIds) {
      const creature = campaign.creatures[id];
      if (creature) this.creatures.set(id, creature);
      else this.creatures.delete(id);
    }
  }

  apply({ patches, position, log }: Change): void {
    this.#beforeChange?.();
    this.campaign = applyPatches(this.campaign, patches);
    this.#spread(patches.flatMap(({ path: [field, id] }) => (field === 'creatures' && id) || []));
    if (patches.some(changesLineUp)) this.lineUp = this.campaign.creatures;
    this.position = position;
    const last = position.step - (log ? 1 : 0);
    if (!log && (this.log[0]?.step ?? 0) <= last) return;
    const older = this.log.filter(({ step }) => step <= last).slice(0, keptLogSteps);
    this.log = log ? [log, ...older] : older;
  }

  /** Returns whether there was any more. */
  async loadOlderLog(): Promise<boolean> {
    const before = this.log.at(-1)?.step ?? this.position.step + 1;
    const result = await attempt('campaign.log', { before });
    if (!result.ok) return false;
    this.log = [...this.log.filter(({ step }) => step >= before), ...result.value];
    return result.value.length > 0;
  }
}

export const current = new CurrentCampaign();

listen('campaign.open', (json) => current.open(json));
listen('campaign.change', (change) => current.apply(change));

/** Sends a command, and shows any refusal. When it resolves, `current.campaign` has the result. */
export const run = async (command: Command): Promise<boolean> =>
  (await attempt('campaign.run', command)).ok;
