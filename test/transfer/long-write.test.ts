import { expect, test } from 'vitest';
import { newCampaign } from '../../electron/engine/campaign/campaign';
import { lastPlayedId, listCampaigns, loadCampaign, stepOf } from '../../electron/store/campaigns';
import { verify } from '../../electron/store/verify';
import { readLog } from '../../electron/store/journal';
import { LibraryStore, newEntry } from '../../electron/store/library';
import { LibraryWrite } from '../../electron/transfer/import/library-write';
import { addCampaignInSlices } from '../../electron/transfer/import/long-write';
import { play } from '../../electron/engine/core/play';
import { statBlock } from '../engine/game';
import { Computer } from './computer';

const blocks = Array.from({ length: 350 }, (_, n) =>
  statBlock(`Imp ${n}`, { notes: 'x'.repeat(1500) }),
);

test('a campaign shows only once all of its log is in', async () => {
  const { db } = new Computer();
  const log = Array.from({ length: 2500 }, (_, n) => ({
    step: n + 1,
    at: 0,
    clock: 0,
    entries: [],
  }));
  const adding = addCampaignInSlices(() => db, { campaign: newCampaign('Long'), log });
  expect(lastPlayedId(db)).toBeUndefined();
  const { id } = await adding;
  expect([lastPlayedId(db), stepOf(db, id)]).toEqual([id, 2500]);
  expect(readLog(db, id, 2500).reverse()).toEqual(log);
});

function crowded() {
  const commands = [
    { type: 'createEncounter' },
    { type: 'addCreatures', stats: statBlock('Imp', { kind: 'monster' }), count: 250 },
  ];
  return commands.reduce(
    (now, command) => play(now, command, () => 1).campaign,
    newCampaign('Big'),
  );
}

test('a campaign written in slices is the same campaign, under a free name', async () => {
  const { db } = new Computer();
  const campaign = crowded();
  for (const name of ['Big', 'Big (2)']) {
    const added = await addCampaignInSlices(() => db, { campaign, log: [] });
    const stored = loadCampaign(db, added.id).campaign;
    expect([added.name, stored]).toEqual([name, { ...campaign, name }]);
    expect(Object.keys(stored.creatures)).toEqual(Object.keys(campaign.creatures));
  }
  verify(db);
});

test('a campaign that is cut short stays deleted, and says so in its name', async () => {
  const { db } = new Computer();
  let commits = 0;
  const failing = () => {
    if (++commits > 2) throw new Error('The disk is gone');
    return db;
  };
  await expect(addCampaignInSlices(failing, { campaign: crowded(), log: [] })).rejects.toThrow(
    'gone',
  );
  expect(listCampaigns(db)).toMatchObject([
    { name: 'Big (import cut short)', deletedAt: expect.any(Number) },
  ]);
  verify(db);
});

test('stat blocks are written in slices, and all but the edited ones can be taken back', async () => {
  const computer = new Computer();
  const store = new LibraryStore(computer.db);
  const old = newEntry(statBlock('Ogre'));
  store.saveAll([old]);
  const entries = [{ ...old, stats: statBlock('Ogre', { ac: 3 }) }, ...blocks.map(newEntry)];

  const write = new LibraryWrite(() => computer.db);
  const saving = write.save(entries);
  expect(computer.library.length).toBeLessThan(351);
  await saving;
  expect(computer.library).toEqual(entries.map(({ stats }) => stats));

  const edited = { ...entries[9], stats: statBlock('Mine now') };
  store.saveAll([edited]);
  expect(await write.takeBack()).toMatchObject({ restored: [old], spared: 1 });
  expect(computer.library).toEqual([old.stats, edited.stats]);
});
