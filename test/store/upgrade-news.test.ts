import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { lastPlayedId } from '../../electron/store/campaigns';
import { Computer } from '../transfer/computer';
import { snapshotOf } from '../open-campaign/snapshot';

const news = 'Saving throws were assumed.';
vi.mock('@shared/upgrades/format-2', async (original) => {
  const { toFormat2 } = await original();
  return { toFormat2: { ...toFormat2, news: () => [news] } };
});

const frozen = (name) => `${import.meta.dirname}/../transfer/fixtures/format-1/${name}`;

function timesTold({ current }) {
  const { campaign, log } = snapshotOf(current);
  const lists = [campaign.notices, log.flatMap(({ entries }) => entries)];
  return lists.map((list) => list.filter(({ text }) => text === news).length);
}

test('an upgrade’s news is shown and logged once, from a database and from a file', async () => {
  const upgraded = new Computer((file) => copyFileSync(frozen('woundkeeper.sqlite'), file));
  upgraded.current = new OpenCampaign(upgraded.db, lastPlayedId(upgraded.db));
  const [imported, importedAgain] = [new Computer(), new Computer()];
  await imported.import(readFileSync(frozen('campaign.json'), 'utf8'));
  await importedAgain.import(await imported.export());
  for (const computer of [upgraded, imported, importedAgain])
    expect(timesTold(computer)).toEqual([1, 1]);
});
