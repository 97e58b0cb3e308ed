import { Refusal } from '@shared/refusal';
import type { Importable } from '../transfer/import/importable';

export const nothingRead = () => new Refusal('No creature in the file could be read.');

/** Says what was left out of a file, and what the DM should check. */
export function printRemarks({
  skipped,
  remarks = [],
}: Pick<Importable, 'skipped' | 'remarks'>): void {
  for (const { name, reason } of skipped) console.error(`Skipped ${name}: ${reason}`);
  for (const { name, text } of remarks) console.error(`${name}: ${text}`);
}
