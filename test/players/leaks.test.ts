import { expect, test } from 'vitest';
import { bestiary } from '../../electron/library/bestiary';
import { phoneView } from '../../electron/players/phones/view';
import { playersView } from '../../electron/players/view';
import { sheetData } from '../../electron/print/sheet-data';
import { Game, seededDice } from '../engine/game';

function fight(rules = {}) {
  const game = new Game({ characterSaves: 'app', ...rules });
  game.spareDice = seededDice(1);
  return game.add('Ogre', { kind: 'monster' }).fight({ Mira: 20, Ogre: 10 });
}
const told = (game) => game.entries.flatMap((entry) => entry.told ?? []).join('\n');

test('a concealing character’s damage, healing and injuries are not told until it drops', () => {
  const game = fight().edit('Mira', { concealing: true });
  const before = told(game);
  game.hit('Mira', 22, { crit: true, place: { locationId: 'armor' } });
  game.run({ type: 'heal', targetIds: [game.id('Mira')], amount: 3 });
  expect(game.injuries('Mira')).toHaveLength(1);
  expect(told(game)).toBe(before);
  game.hit('Mira', 21);
  expect(told(game)).toContain('Mira goes down');
});

test('the DM’s own wording reaches no window, log or pamphlet, from first to last', () => {
  const game = fight();
  const lasts = { until: 'save', ability: 'wis', dc: 1 };
  const source = { sourceId: game.id('Mira'), sustained: true };
  game.afflict('Mira', 'a werewolf', lasts, source).afflict('Mira', 'a werewolf', lasts, source);
  const order = { sheet: 'pamphlet', paper: 'A4', characterIds: [game.id('Mira')] };
  expect(
    JSON.stringify([playersView(game.campaign), sheetData(order, game.campaign)]),
  ).not.toContain('wolf');
  game.next();
  game.on('Mira', 'concentrate', { on: null });
  expect(game.log).toContain('a werewolf ends');
  expect(told(game)).not.toContain('wolf');
});

test.each(['Mira', 'Ogre'])('own wording on %s can be shown, and hidden again', (name) => {
  const game = fight().afflict(name, 'Burning');
  const conditionId = game.get(name).conditions[0].id;
  const seen = () =>
    playersView(game.campaign).creatures.find((each) => each.name === name).conditions;
  game.on(name, 'showCondition', { conditionId, shown: true });
  expect(seen()).toEqual(['Burning']);
  expect(told(game).includes('Burning')).toBe(name === 'Mira');
  game.on(name, 'showCondition', { conditionId, shown: false });
  expect(seen()).toEqual([]);
});

const wolf = { stats: bestiary.get('srd.wolf') };
const seenOgre = (game) => playersView(game.campaign).creatures[1];

test('a foe’s form shows, unless it has an alias', () => {
  const game = fight();
  game.on('Ogre', 'wildShape', wolf);
  expect(seenOgre(game).conditions).toEqual(['Wolf form']);
  game.edit('Ogre', { alias: 'Stray dog' });
  expect(JSON.stringify(seenOgre(game))).not.toContain('Wolf');
});

test('a character in a form is told its own hit points, and a foe’s are not sent', () => {
  const game = fight().edit('Mira', { hp: 23 });
  for (const name of ['Mira', 'Ogre']) game.on(name, 'wildShape', wolf);
  const { you } = phoneView(game.campaign, playersView(game.campaign), game.get('Mira'));
  expect(you).toMatchObject({ hp: 11, maxHp: 11, own: { hp: 23, maxHp: 40 } });
  expect(seenOgre(game).health).toBeNull();
});

test('an announcement goes when its creature conceals its state, and does not return untrue', () => {
  const game = fight({ announce: true });
  const announcements = () => playersView(game.campaign).announcements;
  game.hit('Ogre', 5);
  expect(announcements()).toHaveLength(1);
  game.edit('Ogre', { concealing: true });
  expect(announcements()).toEqual([]);
  game.hit('Ogre', 16);
  game.edit('Ogre', { concealing: false });
  game.on('Ogre', 'identify', { skill: 'insight', roll: { total: 30 } });
  expect(announcements()).toEqual([]);
});
