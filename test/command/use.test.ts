import { expect, test } from 'vitest';
import { effectNames } from '@shared/rules/effects/named';
import { foesStanding } from '@shared/rules/encounter/past-fights';
import { defaultRules } from '@shared/tables/default-rules';
import { defaultLocations } from '@shared/tables/locations';
import { bestiary } from '../../electron/library/bestiary';
import { glossary } from '../../electron/library/glossary';
import { noteKey } from '../../renderer/command/grammar/latin';
import { readAdd } from '../../renderer/command/grammar/read-add';
import { givableNames, readCondition } from '../../renderer/command/grammar/read-condition';
import { readMiss } from '../../renderer/command/grammar/read-miss';
import { readUse } from '../../renderer/command/grammar/read-use';
import { findWays } from '../../renderer/command/modes/use/find-ways';
import { faultOfUse } from '../../renderer/command/modes/use/use-fault';
import { marksOf } from '../../renderer/encounter/order/marks';
import { Game } from '../engine/game';

function against(id) {
  const game = new Game({ effectAndDuration: false })
    .add('Mira', { maxHp: 100 })
    .add('Tam', { maxHp: 100 });
  game.run({ type: 'addCreatures', stats: bestiary.get(`srd.${id}`), initiative: 20 });
  return game.fight({ Mira: 2, Tam: 1 });
}

const waysFor = (game, name, query) =>
  findWays(game.get(name), glossary.spells, query, undefined, false);

test.each([
  [
    'spirit a',
    'Spirit Guardians takes no target. It is offered as each foe’s turn starts. Leave out the letters.',
  ],
  ['blur ab', 'Blur takes no target. It works on Priest. Leave out the letters.'],
  ['sacred a +', 'Sacred Flame makes no attack roll, so it has no advantage.'],
  ['sacred a @h', 'Sacred Flame makes no attack roll, so it has no called shot.'],
  ['mace a @3', 'Mace takes no slot. Leave out the @3.'],
  ['blur c', null],
  ['dispel a', null],
  ['guiding a @3 + @h', null],
])('no part of “,%s” is dropped in silence', (text, fault) => {
  const game = against('priest');
  const rows = ['Mira', 'Tam', 'Priest'].map((name, at) => ({
    id: game.id(name),
    letter: 'abc'[at],
  }));
  const typed = readUse(text, rows, defaultLocations);
  const way = waysFor(
    game,
    'Priest',
    text.startsWith('spirit') ? 'spirit guardians' : typed.query,
  )[0];
  expect(faultOfUse(game.get('Priest'), way, typed)).toBe(fault);
});

function grappleAndBite(faces) {
  const game = against('vampire');
  const { command } = waysFor(game, 'Vampire', 'm').find(
    ({ label }) => label === 'a grapple, then Bite',
  );
  game.on(
    'Vampire',
    'useFeature',
    { ...command, targetIds: [game.id('Mira'), game.id('Tam')] },
    faces,
  );
  return game;
}

test('a vampire grapples, and bites the one that it holds', () => {
  const game = grappleAndBite([15, 15, 2, 3, 3, 4]);
  const mira = game.get('Mira');
  expect([mira.hp, game.get('Tam').hp]).toEqual([84, 100]);
  const marks = marksOf(mira, mira.seats[game.encounter.id], game.campaign.rules);
  expect(marks.map(({ text }) => text)).toEqual(['Grappled', 'Drained −10']);
});

test('a vampire whose grapple misses strikes in place of the bite', () => {
  const game = grappleAndBite([2, 15, 5]);
  expect([game.get('Mira').hp, game.conditions('Mira')]).toEqual([91, []]);
});

test('“,grap” finds it, and the spawn has the choice too', () => {
  expect(waysFor(against('vampire'), 'Vampire', 'grap')[0].label).toBe('a grapple, then Bite');
  const labels = waysFor(against('vampire-spawn'), 'Vampire Spawn', 'mul').map(
    ({ label }) => label,
  );
  expect(labels).toEqual(['', 'with Bite', 'a grapple, then Bite']);
});

test('allied summons are not among the foes still standing', () => {
  const game = against('ogre');
  game.on('Mira', 'summon', { stats: bestiary.get('srd.wolf'), count: 2 }, [10]);
  game.run({ type: 'endFight' });
  expect(foesStanding(game.campaign, game.encounter).map(({ stats }) => stats.name)).toEqual([
    'Ogre',
  ]);
});

const rows = [...'abcde'].map((letter) => ({ id: letter, letter }));

test.each([
  ['17', { total: 17, crit: false, targetIds: [] }],
  ['14+3 c', { total: 17, crit: false, targetIds: ['c'] }],
  ['14c!', { total: 14, crit: true, targetIds: ['c'] }],
  ['c', { total: undefined, crit: false, targetIds: ['c'] }],
])('the miss “%s”', (text, read) => expect(readMiss(text, rows)).toEqual(read));

test('on a Cyrillic layout names stay as typed, and all else goes by its keys', () => {
  [...'фисвуапршолдьтщзйкыегмцчня'].forEach((letter, at) =>
    noteKey(letter, String.fromCharCode(97 + at)),
  );
  const known = { names: [...givableNames, ...effectNames(defaultRules)], spells: [] };
  const condition = (text) => readCondition(text, rows, known);
  expect(condition('зщ3 с')).toEqual(condition('po3 c'));
  expect(condition('ые сщт13 фи')).toEqual(condition('st con13 ab'));
  expect(condition('Горит 1в6а фи')).toMatchObject({
    name: 'Горит',
    harm: { dice: '1d6', type: 'fire' },
    targetIds: ['a', 'b'],
  });
  expect(condition('Метка охотника с')).toMatchObject({ name: 'Метка охотника', targetIds: ['c'] });
  const use = (text) => readUse(text, rows, defaultLocations, ['Укус', 'Bite']);
  expect(use('укус с @р')).toMatchObject({
    query: 'укус',
    targetIds: ['c'],
    calledShot: { locationId: 'head' },
  });
  expect(use('ишеу с')).toEqual({ query: 'bite', targetIds: ['c'] });
  expect(readAdd('Бандит ч3 30рз')).toEqual({ query: 'Бандит', count: 3, maxHp: 30 });
});
