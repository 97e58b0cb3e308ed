import * as v from 'valibot';
import { Id } from '../schema/basics';
import { Rules } from '../schema/rules';
import { StatBlock } from '../schema/stat-block';
import type { CreatureKind } from '../vocabulary';
import { request } from './request';

/** Enough of a stat block to find it and list it. */
export interface Listing {
  id: string;
  name: string;
  kind: CreatureKind;
  /** After the Recovery trait. */
  cr: number | null;
  type: string;
  source: string;
  maxHp: number;
  ac: number;
}

export interface DeletedStatBlock {
  id: string;
  name: string;
  /** Real time, in milliseconds since 1970. */
  deletedAt: number;
}

export interface Spell {
  name: string;
  level: number;
  school: string;
  castingTime: string;
  range: string;
  components: string;
  duration: string;
  ritual: boolean;
  classes: string[];
  text: string;
  /** The title of its book. */
  source?: string;
}

export interface Glossary {
  spells: Spell[];
  conditions: { name: string; text: string }[];
}

export const libraryRequests = {
  'library.list': request<Listing[]>()(v.void()),
  'library.get': request<StatBlock>()(Id),
  'library.glossary': request<Glossary>()(v.pick(Rules, ['edition', 'books'])),
  /** Replies with the id, which is new unless one is given. */
  'library.save': request<string>()(v.object({ id: v.optional(Id), stats: StatBlock })),
  /** A deleted stat block is kept, and can be brought back at any time. */
  'library.delete': request<void>()(Id),
  'library.undelete': request<void>()(Id),
  /** The last deleted first. */
  'library.deleted': request<DeletedStatBlock[]>()(v.void()),
};

export interface LibraryChange {
  saved: Listing[];
  removed: string[] | 'the rest';
}

export interface LibraryEvents {
  /** A LibraryChange as JSON: thousands of listings cross to the page far sooner as one string. */
  'library.changed': string;
}
