import { basename } from 'node:path';
import type { Exportable } from '@shared/ipc/transfer';
import { nameOf } from '@shared/rules/names';
import { chooseToSave } from '../../shell/file-dialogs';
import { database } from '../../store/connection';
import { saveFile } from '../../store/save-file';
import { currentCampaign, requireCampaign } from '../../campaign/current';
import { exportText, libraryCreature } from './export';
import { runJob } from '../jobs';

async function titleOf(thing: Exportable): Promise<string> {
  if (thing.kind === 'creature') return (await libraryCreature(database(), thing.id)).name;
  const { name, creatures, encounters } = requireCampaign().campaign;
  if (thing.kind === 'campaign') return name;
  if (thing.kind === 'rules') return `${name} rules`;
  if (thing.kind === 'log') return `${name} log${thing.forPlayers ? ' for players' : ''}`;
  const character = creatures[thing.id];
  return character ? nameOf(character) : (encounters[thing.id]?.name ?? name);
}

export async function saveAs(thing: Exportable): Promise<string | null> {
  const campaignId = currentCampaign()?.id ?? '';
  const [name, extension] =
    thing.kind === 'log' ? ['Markdown', 'md'] : ['Woundkeeper file', 'json'];
  const path = await chooseToSave('Export', await titleOf(thing), { name, extension });
  if (!path) return null;
  // A small part takes less time than starting a process.
  if ('id' in thing || thing.kind === 'rules')
    await saveFile(path, await exportText(database(), campaignId, thing), database().name);
  else await runJob({ write: thing, campaignId, path });
  return basename(path);
}
