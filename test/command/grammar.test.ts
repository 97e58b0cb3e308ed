import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { effectNames } from '@shared/rules/effects/named';
import { defaultRules } from '@shared/tables/default-rules';
import { defaultLocations } from '@shared/tables/locations';
import { readAdd } from '../../renderer/command/grammar/read-add';
import { givableNames, readCondition } from '../../renderer/command/grammar/read-condition';
import { readHeal } from '../../renderer/command/grammar/read-heal';
import { readHit } from '../../renderer/command/grammar/read-hit';
import { readUse } from '../../renderer/command/grammar/read-use';
import { tryReading } from '../../renderer/command/grammar/tokens';

const rows = [...'abcdefghi', 'r', 'b2'].map((letter) => ({ id: letter, letter }));
const hit = (text) => readHit(text, rows, defaultLocations);
const known = {
  names: [...givableNames, ...effectNames(defaultRules)],
  spells: ['Moonbeam', 'Burning Hands'],
};
const part = (amount, type = null) => ({ amount, type });
const at = (letters, saved?) => [...letters].map((id) => ({ id, saved }));

describe('hits', () => {
  test.each([
    ['14', { parts: [part(14)], targets: [] }],
    ['14 c', { parts: [part(14)], targets: at('c') }],
    ['14c', { parts: [part(14, 'cold')], targets: [] }],
    ['14 FIRE crit c', { parts: [part(14, 'fire')], crit: true, targets: at('c') }],
    ['14fire', { parts: [part(14, 'fire')], targets: [] }],
    ['14fir', { parts: [part(14, 'fire')], targets: at('ir') }],
    ['14 slas', { parts: [part(14, 'slashing')] }],
    ['28fabc/def', { targets: [...at('abc'), ...at('def', true)] }],
    ['28f half', { allSaved: true }],
    ['8+6', { parts: [part(14)] }],
    ['9s+4v', { parts: [part(9, 'slashing'), part(4, 'poison')] }],
    ['9 slashing + 4 poison', { parts: [part(9, 'slashing'), part(4, 'poison')] }],
    [
      '2d6+3f dex15 ab2',
      {
        parts: [part('2d6+3', 'fire')],
        save: { ability: 'dex', dc: 15 },
        targets: [{ id: 'a' }, { id: 'b2' }],
      },
    ],
    ['14!h', { crit: true, place: { locationId: 'head' } }],
    ['14@rl a', { calledShot: true, place: { locationId: 'arm', side: 'left' } }],
    [
      '14@leg magic knock',
      { place: { locationId: 'leg' }, qualities: ['magical'], knockOut: true },
    ],
  ])('%s', (text, expected) => expect(hit(text)).toMatchObject(expected));

  test.each([
    ['14e', /no damage type/],
    ['14 z', /letters of rows/],
    ['14@', /Name a location/],
    ['2000d6', /at most 1000 dice/],
    ['14 dc 15 a', /Name the save/],
    ['14 %', /means nothing/],
  ])('%s is refused', (text, reason) => expect(tryReading(() => hit(text)).fault).toMatch(reason));
});

test.each([
  ['8', { amount: 8, targetIds: [] }],
  ['5t bc', { amount: 5, temporary: true, targetIds: ['b', 'c'] }],
  ['2d8+3@3 c', { amount: '2d8+3', spellLevel: 3, targetIds: ['c'] }],
])('healing %s', (text, expected) => expect(readHeal(text, rows)).toEqual(expected));

test.each([
  ['po3', { name: 'poisoned', lasts: { until: 'rounds', rounds: 3 }, targetIds: [] }],
  ['prone bc', { name: 'prone', targetIds: ['b', 'c'] }],
  ['st con13', { lasts: { until: 'save', ability: 'con', dc: 13 } }],
  ['bl>c a', { lasts: { until: 'turn', whose: 'c', edge: 'end' }, targetIds: ['a'] }],
  ['Hunter’s mark 10* a', { name: 'Hunter’s Mark', sustained: true, targetIds: ['a'] }],
  ['bl', { name: 'blinded' }],
  ['pr', { name: 'prone' }],
  ['sta', { name: 'stable' }],
  ['bless abc', { name: 'Bless', targetIds: ['a', 'b', 'c'] }],
  ['ra', { name: 'Rage' }],
  ['shield', { name: 'Shield' }],
  ['shield f', { name: 'Shield', targetIds: ['f'] }],
  ['mage armor', { name: 'Mage Armor', targetIds: [] }],
  ['protection from energy fire c', { name: 'Protection from Energy (fire)', targetIds: ['c'] }],
  ['aid @3 ab', { name: 'Aid', slot: 3 }],
  [
    'hold person wis15 c',
    { name: 'Hold Person', lasts: { until: 'save', dc: 15 }, targetIds: ['c'] },
  ],
  ['Fire 1d6f', { name: 'Fire', harm: { dice: '1d6' } }],
  ['po 1d6v', { name: 'poisoned', harm: { dice: '1d6' } }],
  ['moonbeam 2d10r', { name: 'Moonbeam' }],
  ['Burning 1d6f', { name: 'Burning', harm: { dice: '1d6', type: 'fire' }, targetIds: [] }],
  [
    'Burning 5 fire 3',
    { name: 'Burning', harm: { dice: '5', type: 'fire' }, lasts: { rounds: 3 } },
  ],
])('condition %s', (text, expected) =>
  expect(readCondition(text, rows, known)).toMatchObject(expected),
);

