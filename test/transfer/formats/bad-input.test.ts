import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import * as v from 'valibot';
import { afterAll, describe, expect, test } from 'vitest';
import { Refusal } from '@shared/refusal';
import { StatBlock } from '@shared/schema/stat-block';
import { readTextFile } from '../../../electron/transfer/formats/common/file';
import { readForeign } from '../../../electron/transfer/formats/read-foreign';
import * as samples from './samples';

const jsonFiles = {
  ...samples.jsonMonsters,
  'D&D Beyond': samples.beyondCharacter,
  'Foundry character': samples.foundryCharacter,
  'Improved Initiative export': samples.improvedInitiativeExport,
};
const textFiles = {
  ...samples.textMonsters,
  'Game Master campaign': samples.gameMasterCampaign,
  'Fight Club character': samples.fightClubCharacter,
  party: samples.partyCsv,
};
const options = { seed: 5, numRuns: Number(process.env.PROPERTY_RUNS ?? 60) };

/** Valid creatures or a refusal, and no fault of ours passed off as the file's. */
async function expectOrderly(text) {
  const found = await readForeign(text).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  if (!found) return;
  for (const { stats, hp = 0 } of [
    ...found.creatures,
    ...found.encounters.flatMap((e) => e.combatants),
  ]) {
    expect(v.parse(StatBlock, stats)).toEqual(stats);
    expect(hp).toBeLessThanOrEqual(stats.maxHp);
  }
  for (const { reason } of found.skipped) expect(reason).not.toMatch(/^It could not be read/);
}

const slotsIn = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[value, key], ...slotsIn(value[key])])
    : [];
const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom(
    null,
    '',
    -1,
    0,
    1e9,
    2.5,
    [],
    {},
    [null],
    '__proto__',
    'constructor',
    '{@',
    '[[/',
    '@prof',
    '9999d9999',
  ),
);

test.each(Object.entries(jsonFiles))('%s with values replaced', (_, file) =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(), oddValue), { minLength: 1, maxLength: 8 }),
      (changes) => {
        const copy = JSON.parse(JSON.stringify(file));
        const slots = slotsIn(copy);
        for (const [at, value] of changes) {
          const [holder, key] = slots[at % slots.length];
          holder[key] = value;
        }
        return expectOrderly(JSON.stringify(copy));
      },
    ),
    options,
  ),
);

const scrap = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 4 }),
  fc.constantFrom('', '\n', '"', ',', '(', '<', '&', ': ', '99999', '-'),
);

test.each(Object.entries(textFiles))('%s with stretches replaced', (_, file) =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(file.length), fc.nat(30), scrap), { minLength: 1, maxLength: 4 }),
      (edits) =>
        expectOrderly(
          edits.reduce(
            (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
            file,
          ),
        ),
    ),
    options,
  ),
);

const half = (text) => text.slice(0, text.length / 2);

test.each([
  ['nothing', ' \n', /is empty/],
  ['half a JSON file', half(JSON.stringify(samples.beyondCharacter)), /cut short/],
  ['half an XML file', half(samples.textMonsters['Fight Club 5e']), /cut short/],
  ['half a quoted cell', 'Name,HP\n"Ann,3', /never closed/],
  ['damaged JSON', '{"a": 1,, "b": 2}', /damaged on line 1 near “.*1,,/],
  ['damaged XML', '<compendium>\n<monster></name></compendium>', /line 2/],
  ['other JSON', '{"name": "left-pad"}', /no creatures in a format/],
  ['an empty bestiary', '{"monster": []}', /5etools file holds no creatures/],
  ['a private character', '{"success": false, "data": null}', /Make the character public/],
  ['a web page', '<!DOCTYPE html><html><br><p>Hello</html>', /not a Fight Club/],
  ['a table without names', 'Nom,HP,AC\nAnn,3,12', /no Name column/],
  ['a letter', 'Dear Ann,\nsee you on Friday.', /No creatures were found/],
  ['deep JSON', '['.repeat(101) + ']'.repeat(101), /100 levels/],
  ['deep XML', `<compendium>${'<a>'.repeat(200)}${'</a>'.repeat(200)}</compendium>`, /100 levels/],
])('%s is refused with its cause', async (_, text, message) => {
  await expect(readForeign(text)).rejects.toThrow(message);
});

test('half a note is skipped as cut short', async () => {
  const found = await readForeign(half(samples.textMonsters['Fantasy Statblocks (fence)']));
  expect(found).toMatchObject({
    creatures: [],
    skipped: [{ name: 'Cinder Newt', reason: expect.stringMatching(/cut short/) }],
  });
});

test('progress is reported up to the total', async () => {
  const steps = [];
  await readForeign(JSON.stringify(Array(120).fill(samples.improvedInitiative)), (...step) =>
    steps.push(step),
  );
  expect(steps).toEqual([
    [50, 120],
    [100, 120],
    [120, 120],
  ]);
});

describe('reading a file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'woundkeeper-'));
  const path = join(folder, 'party.csv');
  afterAll(() => rmSync(folder, { recursive: true }));

  const saved = (bytes) => (writeFileSync(path, bytes), readTextFile(path));

  test('names what is wrong with it', async () => {
    await expect(readTextFile(path)).rejects.toThrow(/does not exist/);
    await expect(readTextFile(folder)).rejects.toThrow(/is not a file/);
    writeFileSync(path, '');
    truncateSync(path, 101 * 1024 * 1024);
    await expect(readTextFile(path)).rejects.toThrow(/larger than 100 MB/);
  });

  test.each([
    ['UTF-8', Buffer.from('Zoë’s,3')],
    ['UTF-8 with a mark', Buffer.from('\ufeffZoë’s,3')],
    ['Windows-1252', Buffer.from('Zo\xeb\x92s,3', 'latin1')],
    ['UTF-16', Buffer.from('\ufeffZoë’s,3', 'utf16le')],
    ['big-endian UTF-16', Buffer.from('\ufeffZoë’s,3', 'utf16le').swap16()],
  ])('decodes %s', async (_, bytes) => expect(await saved(bytes)).toBe('Zoë’s,3'));

  test.each([
    ['%PDF-1.7\n1 0 obj', /is a PDF/],
    ['\xff\xd8\xff\xe0\0\x10JFIF\0', /is a picture/],
    ['SQLite format 3\0\x10\0', /Woundkeeper backup, restore it/],
    ['{\\rtf1\\ansi Ogre}', /word processor/],
    ['Name,HP\n\0\0\0', /damaged/],
  ])('says what %j is', (start, message) =>
    expect(saved(Buffer.from(start, 'latin1'))).rejects.toThrow(message),
  );
});
