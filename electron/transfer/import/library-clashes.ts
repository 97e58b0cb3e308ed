import type { Database } from 'better-sqlite3';
import type { PreviewRow } from '@shared/ipc/transfer';
import { alike } from '@shared/patch';
import type { StatBlock } from '@shared/schema/stat-block';
import { LibraryStore, newEntry } from '../../store/library';
import type { Entry } from '../../store/library';
import type { Stated } from '../formats/common/found';
import { changesBetween } from './changes';
import type { Importable } from './importable';
import { nameKey, namer, renamedText } from './names';
import type { ComparedImport } from './plan';
import { libraryRow, summaryOf } from './preview-rows';
import { laidOver } from './update';

/** A stat block bound for the library, as a new entry and as an update of its namesake. */
export interface LibraryArrival extends Entry {
  row: PreviewRow;
  update?: Entry;
}

/** A copy made by an earlier import still counts as the same stat block. */
const baseName = (name: string) => nameKey(name.replace(/ \(\d+\)$/, ''));

/** Two books each have an Aboleth, and the one is no newer version of the other. */
function isAnother(old: StatBlock, given: StatBlock): boolean {
  if (old.source && given.source && old.source !== given.source) return true;
  const texts = new Set(old.features.map(({ text }) => text));
  const shared = given.features.filter(({ text }) => texts.has(text)).length;
  const fewest = Math.min(texts.size, given.features.length);
  const otherBody = !alike(old.abilities, given.abilities) && old.maxHp !== given.maxHp;
  return fewest > 0 && (otherBody ? shared <= fewest / 2 : fewest > 2 && shared === 0);
}

const mostCompared = 20;

/** Takes the namesake that is most like the given one out of the list, and says how it would change. */
function claimClosest(namesakes: Entry[], given: StatBlock, stated: Stated | undefined) {
  const [best] = namesakes
    .slice(0, mostCompared)
    .map(({ id, stats: old }, at) => {
      const stats = laidOver(old, given, stated);
      return { id, stats, at, changes: changesBetween(old, stats), other: isAnother(old, given) };
    })
    .sort((a, b) => Number(a.other) - Number(b.other) || a.changes.length - b.changes.length);
  if (best) namesakes.splice(best.at, 1);
  return best;
}

/** Pairs each arrival with the namesake among the DM's own stat blocks that is most like it. */
export function compareWithLibrary(read: Importable, db: Database | null): ComparedImport {
  const own = db && read.library.length ? new LibraryStore(db).all() : [];
  const unclaimed = Map.groupBy(own, ({ stats }) => baseName(stats.name));
  const freeName = namer(own.map(({ stats }) => stats.name));

  const library = read.library.map((given): LibraryArrival => {
    const name = freeName(given.name);
    const entry = newEntry({ ...given, name });
    if (name === given.name) return { ...entry, row: libraryRow(given) };
    const namesakes = unclaimed.get(baseName(given.name)) ?? [];
    const best = claimClosest(namesakes, given, read.stated?.get(nameKey(given.name)));
    const row = { ...libraryRow(given, best?.changes.length !== 0), clash: renamedText(name) };
    if (!best) return { ...entry, row };
    const { id, stats, changes, other } = best;
    row.update = { summary: summaryOf(stats), changes };
    // A campaign's file may be far older than the library.
    row.suggested = !changes.length ? 'skip' : other || read.whole ? 'add' : 'update';
    return { ...entry, row, update: { id, stats } };
  });

  // The rest was needed only here, and would be slow to pass to the main process.
  const names = new Set(read.excerpt.creatures.map(({ stats }) => nameKey(stats.name)));
  const stated = read.stated && new Map([...read.stated].filter(([name]) => names.has(name)));
  return { ...read, ...(stated && { stated }), library };
}
