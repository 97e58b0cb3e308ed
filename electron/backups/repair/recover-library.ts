import { StatBlock } from '@shared/schema/stat-block';
import { upgradeStatBlock } from '@shared/upgrades/upgrade';
import { listed, plural } from '@shared/words';
import { hasShape } from '../../store/contents';
import type { Entry } from '../../store/library';
import { checksum, sumOf } from '../../store/rows';
import type { Rows } from '../../store/rows';
import type { Salvage } from '../../store/salvage';

const entryOf = ([id, json, , deletedAt]: Rows['library']): Entry => ({
  id,
  stats: JSON.parse(json),
  deletedAt,
});

/** Every stat block that reads, and the backup's copy of the others. */
export function recoverLibrary(found: Salvage, backup: Salvage | undefined, format: number) {
  const total = found.totals.find(([name]) => name === 'library')?.[1];
  const isWhole = (rows: Rows['library'][]) => total === sumOf('library', rows);
  const read = found.library.filter((row) =>
    hasShape(StatBlock, upgradeStatBlock(entryOf(row).stats, format)),
  );
  if (isWhole(read)) return { library: read.map(entryOf), losses: [] };

  const isRead = new Set(read.map(([id]) => id));
  const index = new Map(found.listed.library.map(([id, name, sum]) => [id, { name, sum }]));
  const indexIsWhole = index.size > 0 && read.every(([id]) => index.has(id));
  const restored = (backup?.library ?? []).filter(
    ([id]) => !isRead.has(id) && (index.has(id) || !indexIsWhole),
  );
  const rows = [...restored, ...read];
  const library = rows.map(entryOf);
  if (isWhole(rows)) return { library, losses: [] };

  const older = restored.filter((row) => index.get(row[0])?.sum !== checksum('library', row));
  const isKept = new Set(rows.map(([id]) => id));
  const gone = [...index].filter(([id]) => !isKept.has(id)).map(([, { name }]) => name);
  const nameless = gone.filter((name) => !name).length;
  const lost = [
    ...gone.flatMap((name) => name ?? []),
    ...(nameless ? [plural(nameless, 'stat block')] : []),
  ];
  const losses = [];
  if (older.length) {
    const names = listed(older.map((row) => entryOf(row).stats.name));
    losses.push(`${names} may lack changes made since the backup`);
  }
  if (lost.length) losses.push(`${listed(lost)} could not be recovered`);
  if (total !== undefined && !losses.length && !indexIsWhole)
    losses.push('stat blocks added since the backup may be missing');
  return { library, losses };
}
