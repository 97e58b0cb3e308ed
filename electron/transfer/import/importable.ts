import type { Preview } from '@shared/ipc/transfer';
import type { Campaign } from '@shared/schema/campaign';
import type { Excerpt } from '@shared/schema/file-excerpt';
import type { LogStep } from '@shared/schema/log';
import type { SharedRules } from '@shared/schema/rules';
import type { StatBlock } from '@shared/schema/stat-block';
import type { Stated } from '../formats/common/found';

/** What a file holds, whoever wrote it, sorted by where it goes. */
export interface Importable {
  format: string;
  /** Another tool's, so its stat blocks may lack what only Woundkeeper keeps. */
  foreign: boolean;
  /** What another tool's file gave of each creature, by `nameKey`. */
  stated?: Map<string, Stated>;
  /** NPCs of the excerpt that go to the library, and to a campaign only if it has their namesake. */
  libraryNpcs?: Set<string>;
  whole?: { campaign: Campaign; log: LogStep[] };
  /** All of another DM's rules, or only a table. */
  rules?: SharedRules | Pick<SharedRules, 'tables'>;
  excerpt: Excerpt;
  library: StatBlock[];
  skipped: Preview['skipped'];
  remarks?: Preview['remarks'];
}

export const emptyExcerpt = (): Excerpt => ({
  encounters: [],
  creatures: [],
  history: [],
  questions: [],
  locations: [],
});
