import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { books } from '@shared/tables/books';
import { serviceAddress } from '../../electron/transfer/books/address';
import { usualLimits } from '../../electron/transfer/books/connection';
import { downloadBook } from '../../electron/transfer/books/download';
import { creature, crowd, mishaps, spell, StandIn } from './stand-in';

let service;
let progress;
beforeEach(async () => {
  progress = [];
  service = await StandIn.start({ 'srd-2024': { creatures: crowd(120), spells: [spell('Soup')] } });
});
afterEach(() => service.stop());

const download = (limits = {}, signal = new AbortController().signal) =>
  downloadBook(
    books[0],
    new URL(service.url),
    { signal, onProgress: (now) => progress.push(now) },
    { ...usualLimits, waits: [1, 1, 1], ...limits },
  );
const always = (mishap) => void (service.mishaps = Array(10).fill(mishap));
const page = (more) => mishaps.body({ count: 1, next: null, results: [creature('Imp')], ...more });

test('a book comes page by page, with its credits and spells', async () => {
  service.books['srd-2024'].creatures.push(creature('Giant', { armor_class: 500 }));
  service.books['srd-2024'].spells = [
    spell('Soup', {
      casting_time: 'bonus-action',
      concentration: true,
      duration: '1 minute',
      material: true,
      material_specified: 'A spoon.',
      desc: 'It is **hot**.\n- One bowl',
      higher_level: 'More soup.',
    }),
  ];
  const { copy, monsters, spells } = await download();
  expect(copy).toMatchObject({
    publisher: 'Marsh Press',
    licence: 'Creative Commons Attribution 4.0',
    monsters: 120,
    skipped: [{ name: 'Giant', reason: expect.stringContaining('armor class') }],
  });
  expect(monsters[119].stats).toMatchObject({
    name: 'Bog Imp 120',
    source: 'SRD 5.2',
    maxHp: 21,
    immunities: [{ type: 'acid' }],
  });
  expect(spells).toEqual([
    {
      name: 'Soup',
      level: 3,
      school: 'evocation',
      castingTime: '1 bonus action',
      range: '90 feet',
      components: 'V, M (a spoon)',
      duration: 'Concentration, up to 1 minute',
      ritual: false,
      classes: ['Wizard'],
      text: 'It is hot.\n- One bowl\nAt Higher Levels. More soup.',
    },
  ]);
  expect(progress.map(({ done, what }) => `${done} ${what}`)).toEqual([
    '50 monsters',
    '100 monsters',
    '121 monsters',
    '1 spells',
  ]);
});

test('passing faults are tried again', async () => {
  const { status, breakOff, body } = mishaps;
  service.mishaps = [status(500), status(429), null, breakOff, body('{"results": [')];
  expect((await download()).monsters).toHaveLength(120);
  expect(progress.filter(({ setback }) => setback)).toHaveLength(4);
});

test('Retry-After is waited out', async () => {
  const times = [];
  const note = (mishap) => (response) => (times.push(performance.now()), mishap(response));
  service.mishaps = [note(mishaps.status(429, { 'retry-after': '1' })), note(page({}))];
  await download();
  expect(times[1] - times[0]).toBeGreaterThan(990);
});

const inAnHour = () => new Date(Date.now() + 3_600_000).toUTCString();

test.each([
  ['500', mishaps.status(500), /fault of its own \(error 500\)/, 4],
  ['429', mishaps.status(429), /too busy/, 4],
  ['a long wait', mishaps.status(429, { 'retry-after': '600' }), /in 10 minutes/, 1],
  ['a wait until a date', mishaps.status(503, { 'retry-after': inAnHour() }), /in 60 minutes/, 1],
  ['403', mishaps.status(403), /refused the request/, 1],
  ['a web page', mishaps.body('<!doctype html><p>Sign in'), /web page/, 1],
  ['a broken line', mishaps.breakOff, /broke off/, 4],
  ['other JSON', mishaps.body({ detail: 'Hello' }), /form that this version cannot read/, 1],
  ['too few', page({ count: 9 }), /only 1 of the book’s 9 monsters/, 1],
  ['none', page({ count: 0, results: [] }), /no monster/, 1],
  [
    'another book',
    page({ results: [creature('Imp', { document: { key: 'tob' } })] }),
    /another book/,
    1,
  ],
  ['endless pages', page({ next: '?page=2' }), /never ends/, 2],
  ['endless redirects', mishaps.status(302, { location: '?again' }), /in a circle/, 6],
  ['too much', mishaps.body(' '.repeat(9 * 2 ** 20)), /far more/, 1],
])('%s fails with its cause', async (_, mishap, cause, tries) => {
  always(mishap);
  await expect(download()).rejects.toThrow(cause);
  expect(service.mishaps).toHaveLength(10 - tries);
});

test.each(['silence', 'stall'])('%s times out', async (mishap) => {
  always(mishaps[mishap]);
  await expect(download({ silence: 200, waits: [1] })).rejects.toThrow(/took too long/);
});

test('neither a redirect nor a next link leaves the service', async () => {
  const other = await StandIn.start(service.books);
  onTestFinished(() => other.stop());
  const elsewhere = `${other.url}creatures/?document__key=srd-2024`;
  for (const link of [elsewhere, elsewhere.replace('http:', '')])
    for (const mishap of [mishaps.status(307, { location: link }), page({ next: link })]) {
      service.mishaps = [mishap];
      await expect(download()).rejects.toThrow(/another address/);
    }
  expect(other.requests).toEqual([]);

  service.mishaps = [mishaps.status(301, { location: '/v2/creatures/?document__key=srd-2024' })];
  expect((await download()).monsters).toHaveLength(120);
});

test('with no connection it says how to import a file', async () => {
  service.stop();
  await expect(download()).rejects.toThrow(/could not be reached.*Import/);
});

test('cancelling ends a request and a wait', async () => {
  for (const mishap of [mishaps.stall, mishaps.status(429, { 'retry-after': '50' })]) {
    const control = new AbortController();
    service.mishaps = [(response) => (mishap(response), setTimeout(() => control.abort(), 20))];
    await expect(download({}, control.signal)).rejects.toMatchObject({ name: 'AbortError' });
  }
});

test('a stand-in must be on this computer', () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('WOUNDKEEPER_BOOKS_URL', service.url);
  expect(serviceAddress().href).toBe(service.url);
  vi.stubEnv('WOUNDKEEPER_BOOKS_URL', '');
  expect(serviceAddress).toThrow(/127.0.0.1/);
});
