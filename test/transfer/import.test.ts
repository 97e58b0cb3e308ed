import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { effectTexts } from '@shared/rules/injuries/injury-effects';
import { nameOf } from '@shared/rules/names';
import { combatantsOf, openEncounterOf, partyOf } from '@shared/rules/roster';
import { newCampaign } from '../../electron/engine/campaign/campaign';
import { listCampaigns } from '../../electron/store/campaigns';
import { saveFile } from '../../electron/store/save-file';
import { logAsMarkdown } from '../../electron/transfer/export/markdown';
import { statBlock } from '../engine/game';
import { Computer } from './computer';
import { playRichCampaign } from './rich-campaign';

const rich = () => playRichCampaign(new Computer());
const blank = () => new Computer().open(newCampaign('Home'));
const zoeOf = (computer) => computer.export({ kind: 'character', id: computer.named('Zoë').id });
const order = ({ campaign }) => combatantsOf(campaign, openEncounterOf(campaign)).map(nameOf);
const creatureFile = (stats) =>
  JSON.stringify({ format: 'woundkeeper', version: 1, kind: 'creature', stats });

const combatant = (Name, Initiative, CurrentHP, Player = '') => ({
  Id: Name + Initiative,
  StatBlock: { Name, Player, HP: { Value: 20 }, AC: { Value: 12 } },
  MaxHP: 20,
  CurrentHP,
  Initiative,
});
const foreignFight = JSON.stringify({
  Name: 'Ford',
  RoundCounter: 3,
  ActiveCombatantId: 'Ash12',
  Combatants: [
    combatant('Wolf', 18, 5),
    combatant('Ash', 12, 9, 'player'),
    combatant('Wolf', 4, 20),
  ],
});

test('a character brings wounds, history and a custom location, and changes no rule', async () => {
  const there = blank();
  await there.import(await zoeOf(rich()));
  const { injuries, tableInjuries, hp, stats, conditions } = there.named('Zoë');
  const { rules, history, questions } = there.campaign;
  expect([hp, injuries.length, tableInjuries.length]).toEqual([26, 2, 1]);
  expect(effectTexts(injuries[0], stats, rules)).toEqual(['Off balance: −5 ft']);
  expect(rules.locations.at(-1)).toMatchObject({ name: 'Tail', retired: true });
  expect(history[injuries[0].id].healed).toBeNull();
  expect(Object.values(history)[0].scar).toBe('A notch in one horn');
  expect(questions.find(({ kind }) => kind === 'location').injuryId).toBe(injuries[1].id);
  expect(conditions[0].sourceId).toBeUndefined();
});

test('two different custom locations with one id both keep working', async () => {
  const there = blank();
  const text = await zoeOf(rich());
  await there.import(text);
  await there.import(text.replace('Off balance', 'Limp').replaceAll('Zoë', 'Kit'));
  const effects = ({ injuries, stats }) => effectTexts(injuries[0], stats, there.campaign.rules);
  expect(partyOf(there.campaign).flatMap(effects)).toEqual(['Off balance: −5 ft', 'Limp: −5 ft']);
});

test('a level-up keeps wounds, damage, and all that the file does not give', async () => {
  const computer = rich();
  const { id, stats } = computer.named('Zoë');
  const features = [{ section: 'trait', name: 'Horns', text: 'Two.' }];
  computer.current.run({
    type: 'editCreature',
    creatureId: id,
    changes: { stats: { ...stats, features, injuryDie: 12 } },
  });
  const [before, history] = [computer.named('Zoë'), computer.campaign.history];
  const [row] = await computer.import('Character,Level,Max HP\nZOE\u0308,6,48\n');
  expect(row).toMatchObject({
    suggested: 'update',
    update: {
      summary: 'Level 6 · 34 of 48 HP · AC 16',
      changes: ['Class: Level 5 → Level 6', 'Max HP: 40 → 48', 'Hit dice: 5d10 → 6d10'],
    },
  });
  expect(computer.named('Zoë')).toEqual({
    ...before,
    hp: 34,
    stats: {
      ...before.stats,
      maxHp: 48,
      proficiency: 3,
      hitDice: [{ count: 6, die: 10 }],
      source: expect.any(String),
    },
  });
  expect(computer.campaign.history).toEqual(history);
});

test('a level-up keeps the class, the size and the DM’s notes', async () => {
  const computer = blank();
  const kept = { size: 'small', notes: 'Owes the guild.' };
  computer.current.run({
    type: 'addCreatures',
    stats: statBlock('Kit', { ...kept, classes: [{ name: 'Fighter', level: 5 }] }),
  });
  await computer.import('Character,Player,Level,Max HP,Notes\nKit,Sam,6,48,Late\n');
  expect(computer.named('Kit').stats).toMatchObject({
    ...kept,
    classes: [{ name: 'Fighter', level: 6 }],
  });
});

test('an old fight does not undo the party’s level-ups', async () => {
  const computer = rich();
  const text = await computer.export({ kind: 'encounter', id: computer.campaign.openEncounterId });
  await computer.import('Character,Level,Max HP\nZoë,6,48\n');
  await computer.import(text);
  expect(computer.named('Zoë').stats.maxHp).toBe(48);
  expect(Object.keys(computer.named('Zoë').seats)).toHaveLength(3);
});

