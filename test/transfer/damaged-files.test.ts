import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '@shared/refusal';
import { newCampaign } from '../../electron/engine/campaign/campaign';
import { play } from '../../electron/engine/core/play';
import { planImport, rowsOf } from '../../electron/transfer/import/plan';
import { readImportable } from '../../electron/transfer/import/read';
import { checkCampaign } from '../../electron/transfer/import/references';
import { seededDice } from '../engine/game';
import { randomPlay, unlessRefused } from '../engine/random-play';

const frozen = (kind) =>
  readFileSync(`${import.meta.dirname}/fixtures/format-1/${kind}.json`, 'utf8');

function edited(edit, kind = 'campaign') {
  const file = JSON.parse(frozen(kind));
  const { campaign } = file;
  const creatures = Object.values(campaign?.creatures ?? {});
  const fight = campaign?.encounters[campaign.openEncounterId];
  edit({ file, campaign, fight, zoe: creatures.find(({ stats }) => stats.name === 'Zoë') });
  return JSON.stringify(file);
}

test.each([
  [
    /newer Woundkeeper \(file format 3/,
    ({ file }) => Object.assign(file, { version: 3, kind: 'realm' }),
  ],
  [/version is missing/, ({ file }) => delete file.version],
  [/kind must be one of .*campaign/, ({ file }) => (file.kind = 'realm')],
  [/campaign\.creatures\..*\.hp must be at least 0, not −1/, ({ zoe }) => (zoe.hp = -1)],
  [/is filed under/, ({ zoe }) => (zoe.id = 'c1.99')],
  [/“nobody”, which is not a creature/, ({ fight }) => fight.order.push('nobody')],
  [/repeats/, ({ fight }) => fight.order.push(fight.order[0])],
  [/Zoë is in the order .* no seat/, ({ zoe }) => (zoe.seats = {})],
  [
    /Zoë has a seat in “elsewhere”/,
    ({ zoe, fight }) => (zoe.seats.elsewhere = zoe.seats[fight.id]),
  ],
  [/has not reached/, ({ zoe, fight }) => (zoe.seats[fight.id].lastRound = 1e9)],
  [/belongs to nobody/, ({ fight }) => (fight.activeId = 'nobody')],
  [
    /is running, but/,
    ({ campaign }) => Object.values(campaign.encounters).forEach((e) => (e.status = 'running')),
  ],
  [/open encounter is missing/, ({ campaign }) => (campaign.openEncounterId = 'gone')],
  [
    /about a creature that is not there/,
    ({ campaign }) => (campaign.questions[0].creatureId = 'gone'),
  ],
  [/“tail”, which is not a location/, ({ campaign }) => campaign.rules.locations.pop()],
  [/two injuries have the id/, ({ zoe }) => zoe.injuries.push(zoe.injuries[0])],
  [/serial must be at least/, ({ campaign }) => (campaign.serial = 3)],
  [/log is out of order/, ({ file }) => file.log.reverse()],
])('refuses with %s', async (message, edit) => {
  await expect(readImportable(edited(edit))).rejects.toThrow(message);
});

test('a file that is cut short says so', async () => {
  await expect(readImportable(frozen('campaign').slice(0, 9000))).rejects.toThrow(/cut short/);
});

test('unknown fields are listed as skipped', async () => {
  const { skipped } = await readImportable(
    edited(({ file }) => {
      file.$schema = 'woundkeeper.schema.json';
      file.campaign.weather = 'rain';
      file.library[1].abilities.luck = 18;
    }),
  );
  expect(skipped.map(({ name }) => name)).toEqual([
    'the field campaign.weather',
    'the field library.1.abilities.luck',
  ]);
});

test('a byte-order mark and CRLF change nothing', async () => {
  const text = frozen('campaign');
  expect(await readImportable(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(
    await readImportable(text),
  );
});

test('a code fence changes nothing', async () => {
  const text = frozen('character');
  expect(await readImportable(`\`\`\`json\n${text}\`\`\`\n`)).toEqual(await readImportable(text));
});

test('the party keeps its order when a tool has shuffled the keys', async () => {
  const shuffled = edited(({ campaign }) => {
    campaign.creatures = Object.fromEntries(Object.entries(campaign.creatures).reverse());
  });
  const orderIn = async (text) =>
    Object.keys((await readImportable(text)).whole.campaign.creatures);
  expect(await orderIn(shuffled)).toEqual(
    Object.keys(JSON.parse(frozen('campaign')).campaign.creatures),
  );
});

/** Every [holder, key] in a file, but for the inside of stat blocks, which would swamp the rest. */
const slotsOf = (node) =>
  Object.entries(node).flatMap(([key, value]) => [
    [node, key],
    ...(value && typeof value === 'object' && !['stats', 'log', 'library', 'effects'].includes(key)
      ? slotsOf(value)
      : []),
  ]);

const oddities = [
  null,
  0,
  1,
  2,
  -1,
  1e15,
  '',
  'prototype',
  'running',
  'ended',
  'prepared',
  true,
  [],
  {},
];

function mangle(file, [where, how, which]) {
  const slots = slotsOf(file);
  const [holder, key] = slots[where % slots.length];
  const alike = slots
    .map(([other, k]) => other[k])
    .filter((value) => typeof value === typeof holder[key]);
  if (how === 'remove' && Array.isArray(holder)) holder.splice(Number(key), 1);
  else if (how === 'remove') delete holder[key];
  else
    holder[key] = structuredClone(
      how === 'odd' ? oddities[which % oddities.length] : alike[which % alike.length],
    );
}

test.each(['campaign', 'encounter', 'character'])(
  'a mangled %s is refused, or can be played on',
  { timeout: 120_000 },
  async (kind) => {
    const edits = fc.array(
      fc.tuple(fc.noBias(fc.nat()), fc.constantFrom('remove', 'odd', 'swap', 'swap'), fc.nat()),
      { minLength: 1, maxLength: 2 },
    );
    const seen = { refused: 0, played: 0 };
    const property = fc.asyncProperty(edits, fc.nat(), async (list, seed) => {
      const text = edited(({ file }) => list.forEach((edit) => mangle(file, edit)), kind);
      const importable = await readImportable(text).catch(
        (error) => (expect(error).toBeInstanceOf(Refusal), null),
      );
      if (!importable) return void seen.refused++;
      const unpacked = { ...importable, library: [] };
      const order = unlessRefused(() =>
        planImport(
          unpacked,
          null,
          rowsOf(unpacked, null).map(() => 'add'),
        ),
      );
      if (!order) return void seen.refused++;
      const from =
        order.whole?.campaign ?? play(newCampaign('New'), order.command, seededDice(seed)).campaign;
      for (const { campaign } of randomPlay(seed, 25, { from })) checkCampaign(campaign, []);
      seen.played++;
    });
    await fc.assert(property, { seed: 6, numRuns: Number(process.env.RUNS ?? 120) });
    expect(Math.min(seen.refused, seen.played)).toBeGreaterThan(10);
  },
);
