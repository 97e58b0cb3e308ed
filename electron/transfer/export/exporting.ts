import { basename, dirname, join } from 'node:path';
import { app, dialog } from 'electron';
import type { Exportable } from '@shared/ipc/transfer';
import { nameOf } from '@shared/rules/names';
import { windowsOf } from '../../shell/windows';
import { database } from '../../store/connection';
import { saveFile } from '../../store/save-file';
import { currentCampaign, requireCampaign } from '../../campaign/current';
import { exportText, libraryCreature } from './export';
import { runJob } from '../jobs';

let lastFolder: string | undefined;

async function titleOf(thing: Exportable): Promise<string> {
  if (thing.kind === 'creature') return (await libraryCreature(database(), thing.id)).name;
  const { name, creatures, encounters } = requireCampaign().campaign;
  if (thing.kind === 'campaign') return name;
  if (thing.kind === 'log') return `${name} log${thing.forPlayers ? ' for players' : ''}`;
  const character = creatures[thing.id];
  return character ? nameOf(character) : (encounters[thing.id]?.name ?? name);
}

/** Leaves out what Windows, macOS or Linux forbids in a file's name. */
const fileNameOf = (title: string) =>
  [...title.replace(/[\p{Cc}<>:"/\\|?*\s]+/gu, ' ').replace(/^[. ]+/, '')]
    .slice(0, 55)
    .join('')
    .trim() || 'Export';

export async function saveAs(thing: Exportable): Promise<string | null> {
  const campaignId = currentCampaign()?.id ?? '';
  const [name, extension] =
    thing.kind === 'log' ? ['Markdown', 'md'] : ['Woundkeeper file', 'json'];
  const fileName = `${fileNameOf(await titleOf(thing))}.${extension}`;
  const [window] = windowsOf('dm');
  if (!window) return null;
  const { canceled, filePath: path } = await dialog.showSaveDialog(window, {
    title: 'Export',
    defaultPath: join(lastFolder ?? app.getPath('documents'), fileName),
    filters: [{ name, extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !path) return null;
  // One character, encounter or creature takes less time than starting a process.
  if ('id' in thing)
    await saveFile(path, await exportText(database(), campaignId, thing), database().name);
  else await runJob({ write: thing, campaignId, path });
  lastFolder = dirname(path);
  return basename(path);
}
