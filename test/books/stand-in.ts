import { once } from 'node:events';
import { createServer } from 'node:http';

// Open5e's second API, on loopback, with made-up creatures.

/** For every run of the app. Nothing can listen on port 0, so no test reaches any service. */
export const withoutOpen5e = { WOUNDKEEPER_BOOKS_URL: 'http://127.0.0.1:0/' };

const documentOf = (key) => ({
  key,
  name: `Book ${key}`,
  publisher: { name: 'Marsh Press' },
  licenses: [{ name: 'Creative Commons Attribution 4.0' }],
});

export const creature = (name, more = {}) => ({
  key: name.toLowerCase().replaceAll(' ', '-'),
  name,
  size: { key: 'small', name: 'Small' },
  type: { key: 'fey', name: 'Fey' },
  armor_class: 13,
  hit_points: 21,
  hit_dice: '6d6',
  challenge_rating: 0.5,
  speed: { unit: 'feet', walk: 30 },
  ability_scores: {
    strength: 8,
    dexterity: 14,
    constitution: 10,
    intelligence: 9,
    wisdom: 9,
    charisma: 9,
  },
  resistances_and_immunities: {
    damage_immunities: [{ key: 'acid', name: 'Acid' }],
    damage_immunities_display: 'acid',
  },
  actions: [
    {
      action_type: 'ACTION',
      name: 'Ladle',
      desc: 'Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Bludgeoning damage.',
    },
  ],
  ...more,
});

export const spell = (name, more = {}) => ({
  key: name.toLowerCase(),
  name,
  level: 3,
  school: { key: 'evocation', name: 'Evocation' },
  casting_time: 'action',
  range_text: '90 feet',
  verbal: true,
  duration: 'instantaneous',
  classes: [{ name: 'Wizard' }],
  desc: 'Warm soup rains down.',
  ...more,
});

export const crowd = (count) =>
  Array.from({ length: count }, (_, i) => creature(`Bog Imp ${i + 1}`));

/** Ways to answer one request badly. */
export const mishaps = {
  status: (code, headers?) => (response) => response.writeHead(code, headers).end(),
  body: (text) => (response) =>
    response.end(typeof text === 'string' ? text : JSON.stringify(text)),
  silence: () => {},
  stall: (response) => response.write('{"count": 3, "results": ['),
  breakOff: (response) => response.write('{"count": 3, "results": [', () => response.destroy()),
};

export class StandIn {
  /** By book key: `{ creatures, spells }`. */
  books = {};
  requests: string[] = [];
  /** Each answers one request for creatures, in turn. A gap lets that request through. */
  mishaps = [];
  url = '';
  private server = createServer((request, response) => this.answer(request, response));

  static async start(books = {}) {
    const standIn = Object.assign(new StandIn(), { books });
    await once(standIn.server.listen(0, '127.0.0.1'), 'listening');
    standIn.url = `http://127.0.0.1:${standIn.server.address().port}/v2/`;
    return standIn;
  }

  private answer(request, response) {
    this.requests.push(request.url);
    const url = new URL(request.url, this.url);
    const list = url.pathname.split('/')[2];
    const mishap = list === 'creatures' && this.mishaps.shift();
    if (mishap) return mishap(response);
    const key = url.searchParams.get('document__key');
    const all =
      list === 'documents'
        ? Object.keys(this.books).map(documentOf)
        : (this.books[key][list] ?? []).map((record) => ({ document: documentOf(key), ...record }));
    const page = Number(url.searchParams.get('page') ?? 1);
    url.searchParams.set('page', String(page + 1));
    const results = all.slice((page - 1) * 50, page * 50);
    const next = page * 50 < all.length ? url.href : null;
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ count: all.length, next, previous: null, results }));
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
