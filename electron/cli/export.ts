import { parseArgs } from 'node:util';
import type { Database } from 'better-sqlite3';
import type { Exportable } from '@shared/ipc/transfer';
import { Refusal } from '@shared/refusal';
import { nameOf } from '@shared/rules/names';
import { rosterOf } from '@shared/rules/roster';
import { findCampaign, loadCampaign } from '../store/campaigns';
import { LibraryStore } from '../store/library';
import { saveFile } from '../store/save-file';
import { exportText } from '../transfer/export/export';
import { withReader } from '../store/read-only';
import { pick } from './pick';

const options = {
  out: { type: 'string', short: 'o' },
  character: { type: 'string' },
  encounter: { type: 'string' },
  creature: { type: 'string' },
  log: { type: 'string' },
  rules: { type: 'boolean' },
  'no-library': { type: 'boolean' },
} as const;

type Values = ReturnType<typeof parseArgs<{ options: typeof options }>>['values'];

function thingOf(db: Database, campaignId: string, values: Values): Exportable {
  const { character, encounter, creature, log } = values;
  if (creature !== undefined)
    return pick(
      'creature',
      creature,
      new LibraryStore(db).outlines().map(({ id, stats }) => [id, stats.name]),
    );
  if (log !== undefined) {
    if (log !== 'full' && log !== 'players') throw new Refusal('--log takes full or players.');
    return { kind: 'log', forPlayers: log === 'players' };
  }
  if (values.rules) return { kind: 'rules' };
  const campaign = () => loadCampaign(db, campaignId).campaign;
  if (character !== undefined)
    return pick(
      'character',
      character,
      rosterOf(campaign()).map((each) => [each.id, nameOf(each)]),
    );
  if (encounter !== undefined)
    return pick(
      'encounter',
      encounter,
      Object.values(campaign().encounters).map(({ id, name }) => [id, name]),
    );
  return { kind: 'campaign', library: !values['no-library'] };
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { out, ...parts } = values;
  const [name] = positionals;
  if (Object.keys(parts).length > 1)
    throw new Refusal(`Give only one of --${Object.keys(parts).join(' and --')}.`);
  if (!out || positionals.length !== (values.creature === undefined ? 1 : 0))
    throw new Refusal(
      'Name one campaign, or a --creature, and a file: woundkeeper export NAME --out FILE',
    );
  await withReader(async (db, file) => {
    if (!db)
      throw new Refusal(
        `There is nothing named “${name ?? values.creature}”: nothing has been saved yet.`,
      );
    const campaignId = name === undefined ? '' : findCampaign(db, name).id;
    const text = await exportText(db, campaignId, thingOf(db, campaignId, values));
    if (out === '-') return void process.stdout.write(text);
    await saveFile(out, text, file);
    console.log(`Saved ${out}`);
  });
}
