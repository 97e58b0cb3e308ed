import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { outdatedInjuries } from '@shared/rules/injuries/outdated';
import { Game } from '../engine/game';
import { Computer } from '../transfer/computer';
import { ailment, gameWith, held, table } from './tables';

const rulesFile = (game) => new Computer().open(game.campaign).export({ kind: 'rules' });
const theirs = () =>
  gameWith(table(), {
    chart: true,
    treatDc: 12,
    characterDice: 'table',
    levelNames: { bloodied: 'Grazed' },
    effects: [{ name: 'Hexed', modifiers: [] }],
  });

test('the rules travel without the party or who rolls, keep the tables here, and undo', async () => {
  const file = await rulesFile(theirs());
  expect(file).not.toMatch(/Mira|characterDice/);
  const here = new Computer().open(new Game({ tables: [table({ name: 'Mine' })] }).campaign);
  const before = here.campaign.rules;
  const [options] = await here.import(file);
  expect(options.summary).toContain('Use the Injury Chart: On');
  expect(here.campaign.rules).toEqual({
    ...theirs().campaign.rules,
    characterDice: 'app',
    tables: [table({ name: 'Mine' }), table({ id: expect.stringMatching(/^t-/) })],
  });
  await expect(here.import(file)).rejects.toThrow('Nothing is chosen');
  here.current.undo();
  expect(here.campaign.rules).toEqual(before);
});

test('a table or an effect of the same name stays unless the DM replaces it', async () => {
  const effects = [{ name: 'Hexed', modifiers: [{ kind: 'disadvantage', on: 'attacks' }] }];
  const tables = [table({ dice: 'd8' })];
  const here = new Computer().open(new Game({ tables, effects }).campaign);
  await here.import(await rulesFile(theirs()));
  expect(here.campaign.rules).toMatchObject({ chart: true, tables, effects });
});

test('one table can be taken alone', async () => {
  const here = new Computer().open(new Game().campaign);
  await here.import(await rulesFile(theirs()), ({ name }) => (name === 'Scrapes' ? 'add' : 'skip'));
  expect(here.campaign.rules).toMatchObject({ chart: false, tables: [{ name: 'Scrapes' }] });
});

test('a newer version of a table leaves wounds alone, and still knows their rows', async () => {
  const game = gameWith(table());
  game.on('Mira', 'addTableInjury', { tableId: 't', rowId: 'limp' });
  const here = new Computer().open(game.campaign);
  const rows = [
    { id: 'limp', from: 1, to: 3, ailment: ailment('Burn') },
    { id: 'x', from: 4, to: 6, ailment: ailment('Limp', { text: 'Slower still' }) },
  ];
  await here.import(await rulesFile(gameWith(table({ id: 'other', rows }))), ({ update }) =>
    update ? 'update' : 'skip',
  );
  expect(here.named('Mira').tableInjuries).toEqual(game.get('Mira').tableInjuries);
  const [own] = here.campaign.rules.tables;
  expect(outdatedInjuries(here.campaign, own)).toMatchObject([
    { row: { ailment: { text: 'Slower still' } } },
  ]);
});

test('a character takes a wound to a campaign that lacks its table', async () => {
  const game = gameWith(table());
  game.on('Mira', 'addTableInjury', { tableId: 't', rowId: 'gash' });
  const file = await new Computer()
    .open(game.campaign)
    .export({ kind: 'character', id: game.id('Mira') });
  const there = new Computer().open(new Game().campaign);
  await there.import(file);
  const arrived = Object.assign(new Game(), { campaign: there.campaign });
  expect(held(arrived)).toMatchObject([{ name: 'Gash', mends: 'Ends with DC 12 Medicine.' }]);
});

test('Import knows a table’s CSV by its headings', async () => {
  const here = new Computer().open(new Game().campaign);
  await here.import(readFileSync(`${import.meta.dirname}/mishaps.csv`, 'utf8'));
  expect(here.campaign.rules.tables).toMatchObject([{ dice: 'd12', rows: { length: 5 } }]);
});

test('a file with two tables of one name is refused', async () => {
  const file = JSON.parse(await rulesFile(theirs()));
  file.rules.tables.push(table({ id: 'u' }));
  await expect(new Computer().import(JSON.stringify(file))).rejects.toThrow(
    'already a table named Scrapes',
  );
});