test('a clash makes a copy of a character, an encounter and a campaign', async () => {
  const computer = rich();
  const before = computer.named('Zoë');
  await computer.import(
    await computer.export({ kind: 'encounter', id: computer.campaign.openEncounterId }),
    () => 'add',
  );
  expect(computer.named('Zoë')).toEqual(before);
  expect(computer.named('Zoë (2)').hp).toBe(26);
  expect(
    Object.values(computer.campaign.encounters).map(({ name, status }) => `${name}: ${status}`),
  ).toEqual([
    'Trouble at the toll bridge: running',
    'Trouble at the toll bridge (copy): prepared',
    'Trouble at the toll bridge (2): paused',
  ]);
  await computer.import(await computer.export());
  expect(
    listCampaigns(computer.db)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['The Salt Road', 'The Salt Road (2)']);
  expect(computer.library).toHaveLength(2);
});

test('the library numbers a namesake, and knows it again', async () => {
  const computer = new Computer();
  computer.addToLibrary([statBlock('Imp')]);
  const text = creatureFile(statBlock('Imp', { ac: 3 }));
  await computer.import(text, () => 'add');
  await expect(computer.import(text)).rejects.toThrow('Nothing is chosen');
  expect(computer.library.map(({ name, ac }) => `${name} ${ac}`)).toEqual(['Imp 16', 'Imp (2) 3']);
  expect(listCampaigns(computer.db)).toEqual([]);
});

test('a prepared encounter leaves its party behind and seats the new one', async () => {
  const here = rich();
  const [, id] = Object.keys(here.campaign.encounters);
  const there = blank();
  there.current.run({ type: 'addCreatures', stats: statBlock('Kit') });
  await there.import(await here.export({ kind: 'encounter', id }));
  expect(order(there)).toEqual([
    'Kit',
    'Captain Orla',
    'Ogre Tollkeeper',
    'Goblin Lookout 1',
    'Goblin Lookout 2',
    'Goblin Lookout 3',
  ]);
  expect(there.named('Ogre Tollkeeper').alias).toBe('Big shape');
});

test('another tool’s fight resumes on the same turn', async () => {
  const computer = new Computer();
  await computer.import(foreignFight);
  expect(order(computer)).toEqual(['Wolf 1', 'Ash', 'Wolf 2']);
  expect(Object.values(computer.campaign.creatures).map(({ hp }) => hp)).toEqual([5, 9, 20]);
  computer.current.run({ type: 'startFight' });
  const turns = [1, 2].map(() => {
    computer.current.run({ type: 'nextTurn' });
    const { round, activeId } = openEncounterOf(computer.campaign);
    return `${round} ${nameOf(computer.campaign.creatures[activeId])}`;
  });
  expect(turns).toEqual(['3 Wolf 2', '4 Wolf 1']);
});

test('a character who is left as is still takes the seat', async () => {
  const computer = blank();
  computer.current.run({ type: 'addCreatures', stats: statBlock('Ash') });
  await computer.import(foreignFight, ({ group }) => (group === 'party' ? 'skip' : 'add'));
  expect(order(computer)).toEqual(['Wolf 1', 'Ash', 'Wolf 2']);
  expect(partyOf(computer.campaign).map(({ hp }) => hp)).toEqual([40]);
});

test('when the campaign cannot be written, the library stays as it was', async () => {
  const text = await rich().export();
  const computer = new Computer();
  computer.db.exec(
    `CREATE TRIGGER fail BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'no room'); END`,
  );
  await expect(computer.import(text)).rejects.toThrow('no room');
  expect([computer.library, listCampaigns(computer.db)]).toEqual([[], []]);
});

test('an export never replaces the store or a folder, and leaves no scraps', async () => {
  const { db, folder } = blank();
  const out = join(folder, 'out');
  mkdirSync(out);
  await expect(saveFile(db.name, '{}', db.name)).rejects.toThrow('holds your campaigns');
  await expect(saveFile(out, '{}', db.name)).rejects.toThrow('not a file');
  await expect(saveFile(join(out, 'no', 'a.json'), '{}', db.name)).rejects.toThrow(
    'folder does not exist',
  );
  for (const text of ['first', 'second']) await saveFile(join(out, 'a.json'), text, db.name);
  expect([readdirSync(out), readFileSync(join(out, 'a.json'), 'utf8')]).toEqual([
    ['a.json'],
    'second',
  ]);
});

test('the players’ log keeps secrets, and neither log has the hit that was amended', async () => {
  const computer = rich();
  const [full, safe] = await Promise.all(
    [false, true].map((forPlayers) => computer.export({ kind: 'log', forPlayers })),
  );
  expect(full).toMatch(/Ogre Tollkeeper takes 17/);
  expect(full).not.toMatch(/takes 11/);
  expect(full).toContain('Goblin Lookout 3');
  expect(safe).toContain('Zoë takes 14');
  expect(safe).not.toMatch(/Ogre|Lookout 3|toll bridge/);
});

test('the log keeps users’ text as text', () => {
  const entries = [
    { tone: 'plain', text: '- <img src=x> **a**\n# [b](http://c) &amp;', detail: '_d_ ' },
    { tone: 'plain', text: '1. `e`' },
  ];
  expect(logAsMarkdown('A | #b', [{ step: 1, at: 0, clock: 0, entries }], false))
    .toBe(String.raw`# A \| \#b

## Day 1, 00:00

- \- \<img src=x\> \*\*a\*\* \# \[b\](http\://c) \&amp; · _\_d\__
- 1\. ${'\\`e\\`'}
`);
});
