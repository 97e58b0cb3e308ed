import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { injuriesOf } from '@shared/rules/injuries/injuries-of';
import { openQuestions } from '@shared/rules/questions';
import { runningFightOf } from '@shared/rules/roster';
import { findCampaign } from '../../electron/store/campaigns';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { readImportable } from '../../electron/transfer/import/read';
import { expectAllHeld } from '../store/held';
import { Computer } from './computer';

// These files are what users have on their disks. Never edit them: extend shared/upgrades.
const path = (name, format = 1) => `${import.meta.dirname}/fixtures/format-${format}/${name}`;
const frozen = (kind, format = 1) => readFileSync(path(`${kind}.json`, format), 'utf8');

/** A later format may add to what was there, and lose none of it. */
async function expectWhole(computer) {
  expectAllHeld(JSON.parse(await computer.export()), JSON.parse(frozen('campaign')));

  const zoe = computer.named('Zoë');
  expect(zoe.hp).toBe(26);
  expect(zoe.injuries[0]).toMatchObject({ place: { locationId: 'tail' }, severity: 3 });
  expect(injuriesOf(zoe, computer.campaign.rules).at(-1)).toMatchObject({
    name: 'Injured Leg (complicated)',
    effects: ['Disadvantage on Dex checks and saves; −15 ft speed'],
    mends: 'Ends with treatment in a town.',
  });
  expect(Object.values(computer.campaign.history)[0].scar).toBe('A notch in one horn');
  expect(
    Object.values(computer.campaign.history)
      .map(({ name }) => name)
      .slice(2),
  ).toEqual(['Injured Leg (complicated)', 'Injury']);
  expect(computer.library.map(({ name }) => name)).toEqual(['Salt Wight', 'Ferryman Ødegård']);

  const { activeId } = runningFightOf(computer.campaign);
  const question = openQuestions(computer.campaign.questions).find(
    ({ kind }) => kind === 'location',
  );
  computer.current.run({
    type: 'answer',
    questionId: question.id,
    answer: { place: { locationId: 'tail' } },
  });
  expect(computer.named('Zoë').injuries[1].place.locationId).toBe('tail');
  computer.current.run({ type: 'nextTurn' });
  expect(runningFightOf(computer.campaign).activeId).not.toBe(activeId);
}

test('the export of format 1 opens whole, and its fight goes on', async () => {
  const computer = new Computer();
  await computer.import(frozen('campaign'));
  await expectWhole(computer);
});

test('the database of format 1 opens whole, and its fight goes on', async () => {
  const computer = new Computer((file) => copyFileSync(path('woundkeeper.sqlite'), file));
  computer.current = new OpenCampaign(computer.db, findCampaign(computer.db, 'The Salt Road').id);
  await expectWhole(computer);
});

test('the export and the database of format 2 open whole, and their fight goes on', async () => {
  const imported = new Computer();
  await imported.import(frozen('campaign', 2));
  const stored = new Computer((file) => copyFileSync(path('woundkeeper.sqlite', 2), file));
  stored.current = new OpenCampaign(stored.db, findCampaign(stored.db, 'The Salt Road').id);
  for (const computer of [imported, stored]) {
    expectAllHeld(JSON.parse(await computer.export()), JSON.parse(frozen('campaign', 2)));
    const { activeId, round } = runningFightOf(computer.campaign);
    computer.current.run({ type: 'nextTurn' });
    expect(runningFightOf(computer.campaign)).not.toMatchObject({ activeId, round });
  }
});

const kinds = ['campaign', 'character', 'encounter', 'creature'];

test.each([...kinds.map((kind) => [kind, 1]), ...[...kinds, 'rules'].map((kind) => [kind, 2])])(
  'no field of a %s file of format %i is skipped',
  async (kind, version) => {
    const { skipped, format } = await readImportable(frozen(kind, version));
    expect({ skipped, format }).toEqual({ skipped: [], format: `Woundkeeper ${kind}` });
  },
);
