import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { emblemOf } from '@shared/portraits/emblem';
import { repair } from '../../electron/backups/repair/repair';
import { takeBackup } from '../../electron/backups/take';
import { newCampaign } from '../../electron/engine/campaign/campaign';
import { sheetData } from '../../electron/print/sheet-data';
import { statBlock } from '../engine/game';
import { Computer } from '../transfer/computer';
import { picture, WatchedGame } from './watched-game';

const goblin = { kind: 'monster', type: 'fey (goblinoid)' };
const fight = () =>
  new WatchedGame({})
    .add('Goblin', goblin, { count: 3 })
    .fight({ Mira: 9, 'Goblin 1': 3, 'Goblin 2': 2, 'Goblin 3': 1 });
const held = ({ campaign }) => Object.values(campaign.portraits).map((each) => each.picture);

test.each([
  ['undead', 'undead'],
  ['Fiend (demon)', 'fiend'],
  ['swarm of Tiny beasts', 'beast'],
  ['humanoid (dragon cultist)', 'neutral'],
  ['constructor', 'neutral'],
  ['', 'neutral'],
])('the emblem of “%s” is %s', (type, emblem) =>
  expect(emblemOf({ stats: statBlock('It', { kind: 'monster', type }) })).toBe(emblem),
);

test('copies share one picture, which is stored once, sent once and in no later patch', () => {
  const game = fight().portray('Goblin 2', 'GOB').portray('Mira', 'GOB');
  game.add('Goblin', goblin);
  expect(new Set(Object.values(game.faces))).toEqual(new Set([picture('GOB')]));
  expect(held(game)).toEqual([picture('GOB')]);
  expect(JSON.stringify([game.hit('Goblin 1', 3), game.next()])).not.toContain('GOB');
  expect(JSON.stringify(game.sent).match(/GOB/g)).toHaveLength(1);
});

test('one copy can have its own, and a picture goes with its last wearer until undo', () => {
  const game = fight().portray('Goblin 1', 'BOSS', { alone: true }).portray('Goblin 2', 'GOB');
  expect(Object.values(game.faces)).toEqual(['neutral', ...['BOSS', 'GOB', 'GOB'].map(picture)]);
  game.portray('Goblin 3', null).leave('Goblin 1');
  expect(held(game)).toEqual([]);
  game.undo();
  game.reopen();
  expect(held(game)).toEqual([picture('BOSS')]);
});

test('a past fight keeps its monsters’ portrait for the next of their kind', () => {
  const game = fight().portray('Goblin 1', 'GOB');
  game.run({ type: 'endFight' });
  game.add('Imp', goblin).fight({ Imp: 1 }).run({ type: 'endFight' });
  expect(game.get('Goblin 1')).toBeUndefined();
  expect(game.add('Goblin', goblin).fight({ Goblin: 1 }).faces.Goblin).toBe(picture('GOB'));
});

describe('secrets', () => {
  const withSpy = (changes) => {
    const game = new WatchedGame({})
      .add('Spy', { kind: 'npc', type: 'fiend' })
      .edit('Spy', changes);
    return game.portray('Spy', 'SECRET').add('Goblin', goblin).fight({ Spy: 2, Goblin: 1 });
  };

  test.each([{ alias: 'Old Man' }, { hidden: true }])('nothing is sent of %o', (changes) => {
    const game = withSpy(changes);
    expect(JSON.stringify(game.sent)).not.toMatch(/SECRET|fiend/);
    expect(game.edit('Spy', { alias: '', hidden: false }).faces.Spy).toBe(picture('SECRET'));
  });

  test('an alias looks like the creatures whose name it takes', () => {
    const game = withSpy({ alias: 'Goblin' });
    expect(Object.values(game.faces)).toEqual(['fey', 'fey']);
    expect(Object.values(game.portray('Goblin', 'GOB').faces)).toEqual(['GOB', 'GOB'].map(picture));
  });

  test('a pamphlet holds its own character’s picture and no other', () => {
    const game = withSpy({}).add('Mira').portray('Mira', 'MIRA');
    const order = { sheet: 'pamphlet', paper: 'a4', characterIds: [game.id('Mira')] };
    const data = JSON.stringify(sheetData(order, game.campaign));
    expect(data.match(/base64,\w+/g)).toEqual(['base64,MIRA']);
  });
});

describe('export and import', () => {
  const wornIn = ({ creatures, portraits }) =>
    Object.values(creatures).map((one) => portraits[one.portraitId]?.picture);

  test.each([
    ['campaign', () => undefined, ['GOB', 'GOB', 'GOB', 'MIRA']],
    ['encounter', (game) => game.encounter.id, ['GOB', 'GOB', 'GOB', 'MIRA']],
    ['character', (game) => game.id('Mira'), ['MIRA']],
  ])('a file of a %s carries its own portraits, once each', async (kind, idIn, words) => {
    const game = fight().portray('Goblin 1', 'GOB').portray('Mira', 'MIRA');
    const id = idIn(game);
    const text = await new Computer().open(game.campaign).export(id && { kind, id });
    expect(text.match(/base64,/g)).toHaveLength(new Set(words).size);
    const other = new Computer().open(newCampaign('Other'));
    await other.import(text);
    expect(wornIn(other.campaign).sort()).toEqual(words.map(picture));
  });

  test('a portrait that is an address is refused', async () => {
    const text = await new Computer().open(fight().portray('Mira', 'MIRA').campaign).export();
    const changed = text.replace(picture('MIRA'), 'https://example.invalid/a.webp');
    await expect(new Computer().import(changed)).rejects.toThrow('must be a small WebP picture');
  });
});

test('a repair brings a damaged portrait back from the backup', () => {
  const game = fight().portray('Mira', 'MIRA'.repeat(4000));
  takeBackup(game.db, 'fight', null);
  game.hit('Mira', 3);
  const { campaign, db } = game;
  db.close();
  writeFileSync(
    db.name,
    readFileSync(db.name, 'latin1').replaceAll('MIRAMIRA', 'MIRAmira'),
    'latin1',
  );
  expect(() => game.open()).toThrow();
  game.db.close();
  repair(db.name, null);
  game.open();
  expect(game.campaign).toEqual(campaign);
});
