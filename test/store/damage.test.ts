import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { alike } from '@shared/patch';
import { repair } from '../../electron/backups/repair/repair';
import { takeBackup } from '../../electron/backups/take';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { newCampaign } from '../../electron/engine/campaign/campaign';
import { insertCampaign, listCampaigns, loadCampaign } from '../../electron/store/campaigns';
import { closing, openReadOnly } from '../../electron/store/database';
import { unlessDamaged } from '../../electron/store/faults';
import { partsOf } from '../../electron/store/files';
import { readLog } from '../../electron/store/journal';
import { LibraryStore, newEntry } from '../../electron/store/library';
import { NewerDatabase } from '../../electron/store/migrations';
import { verify } from '../../electron/store/verify';
import { seededDice, statBlock } from '../engine/game';
import { Data } from './data';
import { moves } from './moves';

const rounds = Number(process.env.WOUNDKEEPER_DAMAGE_ROUNDS ?? 100);

/** All that an export would hold, by name. */
function everythingIn(db) {
  const campaigns = listCampaigns(db).map(({ id }) => {
    const { campaign, step } = loadCampaign(db, id);
    return [campaign.name, { campaign, log: readLog(db, id, step) }];
  });
  const library = new LibraryStore(db).all().map(({ stats }) => [stats.name, stats]);
  return { campaigns: Object.fromEntries(campaigns), library: Object.fromEntries(library) };
}

/** Since the backup there has been play, undo, a new campaign, and new and edited stat blocks. */
function playedOn() {
  const data = new Data();
  const library = new LibraryStore(data.db);
  const block = (name, notes = name) => newEntry(statBlock(name, { notes: notes.repeat(300) }));
  const [hag, eel] = [block('Hag'), block('Eel')];
  library.saveAll([hag, eel]);
  takeBackup(data.db, 'fight');
  library.saveAll([{ ...block('Eel', 'Slippery. '), id: eel.id }, block('Wisp')]);
  const move = moves(data.db, data.fen, 3);
  for (let n = 0; n < 25; n++) move();
  data.play(data.moor, 10);
  const late = new OpenCampaign(data.db, insertCampaign(data.db, newCampaign('Late')));
  late.run({ type: 'addCreatures', stats: statBlock('Newcomer') });
  const truth = everythingIn(data.db);
  data.db.close();
  return { data, truth, sound: readFileSync(data.file) };
}

function expectAllLossesNamed(truth, now, { kept, restored, losses }, where) {
  const lossOf = (subject) => losses.find((loss) => loss.startsWith(`${subject}: `)) ?? '';
  for (const [name, { campaign, log }] of Object.entries(truth.campaigns)) {
    // The backup and the undo steps make every record of these two again.
    if (name !== 'Late') expect(kept, where).toContain(name);
    const found = now.campaigns[name];
    if (!found) expect(losses.join(), where).toMatch(/Late|name is lost/);
    else {
      expect(alike(found.campaign, campaign), `${where}: ${name} ${losses}`).toBe(
        kept.includes(name),
      );
      expect(/\blog\b/.test(lossOf(name)), `${where}: ${name} ${losses}`).toBe(
        !alike(found.log, log),
      );
      if (!kept.includes(name)) expect(lossOf(name), where).toContain('could not be recovered');
    }
  }
  expect(restored, where).toEqual([]);
  for (const [name, stats] of Object.entries(truth.library))
    expect(lossOf('Library').includes(name), `${where}: ${name}`).toBe(
      !alike(now.library[name], stats),
    );
}

const sector = (bytes, roll, size) => (roll(bytes.length / size) - 1) * size;
const fill = (size, content) => (bytes, roll) => {
  const at = sector(bytes, roll, size);
  bytes.fill(content(roll), at, at + size);
};
const noise = (roll) => Buffer.from(Array.from({ length: 512 }, () => roll(256) - 1));
const flip = (bytes, roll, at) => void (bytes[at] ^= 1 << (roll(8) - 1));

test.each([
  ['a flipped bit', (bytes, roll) => flip(bytes, roll, roll(bytes.length) - 1)],
  [
    'a flipped bit at the head of a page',
    (bytes, roll) => flip(bytes, roll, sector(bytes, roll, 4096) + roll(24) - 1),
  ],
  ['a sector of noise', fill(512, noise)],
  ['a zeroed page', fill(4096, () => 0)],
])(
  '%s changes nothing in silence, and a repair names exactly what it cost',
  { timeout: 1000 * rounds },
  (kind, harm) => {
    const { data, truth, sound } = playedOn();
    const roll = seededDice(kind.length);
    const read = (work) => unlessDamaged(() => closing(openReadOnly(data.file), work));
    const tally = { harmless: 0, repairedWhole: 0, withNamedLoss: 0 };
    for (let round = 1; round <= rounds; round++) {
      const where = `${kind}, round ${round}`;
      const bytes = Buffer.from(sound);
      harm(bytes, roll);
      for (const part of partsOf(data.file)) rmSync(part);
      writeFileSync(data.file, bytes);
      // A flip in the format's number reads as a newer format, which is refused by name.
      if (
        bytes.readInt32BE(60) > sound.readInt32BE(60) &&
        bytes.toString('latin1', 0, 6) === 'SQLite'
      ) {
        expect(() => read(verify)).toThrow(NewerDatabase);
        continue;
      }
      const seen = read(everythingIn);
      if (seen) expect(isDeepStrictEqual(seen, truth), where).toBe(true);
      if (read((db) => (verify(db), true))) {
        expect(seen, where).toBeDefined();
        tally.harmless++;
        continue;
      }
      const report = repair(data.file, null);
      rmSync(join(data.folder, 'damaged'), { recursive: true });
      expectAllLossesNamed(truth, read(everythingIn), report, where);
      tally[report.losses.length ? 'withNamedLoss' : 'repairedWhole']++;
    }
    expect(tally.repairedWhole).toBeGreaterThan(rounds / 10);
    if (process.env.WOUNDKEEPER_DAMAGE_ROUNDS) console.log(kind, tally);
  },
);
