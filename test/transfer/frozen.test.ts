import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openQuestions } from '@shared/rules/questions';
import { runningFightOf } from '@shared/rules/roster';
import { findCampaign } from '../../electron/store/campaigns';
import { Table } from '../../electron/campaign/open-campaign';
import { readParcel } from '../../electron/transfer/import/read';
import { Desk } from './computer';

// These files are what users have on their disks. Never edit them: add a migration.
const path = (name) => `${import.meta.dirname}/fixtures/format-1/${name}`;
const frozen = (kind) => readFileSync(path(`${kind}.json`), 'utf8');

/** A later format may add to what was there, and lose none of it. */
async function expectWhole(desk) {
  const { version, ...content } = JSON.parse(frozen('campaign'));
  expect(JSON.parse(await desk.export())).toMatchObject(content);

  const zoe = desk.named('Zoë');
  expect(zoe.hp).toBe(26);
  expect(zoe.injuries[0]).toMatchObject({ place: { locationId: 'tail' }, severity: 3 });
  expect(zoe.chartInjuries[0].complicated).toBe(true);
  expect(Object.values(desk.campaign.history)[0].scar).toBe('A notch in one horn');
  expect(
    Object.values(desk.campaign.history)
      .map(({ name }) => name)
      .slice(2),
  ).toEqual(['Injured Leg (complicated)', 'Injury']);
  expect(desk.library.map(({ name }) => name)).toEqual(['Salt Wight', 'Ferryman Ødegård']);

  const { activeId } = runningFightOf(desk.campaign);
  const question = openQuestions(desk.campaign.questions).find(({ kind }) => kind === 'location');
  desk.table.run({
    type: 'answer',
    questionId: question.id,
    answer: { place: { locationId: 'tail' } },
  });
  expect(desk.named('Zoë').injuries[1].place.locationId).toBe('tail');
  desk.table.run({ type: 'nextTurn' });
  expect(runningFightOf(desk.campaign).activeId).not.toBe(activeId);
}

test('the export of format 1 opens whole, and its fight goes on', async () => {
  const desk = new Desk();
  await desk.import(frozen('campaign'));
  await expectWhole(desk);
});

test('the database of format 1 opens whole, and its fight goes on', async () => {
  const desk = new Desk((file) => copyFileSync(path('woundkeeper.sqlite'), file));
  desk.table = new Table(desk.db, findCampaign(desk.db, 'The Salt Road').id);
  await expectWhole(desk);
});

test.each(['campaign', 'character', 'encounter', 'creature'])(
  'no field of a %s file of format 1 is skipped',
  async (kind) => {
    const { skipped, format } = await readParcel(frozen(kind));
    expect({ skipped, format }).toEqual({ skipped: [], format: `Woundkeeper ${kind}` });
  },
);
