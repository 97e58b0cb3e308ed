/** What lets phones find their way back after a restart. It is in no backup or export. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import { whole } from '@shared/schema/basics';

const Code = v.object({
  token: v.pipe(v.string(), v.minLength(22)),
  campaignId: v.string(),
  creatureId: v.string(),
  /** Undo can give an id to another character, who must not inherit the code. */
  name: v.string(),
});
export type Code = v.InferOutput<typeof Code>;

const Saved = v.object({ address: v.string(), port: whole(1, 65_535), codes: v.array(Code) });
type Saved = v.InferOutput<typeof Saved>;

const fileIn = (folder: string) => join(folder, 'phones.json');

/** A missing or damaged file costs only a new scan. */
export function readSaved(folder: string): Saved {
  try {
    return v.parse(Saved, JSON.parse(readFileSync(fileIn(folder), 'utf8')));
  } catch {
    return { address: '', port: 7520, codes: [] };
  }
}

export const writeSaved = (folder: string, saved: Saved): void =>
  writeFileAtomic.sync(fileIn(folder), JSON.stringify(saved), { mode: 0o600 });
