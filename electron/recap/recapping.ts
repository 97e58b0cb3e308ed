import { clipboard } from 'electron';
import type { Paper } from '@shared/ipc/print';
import type { Recap, RecapOrder } from '@shared/ipc/recap';
import { requireCampaign } from '../campaign/current';
import { pdfOf } from '../print/print-window';
import { savePdf } from '../print/save-pdf';
import { chooseToSave } from '../shell/file-dialogs';
import { stepOf } from '../store/campaigns';
import { readLogOfFacts } from '../store/journal';
import { recapOf, recapText } from './recap';
import { sessionsOf, type Session } from './sessions';

function sessions(): Session[] {
  const { db, id } = requireCampaign();
  return sessionsOf(readLogOfFacts(db, id, stepOf(db, id)));
}

export const listSessions = () =>
  sessions()
    .map(({ session, at }) => ({ session, at }))
    .reverse();

export const get = (order: RecapOrder): Recap =>
  recapOf(requireCampaign().campaign, sessions(), order);

export const copy = async (order: RecapOrder): Promise<void> =>
  clipboard.writeText(recapText(get(order)));

/** Asks where, and saves there. Null when the DM cancels. */
export async function saveAs(order: RecapOrder & { paper: Paper }): Promise<string | null> {
  const recap = get(order);
  const name = `${recap.title} for ${order.forPlayers ? 'players' : 'the DM'}`;
  const path = await chooseToSave('Save as PDF', name, { name: 'PDF', extension: 'pdf' });
  if (path)
    await savePdf(path, await pdfOf({ sheet: 'recap', paper: order.paper, campaign: null, recap }));
  return path;
}
