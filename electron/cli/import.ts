import { parseArgs } from 'node:util';
import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import type { Choice, PreviewRow } from '@shared/ipc/transfer';
import { Refusal } from '@shared/refusal';
import { Name } from '@shared/schema/basics';
import { takeBackup } from '../backups/take';
import { dataFolder } from '../store/data-folder';
import { readSettings } from '../shell/settings-file';
import { findCampaign, unusedName } from '../store/campaigns';
import { closing, databaseFile, openDatabase } from '../store/database';
import { OpenCampaign } from '../campaign/open-campaign';
import { campaignNameFor, writeImport, importResultText } from '../transfer/import/write-import';
import { readTextFile } from '../transfer/formats/common/file';
import { planImport, rowsOf } from '../transfer/import/plan';
import { readImportable } from '../transfer/import/read';
import { compareWithLibrary } from '../transfer/import/library-clashes';
import { nothingRead, printRemarks } from './file-remarks';

const options = { campaign: { type: 'string' }, update: { type: 'boolean' } } as const;

/** The campaign of that name, or else the name for a new one. */
const destination = (db: Database, name: string): OpenCampaign | string =>
  unusedName(db, name) === name ? name : new OpenCampaign(db, findCampaign(db, name).id);

/** With no preview to look at, nothing is updated unless that was asked for. */
function choiceFor({ group, update, suggested }: PreviewRow, updating = false): Choice {
  const isAnother = group === 'library' && suggested === 'add';
  if (update?.changes.length && updating && !isAnother) return 'update';
  return suggested === 'update' ? 'add' : suggested;
}

function remark(row: PreviewRow, choice: Choice = 'skip'): void {
  const { name, assumed, unread, clash, update, suggested } = row;
  const outcomes = {
    add:
      suggested === 'update' ? 'here already, so this is a copy. --update updates instead' : clash,
    update: update?.changes.join('; '),
    skip: 'here already, and left as is',
  };
  const outcome = update ? outcomes[choice] : clash;
  if (outcome) console.error(`${name}: ${outcome}.`);
  if (assumed.length && choice === 'add') console.error(`${name}: assumed ${assumed.join(', ')}.`);
  if (unread.length && choice !== 'skip')
    console.error(`${name}: did not understand ${unread.join(', ')}.`);
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [path, ...extra] = positionals;
  if (!path || extra.length) throw new Refusal('Name one file: woundkeeper import FILE');
  const name = values.campaign?.trim();
  if (name !== undefined && !v.is(Name, name))
    throw new Refusal('--campaign takes a name of 1 to 200 characters.');

  // Read first, so that the store is held only for the writing.
  const read = await readImportable(await readTextFile(path));
  printRemarks(read);
  if (values.update && !name && !read.library.length)
    throw new Refusal('--update needs --campaign NAME.');
  if (read.whole && name) read.whole.campaign.name = name;

  const { backupFolder } = readSettings();
  const beforeUpgrade = (db: Database) => takeBackup(db, 'migration', backupFolder);
  closing(openDatabase(databaseFile(dataFolder()), { beforeUpgrade }), (db) => {
    const importable = compareWithLibrary(read, db);
    const into = name && !read.whole ? destination(db, name) : campaignNameFor(path);
    const campaign = typeof into === 'string' ? null : into.campaign;
    const rows = rowsOf(importable, campaign);
    if (!rows.length) throw nothingRead();
    const choices = rows.map((row) => choiceFor(row, values.update));
    if (choices.every((choice) => choice === 'skip'))
      return console.log('Everything in the file is here already.');
    const plan = planImport(importable, campaign, choices);
    const { copyFault } = takeBackup(db, 'import', backupFolder);
    if (copyFault) console.error(copyFault);
    const imported = writeImport(db, plan, into);
    rows.forEach((row, index) => remark(row, choices[index]));
    console.log(importResultText(plan, imported));
  });
}
