/** Joins the phones' server to the open campaign and the DM's window. */
import { join } from 'node:path';
import { app } from 'electron';
import type { PhonesPlace } from '@shared/ipc/phones';
import { changeCampaign, currentCampaign, watchCampaign } from '../../campaign/current';
import { fairDice } from '../../campaign/open-campaign';
import { send } from '../../shell/ipc';
import { logError } from '../../shell/log';
import { dataFolder } from '../../store/data-folder';
import { Codes } from './codes';
import { readPageFiles } from './page-files';
import { Phones, type Host } from './phones';
import { routes } from './routes';
import { readSaved, writeSaved, type Code } from './saved';
import { listen } from './server';

export interface Service {
  phones: Phones;
  stop(): void;
}

const logFault = (error: unknown) => void logError('Phones', error);

let running: Phones | undefined;

// The DM's change is committed by now, and must not be reported as failed.
watchCampaign((_, change) => {
  try {
    running?.changed(change === null);
  } catch (error) {
    logFault(error);
  }
});

const campaignHost: Omit<Host, 'tellDm'> = {
  played: currentCampaign,
  rollDie: (sides) => fairDice(sides, { kind: 'phone' }),
  run: (command, { name, creatureId }) =>
    changeCampaign((open) => {
      const change = open.run(command, { ownStep: true });
      send('dm', 'phones.answered', { name, creatureId });
      return change;
    }),
};

export async function startService(wanted: PhonesPlace, tellDm: Host['tellDm']): Promise<Service> {
  const files = readPageFiles(join(app.getAppPath(), 'out', 'main', 'phone'));
  const server = await listen(wanted);
  try {
    const { place } = server;
    const save = (codes: Code[]) => writeSaved(dataFolder(), { ...place, codes });
    const { codes } = readSaved(dataFolder());
    save(codes);
    const phones = new Phones({ ...campaignHost, tellDm }, new Codes(codes, save), place);
    server.serve(routes(phones, `${place.address}:${place.port}`, files, logFault));
    running = phones;
    return {
      phones,
      stop() {
        running = undefined;
        phones.stop();
        server.close();
      },
    };
  } catch (error) {
    server.close();
    throw error;
  }
}
