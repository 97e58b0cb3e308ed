import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import { isSrd } from '@shared/srd';
import { mostFileBytes } from '@shared/ipc/transfer';
import type { Exportable } from '@shared/ipc/transfer';
import { Refusal } from '@shared/refusal';
import { fileHead, WoundkeeperFile } from '@shared/schema/file';
import type { StatBlock } from '@shared/schema/stat-block';
import { loadCampaign } from '../../store/campaigns';
import { readLog } from '../../store/journal';
import { LibraryStore } from '../../store/library';
import { logAsMarkdown } from './markdown';
import { inOrderMade } from '../import/record-order';

/** The schema puts the fields in one order, however the campaign came by them. */
function fileText(file: WoundkeeperFile): string {
  const parsed = v.safeParse(WoundkeeperFile, file);
  const content = parsed.success ? parsed.output : file;
  for (const indent of [2, 0]) {
    const text = `${JSON.stringify(content, null, indent)}\n`;
    if (Buffer.byteLength(text) <= mostFileBytes) return text;
  }
  throw new Refusal('The file would be too large to import again. Export it without the library.');
}

export async function libraryCreature(db: Database, id: string): Promise<StatBlock> {
  const source = isSrd(id)
    ? (await import('../../library/bestiary')).bestiary
    : new LibraryStore(db);
  const stats = source.get(id);
  if (!stats) throw new Refusal('That creature is no longer in the library.');
  return stats;
}

export async function exportText(
  db: Database,
  campaignId: string,
  thing: Exportable,
): Promise<string> {
  if (thing.kind === 'creature')
    return fileText({ ...fileHead, kind: 'creature', stats: await libraryCreature(db, thing.id) });
  if ('id' in thing) {
    // These need the engine, which no other export should wait to load.
    const { characterFile, encounterFile } = await import('./excerpt-files');
    const fileOf = thing.kind === 'character' ? characterFile : encounterFile;
    return fileText(fileOf(loadCampaign(db, campaignId).campaign, thing.id));
  }
  // One transaction, so that the app can go on playing meanwhile.
  return db.transaction(() => {
    const { campaign, step } = loadCampaign(db, campaignId);
    if (thing.kind === 'rules')
      return fileText({ ...fileHead, kind: 'rules', rules: campaign.rules });
    const log = readLog(db, campaignId, step);
    if (thing.kind === 'log') return logAsMarkdown(campaign.name, log, thing.forPlayers);
    const library = thing.library ? new LibraryStore(db).all().map(({ stats }) => stats) : [];
    return fileText({
      ...fileHead,
      kind: 'campaign',
      campaign: inOrderMade(campaign),
      log: log.reverse(),
      library,
    });
  })();
}
