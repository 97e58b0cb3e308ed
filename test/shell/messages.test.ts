import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterAll, expect, test, vi } from 'vitest';
import { completeStatBlock } from '@shared/rules/complete-stat-block';
import { check } from '@shared/schema/check';
import { Command } from '@shared/schema/command';
import { restoreAll } from '../../electron/backups/restore';
import { runVerb } from '../../electron/cli/run';
import { detailOf, messageOf } from '../../electron/shell/log';
import { closing, openDatabase } from '../../electron/store/database';

const folder = mkdtempSync(join(tmpdir(), 'woundkeeper-'));
afterAll(() => rmSync(folder, { recursive: true }));

const stats = completeStatBlock({ name: 'Goblin', maxHp: 7 });
const hit = (amount) => ({ type: 'hit', targets: [{ id: 'a' }], parts: [{ amount, type: null }] });
const answer = (given) => ({ type: 'answer', questionId: 'q', answer: given });
const edit = (changes) => ({ type: 'editCreature', creatureId: 'a', changes });

test.each([
  [hit(9_999_999), 'The amount can be at most 1,000,000, not 9,999,999.'],
  [hit('2000d6'), 'One roll can have at most 1000 dice.'],
  [
    { type: 'addCreatures', stats, count: 2000 },
    'The number of creatures added at once can be at most 1,000, not 2,000.',
  ],
  [answer({ die: 25 }), 'A d20 roll can be at most 20, not 25.'],
  [answer({ faces: [4, 0] }), 'A die roll must be at least 1, not 0. On a d10, type 10 for the 0.'],
  [answer({ total: 12.5 }), 'The total must be a whole number.'],
  [answer({ total: NaN }), 'The total must be a number.'],
  [{ type: 'renameCampaign', name: '   ' }, 'A name cannot be empty.'],
  [{ type: 'renameCampaign' }, 'The name is missing.'],
  [edit({ tempHp: -3 }), 'Temporary HP must be at least 0, not −3.'],
  [
    { type: 'editEncounter', encounterId: 'e', notes: 'x'.repeat(200_001) },
    'The notes can have at most 200,000 characters.',
  ],
  [
    { type: 'together', label: '', commands: [{ type: 'addCreatures', stats, count: 0 }] },
    'The number of creatures added at once must be at least 1, not 0.',
  ],
  [{ type: 'heal', targetIds: [], amount: 1 }, 'The list of targets cannot be empty.'],
  [{ type: 'dance' }, 'The type is not one that Woundkeeper knows.'],
])('a command out of bounds is refused in plain words: %#', (command, sentence) => {
  expect(check(Command, command).fault?.sentence).toBe(sentence);
});

test('a library’s error goes to the log, and not to the DM', () => {
  const full = Object.assign(new Error('ENOSPC: no space left'), { code: 'ENOSPC' });
  expect(messageOf(full)).toBe('The disk is full. Free some space and try again.');
  for (const error of [new TypeError('x is not a function'), new SyntaxError('Bad token'), 'x'])
    expect(messageOf(error)).toMatch(/^Woundkeeper met a fault of its own/);
  expect(detailOf(new Error('Outer', { cause: full }))).toMatch(/Outer.*ENOSPC/s);
});

test.each([0, 1, 2, 57])('another program’s database of version %i is named as such', (version) => {
  const file = join(folder, `other-${version}.sqlite`);
  closing(new Sqlite(file), (db) =>
    db.exec(`CREATE TABLE log (url); PRAGMA user_version = ${version}`),
  );
  expect(() => openDatabase(file)).toThrow('The database file is another program’s.');
  closing(openDatabase(join(folder, 'own.sqlite')), (db) =>
    expect(() => restoreAll(db, file)).toThrow('is not a Woundkeeper backup'),
  );
});

test.each([
  [['export', '--colour'], 'There is no option --colour.'],
  [['export', '--out'], 'The option --out needs a value.'],
  [['import', '--update=yes'], 'The option --update takes no value.'],
  [['list', 'all'], 'This command has no use for “all”.'],
])('woundkeeper %j', async (args, sentence) => {
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(await runVerb(args)).toBe(1);
  expect(said.mock.lastCall[0]).toContain(`woundkeeper: ${sentence}\n\nUsage:`);
  said.mockRestore();
});
