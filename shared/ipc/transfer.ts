import * as v from 'valibot';
import { Id } from '../schema/basics';
import type { InjuryTable } from '../schema/injury-table';
import type { AssumedField } from '../schema/stat-block';
import { request } from './request';

export const mostFileBytes = 100 * 1024 * 1024;

export const Choice = v.picklist(['add', 'update', 'skip']);
export type Choice = v.InferOutput<typeof Choice>;

/** One thing that a file holds. */
export interface PreviewRow {
  group: 'campaign' | 'rules' | 'party' | 'encounters' | 'library';
  name: string;
  summary: string;
  assumed: AssumedField[];
  /** The features whose text was not understood. */
  unread: string[];
  /** What becomes of it, when its name is taken. */
  clash?: string;
  /** For one that is here already: how an update would leave it, and all that it would change. */
  update?: { summary: string; changes: string[] };
  suggested: Choice;
}

export interface Preview {
  source: string;
  format: string;
  /** The campaign that characters and encounters join, and whether it has to be created. */
  into: { name: string; isNew: boolean };
  rows: PreviewRow[];
  skipped: { name: string; reason: string }[];
  /** Figures that came in, but that the DM should check. */
  remarks: { name: string; text: string }[];
}

/** A Preview or null, as JSON: thousands of rows cross to the page far sooner as one string. */
export type PreviewJson = string;

/** An injury table as it was read. Nothing is stored until the DM saves it. */
export interface ReadTable {
  table: InjuryTable;
  remarks: string[];
}

export const Exportable = v.variant('kind', [
  v.object({ kind: v.literal('campaign'), library: v.boolean() }),
  v.object({ kind: v.literal('rules') }),
  v.object({ kind: v.literal('log'), forPlayers: v.boolean() }),
  v.object({ kind: v.picklist(['character', 'encounter', 'creature']), id: Id }),
]);
export type Exportable = v.InferOutput<typeof Exportable>;

export const transferRequests = {
  /** Main asks for the file. Null when the DM chose none, or the reading was cancelled. */
  'import.choose': request<PreviewJson>()(v.void()),
  'import.dropped': request<PreviewJson>()(
    v.object({ name: v.string(), bytes: v.instance(ArrayBuffer) }),
  ),
  'import.pasted': request<PreviewJson>()(v.string()),
  'import.cancel': request<void>()(v.void()),
  /** One choice for each row of the preview. Replies with what came in, as a sentence. */
  'import.commit': request<string>()(v.array(Choice)),
  /** Takes back the last import, from the library too. Replies with a sentence. */
  'import.undo': request<string>()(v.void()),
  'tables.pasted': request<ReadTable>()(v.string()),
  /** Main asks for the file. Null when the DM chose none. */
  'tables.choose': request<ReadTable | null>()(v.void()),
  /** Main asks where. Replies with the file's name, or null when the DM chose no place. */
  'export.save': request<string | null>()(Exportable),
};

export interface TransferEvents {
  /** `total` is 0 until it is known. */
  'import.progress': { source: string; done: number; total: number };
}