test.each([
  ['4gob', { query: 'gob', count: 4, maxHp: null }],
  ['goblin x4', { query: 'goblin', count: 4, maxHp: null }],
  ['2 Bandit chief 40hp', { query: 'Bandit chief', count: 2, maxHp: 40 }],
])('adding %s', (text, expected) => expect(readAdd(text)).toEqual(expected));

test('using a feature', () =>
  expect(readUse('bite c + @h', rows, defaultLocations)).toEqual({
    query: 'bite',
    targetIds: ['c'],
    edge: 'advantage',
    calledShot: { locationId: 'head' },
  }));

test('any line is read or refused with a reason', () => {
  const unit = fc.constantFrom(...'0149dfabcz +-!@/*<>,.é');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      for (const read of [
        readHit,
        readHeal,
        () => readCondition(text, rows, known),
        readUse,
        readAdd,
      ]) {
        const { value, fault } = tryReading(() => read(text, rows, defaultLocations));
        expect(value ?? fault).toBeTruthy();
      }
    }),
    { seed: 5, numRuns: 500 },
  );
});

describe('with every letter in use, everyday words are not rows', () => {
  const crowd = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => ({ id: letter, letter }));

  test.each([
    ['14 rad b', { parts: [part(14, 'radiant')], targets: at('b') }],
    ['28 fire to a, b and c', { targets: at('abc') }],
    ['14 fire dmg to b', { parts: [part(14, 'fire')], targets: at('b') }],
    ['8d6f dc 15 dex save cf', { save: { ability: 'dex', dc: 15 }, targets: at('cf') }],
    ['8d6f dex 15 cf', { save: { ability: 'dex', dc: 15 }, targets: at('cf') }],
    ['8d6f dex save dc 15 cf', { save: { ability: 'dex', dc: 15 }, targets: at('cf') }],
  ])('%s', (text, expected) =>
    expect(readHit(text, crowd, defaultLocations)).toMatchObject(expected),
  );

  test.each([
    ['Hunter’s mark b', { name: 'Hunter’s Mark', targetIds: ['b'] }],
    ['Faerie fire', { name: 'Faerie Fire', targetIds: [] }],
    ['po for 3 rounds b', { name: 'poisoned', lasts: { rounds: 3 }, targetIds: ['b'] }],
    ['prone abc', { name: 'prone', targetIds: ['a', 'b', 'c'] }],
    ['con Faerie fire', { name: 'concentrating', spell: 'Faerie fire', targetIds: [] }],
    ['con moonbeam b', { name: 'concentrating', spell: 'Moonbeam', targetIds: ['b'] }],
    ['Bless abd 10 *', { name: 'Bless', targetIds: ['a', 'b', 'd'], lasts: { rounds: 10 } }],
    ['Brown bear', { name: 'Brown bear', targetIds: [] }],
    ['Marked abd 3', { name: 'Marked', targetIds: ['a', 'b', 'd'] }],
    ['Mark of the wolf c', { name: 'Mark of the wolf', targetIds: ['c'] }],
    ['Shield of Faith 100 * a', { name: 'Shield of Faith', sustained: true, targetIds: ['a'] }],
    ['st con 13 b', { name: 'stunned', lasts: { ability: 'con', dc: 13 }, targetIds: ['b'] }],
    ['-pr b', { name: 'prone', ending: true, targetIds: ['b'] }],
  ])('.%s', (text, expected) => expect(readCondition(text, crowd, known)).toMatchObject(expected));

  test('healing and features', () => {
    expect(readHeal('5 hp k', crowd).targetIds).toEqual(['k']);
    expect(readUse('shield of faith a', crowd, defaultLocations, ['Shield of Faith'])).toEqual({
      query: 'shield of faith',
      targetIds: ['a'],
    });
    expect(readUse('spiritual w a', rows, defaultLocations, ['Spiritual Weapon']).query).toBe(
      'spiritual w',
    );
    expect(readUse('fire breath a', crowd, defaultLocations, ['Fire Breath'])).toEqual({
      query: 'fire breath',
      targetIds: ['a'],
    });
  });
});
