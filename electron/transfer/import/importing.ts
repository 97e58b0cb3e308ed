import { basename } from 'node:path';
import type { Choice, Preview } from '@shared/ipc/transfer';
import { Refusal } from '@shared/refusal';
import { backUp } from '../../backups/back-up';
import { announceStatBlocks } from '../../library/announce';
import { listingOf } from '../../library/listing';
import { chooseToOpen } from '../../shell/file-dialogs';
import { send } from '../../shell/ipc';
import { unusedName } from '../../store/campaigns';
import { database } from '../../store/connection';
import {
  changeCampaign,
  currentCampaign,
  openCampaign,
  requireCampaign,
} from '../../campaign/current';
import { campaignNameFor, writeImport, importResultText } from './write-import';
import type { ImportResult } from './write-import';
import { runJob } from '../jobs';
import { LibraryWrite } from './library-write';
import { addCampaignInSlices } from './long-write';
import { renamedText } from './names';
import { planImport, rowsOf } from './plan';
import type { ImportPlan, ComparedImport } from './plan';
import { rememberImport } from './undo-import';
import type { Source } from '../worker';

/** The file whose preview the DM is looking at, and the campaign that was open for it. */
let pending:
  { importable: ComparedImport; campaignId: string | undefined; newName: string } | undefined;
let reading: AbortController | undefined;

export function cancel(): void {
  reading?.abort();
  pending = undefined;
}

export async function preview(source: string, read: Source): Promise<Preview | null> {
  cancel();
  const { signal } = (reading = new AbortController());
  const onProgress = (progress: { done: number; total: number }) =>
    signal.aborted || send('dm', 'import.progress', { source, ...progress });
  onProgress({ done: 0, total: 0 });
  const importable = await runJob({ read }, { signal, onProgress });
  if (!importable) return null;
  const current = currentCampaign();
  const newName = unusedName(database(), campaignNameFor('text' in read ? '' : source));
  pending = { importable, campaignId: current?.id, newName };
  const rows = rowsOf(importable, current?.campaign ?? null);
  const [first] = rows;
  const name = first?.group === 'campaign' && unusedName(database(), first.name);
  if (first && name && name !== first.name) first.clash = renamedText(name);
  const into = { name: current?.campaign.name ?? newName, isNew: !current };
  const { format, skipped, remarks = [] } = importable;
  return { source, format, into, rows, skipped, remarks };
}

export async function chooseFile(): Promise<Preview | null> {
  const path = await chooseToOpen({ title: 'Import', properties: ['openFile'] });
  return path ? preview(basename(path), { path }) : null;
}

async function writeCampaign(plan: ImportPlan, newName: string): Promise<ImportResult> {
  if (plan.whole) {
    const added = await addCampaignInSlices(database, plan.whole);
    openCampaign(added.id);
    return { campaign: { ...added, isNew: true } };
  }
  const current = currentCampaign() && requireCampaign();
  let imported: ImportResult;
  try {
    imported = writeImport(database(), { ...plan, library: [] }, current ?? newName);
  } catch (error) {
    // The store has rolled back. What was kept in memory follows it.
    if (current && plan.command) openCampaign();
    throw error;
  }
  const { change, campaign } = imported;
  if (change) changeCampaign(() => change);
  else if (campaign) openCampaign(campaign.id);
  return imported;
}

export async function commit(choices: Choice[]): Promise<string> {
  const chosen = pending;
  const stale = new Refusal(
    'Things have changed since this preview was made. Choose the file again.',
  );
  await backUp('import');
  const current = currentCampaign();
  if (!chosen || chosen !== pending || chosen.campaignId !== current?.id) throw stale;
  const plan = planImport(chosen.importable, current?.campaign ?? null, choices);
  pending = undefined;
  const library = new LibraryWrite(database);
  try {
    await library.save(plan.library);
    if (plan.command && chosen.campaignId !== currentCampaign()?.id) throw stale;
    const imported = await writeCampaign(plan, chosen.newName);
    rememberImport(imported, library);
    if (plan.library.length) announceStatBlocks(plan.library.map(listingOf));
    return importResultText(plan, imported);
  } catch (error) {
    pending ??= chosen;
    await library.takeBack();
    throw error;
  }
}
