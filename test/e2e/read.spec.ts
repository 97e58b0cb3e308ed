import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';

test('read prints the creatures of a file, and what it skipped', async ({ closedApp: app }) => {
  const rows = ['Name;Level;Hit Die;HP;AC;CON', 'Zoë;5;d6;27;12;13', 'Bryn;5;d10;many;16;14'];
  writeFileSync(join(app.folder, 'party.csv'), `\uFEFF${rows.join('\r\n')}`);
  const { status, stdout, stderr } = await app.cli('read', 'party.csv');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject([
    { name: 'Zoë', maxHp: 27, ac: 12, hitDieSize: 6, hitDiceCount: 5, con: 13, dex: 10 },
  ]);
  expect(JSON.parse(stdout)[0].assumed).toEqual(['str', 'dex', 'int', 'wis', 'cha', 'speed']);
  expect(stderr).toContain('Skipped Bryn: Its hit point maximum is “many”');
});

test('read fails on a file that is cut short', async ({ closedApp: app }) => {
  writeFileSync(join(app.folder, 'half.json'), '{"monster": [{"name": "Ne');
  const { status, stdout, stderr } = await app.cli('read', 'half.json');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('cut short');
});
