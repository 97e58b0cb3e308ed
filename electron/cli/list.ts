import { parseArgs } from 'node:util';
import { listCampaigns } from '../store/campaigns';
import { withReader } from '../store/read-only';

export async function run(args: string[]): Promise<void> {
  const { json } = parseArgs({ args, options: { json: { type: 'boolean' } } }).values;
  const all = await withReader((db) => (db ? listCampaigns(db) : []));
  const campaigns = all
    .filter(({ deletedAt }) => !deletedAt)
    .map(({ name, characters, playedAt }) => ({ name, characters, playedAt: new Date(playedAt) }));
  if (json) return console.log(JSON.stringify(campaigns, null, 2));
  if (!campaigns.length) console.error('There are no campaigns yet.');
  for (const { name } of campaigns) console.log(name);
}
