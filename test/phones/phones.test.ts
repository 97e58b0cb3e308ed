import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WrongDice } from '@shared/refusal';
import { openEncounterOf } from '@shared/rules/roster';
import { TooLate } from '../../electron/players/phones/phones';
import { privateNetworks, requirePrivate } from '../../electron/players/phones/networks';
import { Table } from './table';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const prepared = (rules = {}) =>
  new Table(rules).add('Mira').add('Oren').add('Ogre', { kind: 'monster' }).turnOn();
const fighting = (rules = {}) => prepared(rules).fight({ Mira: 20, Oren: 15, Ogre: 10 });
const initiativeOf = (table, name) =>
  table.get(name).seats[openEncounterOf(table.campaign).id].initiative;

test('initiative is asked only once called for, and the app adds the bonus', () => {
  const table = prepared();
  const [mira, oren] = [table.join('Mira'), table.join('Oren')];
  expect(mira.view()).toMatchObject({ ask: null, order: [], fight: null });
  table.phones.callInitiative(true);
  expect(mira.answer([14])).toBe('Initiative: 14 on the d20');
  table.script = [7];
  expect(oren.answer()).toBe('Initiative: rolled 7 on the d20');
  expect([initiativeOf(table, 'Mira'), initiativeOf(table, 'Oren')]).toEqual([15, 8]);
  expect(table.phones.state().initiative).toBeNull();
  expect(table.seat('Mira').sent).toEqual(['Initiative: 14 on the d20']);
});

test('the DM’s own figure, or the start of the fight, ends the asking', () => {
  const table = prepared();
  const [mira, oren] = [table.join('Mira'), table.join('Oren')];
  table.phones.callInitiative(true);
  const tickets = [mira, oren].map((phone) => phone.view().ask.ticket);
  table.on('Mira', 'setInitiative', { initiative: 3 });
  expect(() => mira.answer([20], tickets[0])).toThrow(TooLate);
  table.run({ type: 'startFight' }, [5, 6]);
  expect(() => oren.answer([20], tickets[1])).toThrow(TooLate);
  table.undo();
  expect(oren.view().ask).toBeNull();
});

test('a save is asked for with no source, DC or bonus', () => {
  const table = fighting();
  const mira = table.join('Mira');
  table.afflict('Mira', 'SECRET', { until: 'save', ability: 'wis', dc: 19 });
  table.run({ type: 'nextTurn' });
  const asked = { how: 'Roll a d20.', sides: 20, several: false, ticket: expect.any(String) };
  expect(mira.view().ask).toEqual({ name: 'Wisdom save', ...asked });
  mira.answer([2]);
  table.fireball('Mira');
  expect(mira.view().ask).toEqual({ name: 'Dexterity save', ...asked });
  expect(JSON.stringify(mira.views())).not.toMatch(/secret/i);
});

test('a tapped roll takes the lower die under disadvantage', () => {
  const table = fighting().afflict('Mira', 'restrained');
  const mira = table.join('Mira');
  table.fireball('Mira');
  expect(mira.view().ask.how).toBe('Roll two d20 and take the lower.');
  table.script = [18, 4];
  expect(mira.answer()).toContain('rolled 4 on the d20 (18 and 4, with disadvantage)');
  expect(table.get('Mira').hp).toBe(30);
});

test('a repeated answer does not land on the next save, nor one phone’s on another’s', () => {
  const table = fighting();
  const [mira, oren] = [table.join('Mira'), table.join('Oren')];
  table.on('Mira', 'concentrate', { on: 'Fly' });
  table.fireball('Mira', 'Oren');
  const { ticket } = mira.view().ask;
  expect(() => oren.answer([1], ticket)).toThrow(TooLate);
  oren.answer([1]);
  mira.answer([20], ticket);
  expect(mira.view().ask.name).toBe('Concentration save');
  expect(() => mira.answer([1], ticket)).toThrow(TooLate);
  expect(table.get('Mira')).toMatchObject({ hp: 35, concentration: 'Fly' });
});

test('a question that comes back after undo, with the same id, takes no old answer', () => {
  const table = fighting();
  const mira = table.join('Mira');
  table.fireball('Mira');
  const [{ ticket }, { questions }] = [mira.view().ask, table.campaign];
  table.undo();
  table.fireball('Mira');
  expect(table.campaign.questions).toEqual(questions);
  expect(() => mira.answer([20], ticket)).toThrow(TooLate);
});

