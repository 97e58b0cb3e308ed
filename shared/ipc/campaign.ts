import * as v from 'valibot';
import type { Patch } from '../patch';
import type { Thrown } from '../rules/combat/reactions';
import { Count, Id, Name } from '../schema/basics';
import type { Campaign } from '../schema/campaign';
import { Command } from '../schema/command';
import { D20Input } from '../schema/d20-input';
import { Hit } from '../schema/hit';
import type { LogStep } from '../schema/log';
import { request } from './request';

/** Where the campaign stands in its journal, and what undo and redo would do. */
export interface Position {
  step: number;
  undo: { label: string; at: number } | null;
  redo: { label: string } | null;
  /** There is a hit within reach. */
  amendable?: boolean;
}

export interface Snapshot {
  campaignId: string;
  campaign: Campaign;
  position: Position;
  /** The latest steps, newest first. */
  log: LogStep[];
}

/**
 * A Snapshot, or null when no campaign is open. Text crosses into the page many times faster than
 * the thousands of objects of a long campaign.
 */
export type SnapshotJson = string;

/** One committed change to the open campaign. */
export interface Change {
  patches: Patch[];
  position: Position;
  /** The whole log of the step at `position`, unless this is an undo. */
  log: LogStep | null;
}

export interface CampaignListing {
  id: string;
  name: string;
  characters: number;
  /** Real times, in milliseconds since 1970. */
  playedAt: number;
  deletedAt: number | null;
}

/** A hit as it landed, or would have but for a reaction. */
export interface DealtHit {
  id: string;
  /** What the dice and questions that followed from it are marked with. */
  origin: string | undefined;
  hit: Hit;
  thrown: Thrown | undefined;
  typed: boolean;
  /** An attack that missed before any damage was rolled. Its `hit` only says who attacked whom. */
  missed?: true;
}

export interface HitToAmend extends DealtHit {
  /** The way back to the moment before it landed. */
  patches: Patch[];
  earlierId: string | undefined;
  laterId: string | undefined;
}

/** The hit as it should have been, a reaction against it, or how a miss was really aimed and rolled. */
const Amendment = v.object({
  hitId: Id,
  hit: v.optional(Hit),
  attack: v.optional(v.object({ targetId: Id, roll: v.optional(D20Input) })),
  reaction: v.optional(v.object({ creatureId: Id, name: Name })),
});
export type Amendment = v.InferOutput<typeof Amendment>;

const nothing = v.void();
const campaign = v.object({ campaignId: Id });

export const campaignRequests = {
  'campaign.load': request<SnapshotJson>()(nothing),
  'campaign.run': request<void>()(Command),
  /** Replies with what else went differently, in sentences. */
  'campaign.amend': request<string[]>()(Amendment),
  'campaign.hitToAmend': request<HitToAmend>()(v.object({ hitId: v.optional(Id) })),
  'campaign.undo': request<void>()(nothing),
  'campaign.redo': request<void>()(nothing),
  'campaign.log': request<LogStep[]>()(v.object({ before: Count })),
  'campaigns.list': request<CampaignListing[]>()(nothing),
  'campaigns.create': request<void>()(v.object({ name: Name })),
  'campaigns.createSample': request<void>()(nothing),
  'campaigns.open': request<void>()(campaign),
  /** Replies with the copy, and does not open it. */
  'campaigns.duplicate': request<{ id: string; name: string }>()(campaign),
  'campaigns.delete': request<void>()(campaign),
  'campaigns.undelete': request<void>()(
    v.object({ campaignId: Id, open: v.optional(v.boolean()) }),
  ),
};

export interface CampaignEvents {
  'campaign.change': Change;
  /** Another campaign was opened, or none is open any more. */
  'campaign.open': SnapshotJson;
  /** A campaign was copied, deleted or brought back. */
  'campaigns.changed': null;
}
