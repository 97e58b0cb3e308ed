import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../build/lib/commands.js';
import { insertCampaign } from '../../electron/store/campaigns';
import { closing, databaseFile, openDatabase } from '../../electron/store/database';
import { veteransAndOrcs } from '../forecast/odds';
import { environment } from './driver';

const runs = 30_000;

/** The whole verb is timed, from the start of its process. */
export function forecast({ record, emptyFolder }) {
  const { campaign, encounter } = veteransAndOrcs();
  const folder = emptyFolder();
  closing(openDatabase(databaseFile(folder)), (db) => insertCampaign(db, campaign));
  const names = ['--campaign', campaign.name, '--encounter', encounter.name];
  const args = [join(root, 'build/woundkeeper.js'), 'forecast', ...names, '--runs', `${runs}`];
  const start = performance.now();
  execFileSync('node', args, { env: environment(folder), stdio: ['ignore', 'ignore', 'pipe'] });
  const perSecond = (1000 * runs) / (performance.now() - start);
  record('Forecast', '4 Veterans, 8 Orcs', perSecond, 'fights/s');
}