test('undo takes back one answer and asks again, and amending keeps the answers', () => {
  const table = fighting();
  const [mira, oren] = [table.join('Mira'), table.join('Oren')];
  table.fireball('Mira', 'Oren');
  mira.answer([20]);
  const { ticket } = oren.view().ask;
  oren.answer([20]);
  table.undo();
  expect([table.get('Mira').hp, table.get('Oren').hp]).toEqual([35, 40]);
  expect(() => oren.answer([20], ticket)).toThrow(TooLate);
  oren.answer([1]);
  table.amend({ parts: [{ amount: 6, type: 'fire' }] });
  expect([table.get('Mira').hp, table.get('Oren').hp]).toEqual([37, 34]);
});

test('injury dice explode on a phone, and where the wound is stays the DM’s to say', () => {
  const table = fighting({ characterDice: 'table' });
  const mira = table.join('Mira');
  table.hit('Mira', 4, { crit: true });
  expect(mira.view().ask).toMatchObject({ name: 'Injury dice', sides: 10, several: true });
  expect(() => mira.answer([1])).toThrow(WrongDice);
  expect(() => mira.answer([11])).toThrow('A d10 cannot show 11.');
  mira.answer([5]);
  expect(table.campaign.questions.map(({ kind }) => kind)).toEqual(['location']);
  expect(mira.view().ask).toBeNull();
});

test('a player sees their own state while concealing it, and nobody else does', () => {
  const table = fighting().injure('Mira', 'head', 1, 3).edit('Mira', { concealing: true });
  const [mira, oren] = [table.join('Mira'), table.join('Oren')];
  expect(oren.views()).toHaveLength(1);
  table.hit('Mira', 3);
  expect(mira.view().you).toMatchObject({ hp: 37, acting: true, wounds: [{ name: 'Head' }] });
  // DC 16 with +2.
  expect(mira.view().you.wounds[0].chances[0]).toEqual({ label: 'Next save', chance: 0.35 });
  expect(oren.views()).toHaveLength(1);
});

test('a code follows a new name, and does not pass to another who gets the same id', () => {
  const table = prepared().add('Pell');
  const [pell, id] = [table.join('Pell'), table.id('Pell')];
  table.edit('Pell', { stats: { ...table.get('Pell').stats, name: 'Pella' } });
  expect(pell.view().you.name).toBe('Pella');
  table.undo();
  table.undo();
  expect(pell.view()).toBeNull();
  table.redo();
  expect(pell.view().you.name).toBe('Pell');
  table.undo();
  expect(table.add('Quill').id('Quill')).toBe(id);
  expect(pell.view()).toBeNull();
});

test('a revoked phone is cut off in the middle of a question', () => {
  const table = fighting();
  const [mira, token] = [table.join('Mira'), table.token('Mira')];
  table.fireball('Mira');
  const { ticket } = mira.view().ask;
  table.phones.revoke(table.id('Mira'));
  expect(mira.closed).toBe(true);
  expect(table.token('Mira')).not.toBe(token);
  expect(() => mira.answer([20], ticket)).toThrow(TooLate);
});

test('a fourth page on one code takes the place of the oldest, and a monster gets no code', () => {
  const table = fighting();
  const pages = [1, 2, 3, 4].map(() => table.join('Mira'));
  expect(pages.map(({ closed }) => closed)).toEqual([true, false, false, false]);
  expect(() => table.token('Ogre')).toThrow('Only a character');
});

test('only this computer’s private addresses are offered or accepted', () => {
  const ipv4 = (...all) => all.map((address) => ({ address, family: 'IPv4' }));
  const interfaces = {
    bridge: ipv4('172.17.0.1', '172.32.0.1'),
    cable: [...ipv4('203.0.113.5'), { address: 'fe80::1', family: 'IPv6' }],
    wifi: ipv4('192.168.1.20'),
  };
  const offered = privateNetworks(interfaces).map(({ address }) => address);
  expect(offered).toEqual(['192.168.1.20', '172.17.0.1', '127.0.0.1']);
  for (const address of ['0.0.0.0', '::', '', '203.0.113.5', '192.168.1.21'])
    expect(() => requirePrivate(address, interfaces)).toThrow('private network');
});
