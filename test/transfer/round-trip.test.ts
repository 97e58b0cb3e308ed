import { expect, test } from 'vitest';
import { rosterOf } from '@shared/rules/roster';
import { newCampaign } from '../../electron/engine/campaign/campaign';
import { checkCampaign } from '../../electron/transfer/import/references';
import { statBlock } from '../engine/game';
import { randomCommands, randomPlay, unlessRefused } from '../engine/random-play';
import { Computer } from './computer';

const seeds = Array.from({ length: Number(process.env.SEEDS ?? 8) }, (_, index) => index + 1);
const slow = { timeout: 120_000 };

function playAt(computer, seed, count) {
  const next = randomCommands(seed);
  for (let tried = 0; tried < count; tried++)
    unlessRefused(() => computer.current.run(next(computer.campaign)));
  return computer;
}

const played = (seed) =>
  playAt(new Computer().open(newCampaign('Random'), seed), seed, 60 + ((seed * 17) % 200));

test.each(seeds)(
  'every state of random play passes the checks on import (seed %i)',
  slow,
  (seed) => {
    for (const { campaign } of randomPlay(seed, 400))
      expect(() => checkCampaign(campaign, [])).not.toThrow();
  },
);

test.each(seeds)('a campaign comes back byte for byte (seed %i)', slow, async (seed) => {
  const here = played(seed);
  here.addToLibrary([statBlock('Twin'), statBlock('Twin', { ac: 3 }), statBlock('Twin')]);
  here.current.undo();
  const text = await here.export();
  const there = new Computer();
  await there.import(text);
  expect(there.campaign).toEqual(here.campaign);
  expect(there.current.log(Infinity)).toEqual(here.current.log(Infinity));
  expect(await there.export()).toBe(text);
});

test.each(seeds)('characters and encounters come back the same (seed %i)', slow, async (seed) => {
  const here = played(seed);
  const things = [
    ...rosterOf(here.campaign).map(({ id }) => ({ kind: 'character', id })),
    ...Object.keys(here.campaign.encounters).map((id) => ({ kind: 'encounter', id })),
  ];
  expect(things.length).toBeGreaterThan(0);
  const there = new Computer();
  for (const { kind, id } of things) {
    const text = await here.export({ kind, id });
    there.open({ ...newCampaign('There'), rules: here.campaign.rules });
    await there.import(text);
    const [arrived] = Object.keys(
      there.campaign[kind === 'character' ? 'creatures' : 'encounters'],
    );
    expect(JSON.parse(await there.export({ kind, id: arrived }))).toEqual(JSON.parse(text));
  }
});

test.each(seeds)(
  'any encounter fits into any campaign, and one undo removes it (seed %i)',
  slow,
  async (seed) => {
    const [here, there] = [played(seed), played(seed + 100)];
    const choices = ['add', 'update', 'skip'];
    let turn = seed;
    for (const id of Object.keys(here.campaign.encounters)) {
      const before = there.campaign;
      const text = await here.export({ kind: 'encounter', id });
      await there.import(text, ({ group }) => (group === 'party' ? choices[turn++ % 3] : 'add'));
      checkCampaign(there.campaign, []);
      there.current.undo();
      expect(there.campaign).toEqual(before);
      there.current.redo();
      checkCampaign(playAt(there, seed, 30).campaign, []);
    }
  },
);
