import { expect, test } from 'vitest';
import { readFreeWound } from '@shared/prose/ailments';
import { ailment, gameWith, held, table } from './tables';

function hurt(cures) {
  const game = gameWith(table()).add('Priest', { spellSlots: Array(9).fill(2) });
  game.on('Mira', 'addFreeInjury', { ailment: ailment('Limp', { cures }) });
  return game;
}

const heal = (spellLevel, temporary) => (game) =>
  game.run({ type: 'heal', targetIds: [game.id('Mira')], amount: 1, spellLevel, temporary });
const pass = (span, count, more) => (game) => game.run({ type: 'passTime', span, count, ...more });
const cast = (name) => (game) =>
  game.on('Priest', 'cast', {
    targetIds: [game.id('Mira')],
    spell: { name, slot: 5, time: 'action', concentration: false, activities: [] },
  });
const treat = (type, more) => (game) =>
  game.on('Mira', type, { injuryId: held(game)[0].id, ...more });
const wait = (count, unit) => ({ wait: { count, unit } });

test.each([
  [{ magic: true }, heal(), heal(0), 'Cured by magical healing'],
  [{ magic: true }, heal(1, true), heal(1), 'Cured by a 1st-level spell'],
  [{ spellLevel: 6 }, heal(5), heal(6), 'Cured by a 6th-level spell'],
  [
    { spells: ['greater restoration'] },
    cast('Bless'),
    cast('Greater Restoration'),
    'Cured by Greater Restoration',
  ],
  [{ spells: ['Regenerate'] }, heal(9), treat('treatByMagic'), 'Cured by magic'],
  [
    { medicine: 13 },
    treat('treatInField', { roll: { total: 12 } }),
    treat('treatInField', { roll: { total: 13 } }),
    'Treated in the field',
  ],
  [{ town: true }, pass('downtime', 70), treat('treatInTown'), 'Treated in town'],
  [
    wait(2, 'shortRest'),
    pass('shortRest', 1),
    pass('longRest', 1),
    'Healed after 2 short or long rests',
  ],
  [wait(1, 'longRest'), pass('shortRest', 9), pass('travel', 1), 'Healed after 1 long rest'],
  [
    wait(1, 'longRest'),
    pass('longRest', 1, { resting: [] }),
    pass('longRest', 1),
    'Healed after 1 long rest',
  ],
  [
    { briefWait: { count: 2, unit: 'hour' } },
    pass('shortRest', 1),
    pass('minutes', 60),
    'Healed after 2 hours',
  ],
  [wait(2, 'day'), pass('minutes', 2879), pass('minutes', 1), 'Healed after 2 days'],
  [
    wait(3, 'downtimeDay'),
    pass('travel', 9),
    pass('downtime', 3),
    'Healed after 3 days of downtime',
  ],
])('%j outlasts one thing, and ends by the next', (cures, tooLittle, enough, how) => {
  const game = hurt(cures);
  tooLittle(game);
  expect(held(game)).toHaveLength(1);
  enough(game);
  expect(held(game)).toEqual([]);
  expect(Object.values(game.campaign.history)[0].healed.how).toBe(how);
});

test('with no cure it never ends, and says so', () => {
  const game = hurt({});
  heal(9)(game);
  pass('downtime', 400)(game);
  for (const type of ['treatInField', 'treatInTown', 'treatByMagic'])
    expect(() => treat(type)(game)).toThrow('It never mends.');
  expect(held(game)).toMatchObject([{ permanent: true }]);
});

test('it tells the time that is left, which setting the clock does not change', () => {
  const game = hurt({ ...wait(10, 'day'), magic: true });
  pass('travel', 3)(game);
  game.run({ type: 'setClock', clock: 99_999 });
  pass('minutes', 1)(game);
  expect(held(game)[0].mends).toBe('Ends with any magical healing, or after 7 more days.');
});

test('a rolled wait is rolled once, when the wound is taken', () => {
  const game = gameWith(table());
  const limp = ailment('Limp', { cures: { wait: { count: 2, dice: '1d4', unit: 'day' } } });
  game.on('Mira', 'addFreeInjury', { ailment: limp }, [4]);
  expect(held(game)[0].mends).toBe('Ends after 4 days.');
  pass('travel', 3)(game);
  treat('editTableInjury', { ailment: { ...limp, name: 'Bad limp' } })(game);
  expect(held(game)[0].mends).toBe('Ends after 1 more day.');
  pass('travel', 1)(game);
  expect(Object.values(game.campaign.history)[0].healed.how).toBe('Healed after 4 days');
});

test('rounds are counted as its bearer’s turns end', () => {
  const game = hurt({ briefWait: { count: 2, unit: 'round' } });
  game.fight({ Mira: 20, Priest: 10 });
  game.next();
  game.next();
  expect(held(game)[0].mends).toBe('Ends after 1 more round.');
  game.next();
  expect(held(game)).toEqual([]);
});

test('failed treatment brings on the worse stage, which has its own cures', () => {
  const game = gameWith(table());
  game.on('Mira', 'addTableInjury', { tableId: 't', rowId: 'gash' });
  treat('treatInField', { roll: { total: 11 } })(game);
  expect(held(game)).toMatchObject([
    { name: 'Gash (infected)', effects: ['It weeps'], mends: 'Ends with treatment in a town.' },
  ]);
  expect(() => treat('treatInField')(game)).toThrow('cannot be cured in the field');
});

test.each([
  ['Limp, until magical healing', { name: 'Limp', part: 'leg', text: '', cures: { magic: true } }],
  [
    'burnt left hand for 3 days',
    { name: 'Burnt left hand', part: 'arm', side: 'left', cures: wait(3, 'day') },
  ],
  [
    'Split lip: cannot whistle, until a long rest',
    { name: 'Split lip', text: 'Cannot whistle', cures: wait(1, 'longRest') },
  ],
  ['Lost eye until Regenerate', { part: 'eye', cures: { spells: ['Regenerate'] } }],
  ['Cough, until the hag is dead', { name: 'Cough', text: 'Until the hag is dead', cures: {} }],
  ['Scar', { name: 'Scar', cures: {} }],
])('“%s” is read', (typed, wanted) => {
  const wound = readFreeWound(typed);
  expect(wound).toMatchObject(wanted);
  expect(wound.cures).toEqual(wanted.cures);
});

test('healing that cures a lowered maximum fills the whole one', () => {
  const game = gameWith(table());
  const modifiers = [{ kind: 'add', on: 'maxHp', value: -10 }];
  game.on('Mira', 'addFreeInjury', {
    ailment: ailment('Gash', { modifiers, cures: { spellLevel: 1 } }),
  });
  expect(game.get('Mira').hp).toBe(30);
  game.run({ type: 'heal', targetIds: [game.id('Mira')], amount: 20, spellLevel: 1 });
  expect(game.get('Mira').hp).toBe(40);
});
