import { expect, test } from 'vitest';
import { screenPages } from '@shared/ipc/print';
import { sheetData } from '../../electron/print/sheet-data';
import { tracksOf } from '../../renderer/sheets/boxes';
import { pieces } from '../../renderer/sheets/content/blocks';
import { printableOf } from '../../renderer/sheets/content/printable';
import { flow } from '../../renderer/sheets/flow';
import { Game, statBlock } from '../engine/game';

const screen = {
  sheet: 'dm-screen',
  paper: 'a4',
  orientation: 'landscape',
  pages: [...screenPages],
};
const screenText = (rules) =>
  JSON.stringify(printableOf(sheetData(screen, new Game(rules).campaign)));

test('no secret is in the data of a pamphlet', () => {
  const game = new Game();
  game.run({ type: 'addCreatures', stats: statBlock('Ada', { notes: 'SECRET' }) });
  game.run({ type: 'addCreatures', stats: statBlock('SECRET', { kind: 'npc' }), hidden: true });
  const [creatureId, sourceId] = [game.id('Ada'), game.id('SECRET')];
  game.run({
    type: 'addInjury',
    creatureId,
    place: { locationId: 'head' },
    severity: 2,
    duration: 3,
    dealtBy: 'SECRET',
  });
  game.run({
    type: 'addCondition',
    targetIds: [creatureId],
    condition: { name: 'SECRET', sourceId },
  });
  const data = sheetData(
    { sheet: 'pamphlet', paper: 'a4', characterIds: [creatureId, sourceId] },
    game.campaign,
  );
  expect(data.copies).toMatchObject([
    { patient: { name: 'Ada', massive: 20, critical: 7, injuries: [{ place: 'Head' }] } },
  ]);
  expect(JSON.stringify(data)).not.toContain('SECRET');
});

test('the encounter sheet says when a wave arrives', () => {
  const game = new Game();
  for (const [name, arrives] of [['Ogre'], ['Wolf', 3], ['Troll', 'word']])
    game.run({ type: 'addCreatures', stats: statBlock(name, { kind: 'monster' }), arrives });
  const encounterId = game.campaign.openEncounterId;
  const { order } = sheetData({ sheet: 'encounter', paper: 'a4', encounterId }, game.campaign);
  expect(Object.fromEntries(order.map(({ name, states }) => [name, states]))).toEqual({
    Ogre: [],
    Wolf: ['Arrives in round 3'],
    Troll: ['Arrives on your word'],
  });
});

test.each([
  [{ bloodied: 'any' }, 'had lost any HP'],
  [{ explode: 'add' }, 'Each 1 adds one more roll'],
  [{ natural20: true }, 'always recovers'],
  [{ cumulative: false }, 'Only the highest tier'],
  [{ edition: '2024' }, 'at most 30'],
  [{ chart: true }, 'Cracked Skull'],
  [{ chart: true, alternateDeath: true, resuscitateDc: 17 }, 'DC 17'],
])('the DM screen follows %o', (rules, words) => {
  expect(screenText({})).not.toContain(words);
  expect(screenText(rules)).toContain(words);
});

test('rules that are off and retired locations are left out', () => {
  expect(screenText({ effectAndDuration: false })).not.toMatch(/Called shots|Massive damage/);
  const locations = new Game().campaign.rules.locations.map((one) => ({
    ...one,
    retired: one.id === 'leg',
  }));
  expect(screenText({})).toContain('Leg or wing');
  expect(screenText({ locations })).not.toContain('Leg or wing');
});

test.each([
  [3, 2, '...#####', '#....'],
  [8, 1, '........', '.....'],
  [11, 7, '........11', '#####7'],
])('Severity %i and Duration %i are marked', (severity, duration, ...marks) => {
  const tracks = tracksOf({ severity, duration, run: 0 });
  const drawn = ({ filled, beside }) => filled.map((box) => (box ? '#' : '.')).join('') + beside;
  expect([drawn(tracks.severity), drawn(tracks.duration)]).toEqual(marks);
});

test('a rule’s heading and first line are never parted from its table', () => {
  const [part] = printableOf(sheetData(screen, new Game().campaign)).parts;
  for (let room = 120; room < 400; room += 10) {
    const measures = { size: 9, rooms: [room, room, room], heightOf: () => 10 };
    const headings = flow(part, [measures])
      .flatMap(({ columns }) => columns.flat())
      .flatMap(({ kind, text }) => (kind === 'heading' ? text : []));
    expect(headings).not.toContain('Injury Levels, continued');
  }
});

test('a long text is cut into pieces that lose nothing', () => {
  const text = 'word '.repeat(200) + 'W'.repeat(900);
  expect(Math.max(...pieces(text).map(({ length }) => length))).toBeLessThanOrEqual(400);
  expect(pieces(text).join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
});

test.each([1, 9, 60, 61, 500])('%i blocks flow in order and overfill no column', (count) => {
  const blocks = Array.from({ length: count }, (_, n) => ({
    kind: 'line',
    text: `${n}`,
    keep: n % 25 < 14,
  }));
  const resume = [{ kind: 'heading', text: 'Continued' }];
  const measures = { size: 9, rooms: [80, 100, 100], heightOf: () => 10 };
  const leaves = flow({ columns: 3, sections: [{ blocks, resume }] }, [measures]);
  expect(
    leaves.flatMap(({ columns }) => columns.flat()).filter(({ kind }) => kind === 'line'),
  ).toEqual(blocks);
  for (const { columns } of leaves)
    columns.forEach((column, index) =>
      expect(column.length * 10).toBeLessThanOrEqual(measures.rooms[index]),
    );
});

const printed = (order, game) =>
  JSON.stringify(printableOf(sheetData({ paper: 'a4', ...order }, game.campaign)));
const pamphletOf = (game, name) =>
  printed({ sheet: 'pamphlet', characterIds: [game.id(name)] }, game);
const fightOf = (game) => ({ sheet: 'encounter', encounterId: game.encounter.id });

test('the dead print as dead', () => {
  const game = new Game().add('Ada');
  const sheets = () => [pamphletOf(game, 'Ada'), printed({ ...screen, pages: ['party'] }, game)];
  for (const text of sheets()) expect(text).not.toContain('Dead');
  game.on('Ada', 'kill');
  for (const text of sheets()) expect(text).toContain('"Dead');
});

test('a changed maximum has its reason, unless that is a secret and the paper a player’s', () => {
  const game = new Game().fight({ Ada: 10 }).edit('Ada', { exhaustion: 4 });
  game.afflict('Ada', 'SECRET', undefined, {
    modifiers: [{ kind: 'add', on: 'maxHp', value: -2 }],
  });
  const [pamphlet, ...own] = [
    pamphletOf(game, 'Ada'),
    printed(screen, game),
    printed(fightOf(game), game),
  ];
  for (const text of [pamphlet, ...own]) expect(text).toContain('Exhaustion 4: half');
  expect(pamphlet).not.toMatch(/secret/i);
  for (const text of own) expect(text).toMatch(/secret: −2/i);
});

test('a fight’s sheet marks whose turn it is, until the fight ends', () => {
  const game = new Game().fight({ Ada: 10, Bo: 5 });
  const order = { paper: 'a4', ...fightOf(game) };
  const marked = () =>
    printableOf(sheetData(order, game.campaign))
      .parts[0].sections[1].blocks.filter((row) => row.marked)
      .map(({ cells }) => cells[1].text);
  game.next();
  expect(marked()).toEqual(['Bo']);
  game.run({ type: 'endFight' });
  expect(marked()).toEqual([]);
});
