import { expect, test } from 'vitest';
import { nameOf } from '@shared/rules/names';
import { combatantsOf, openEncounterOf } from '@shared/rules/roster';
import { isSecret } from '@shared/rules/secrecy';
import { newCampaign } from '../../electron/engine/campaign/campaign';
import { statBlock } from '../engine/game';
import { Computer } from './computer';

const feature = (name, text = 'Old.') => ({ section: 'action', name, text });

function withCreature(stats) {
  const computer = new Computer().open(newCampaign('Home'));
  computer.current.run({ type: 'addCreatures', stats });
  return computer;
}

const kit = (more = {}) =>
  statBlock('Kit', {
    classes: [{ name: 'Fighter', level: 4 }],
    hitDice: [{ count: 4, die: 10 }],
    proficiency: 2,
    abilities: { str: 15, dex: 14, con: 12, int: 10, wis: 10, cha: 10 },
    saves: { str: 4, con: 3 },
    senses: 'darkvision 60 ft., passive Perception 10',
    features: [feature('Sword'), feature('Bow')],
    ...more,
  });

test('one save and one action leave the others, and each change is listed', async () => {
  const computer = withCreature(kit());
  const [row] = await computer.import('Name,AC,Con Save,Actions,Passive\nKit,16,+6,Bow. New.,13\n');
  expect(computer.named('Kit').stats).toEqual(
    kit({
      saves: { str: 4, con: 6 },
      senses: 'darkvision 60 ft., passive Perception 13',
      features: [feature('Sword'), feature('Bow', 'New.')],
    }),
  );
  expect(row.update.changes).toEqual([
    'Con save: +3 → +6',
    expect.stringMatching(/^Senses/),
    'Bow is rewritten',
  ]);
});

test('a new class and new modifiers come in, and the saves follow', async () => {
  const computer = withCreature(kit());
  await computer.import('Name,Class,STR,DEX,CON\nKit,Rogue 1 / Fighter 4,+2,+0,+3\n');
  expect(computer.named('Kit').stats).toMatchObject({
    classes: [
      { name: 'Fighter', level: 4 },
      { name: 'Rogue', level: 1 },
    ],
    hitDice: [
      { count: 4, die: 10 },
      { count: 1, die: 8 },
    ],
    proficiency: 3,
    abilities: { str: 15, dex: 10, con: 16 },
    saves: { str: 5, con: 6 },
  });
});

test('the preview shows current hit points, and what was not understood', async () => {
  const rows = await new Computer().import(
    'Name,HP,Actions\nAnn,20/27,"Morsure. Attaque : +4 au toucher, 1d6 dégâts."\n',
  );
  expect(rows).toMatchObject([
    { summary: expect.stringContaining('20 of 27 HP'), unread: ['Morsure'] },
  ]);
});

test('a monster is updated in the library, and then known again', async () => {
  const computer = new Computer();
  const troll = statBlock('Troll', {
    kind: 'monster',
    cr: 5,
    size: 'large',
    hover: true,
    legendaryActions: 2,
    features: [feature('Claw')],
  });
  computer.addToLibrary([troll]);
  const [row] = await computer.import('Monster,HP\ntroll,99\n');
  expect(row).toMatchObject({ suggested: 'update', update: { changes: ['Max HP: 40 → 99'] } });
  expect(computer.library).toEqual([{ ...troll, maxHp: 99 }]);
  await expect(computer.import('Monster,HP\nTroll,99\n')).rejects.toThrow('Nothing is chosen');
});

test('a namesake from another book is no update, and its own next version finds it', async () => {
  const computer = new Computer();
  for (const row of ['Troll,84,Marsh Book', 'Troll,90,Hill Book', 'Troll,95,Hill Book'])
    await computer.import(`Monster,HP,Source\n${row}\n`);
  expect(computer.library.map(({ name, maxHp }) => `${name} ${maxHp}`)).toEqual([
    'Troll 84',
    'Troll (2) 95',
  ]);
});

test('an NPC is updated in the campaign too, but only if it is there', async () => {
  const computer = withCreature(statBlock('Orla', { kind: 'npc' }));
  const rows = await computer.import('NPC,HP\nOrla,55\nBrin,12\n');
  expect(rows.map(({ group, name }) => `${group} ${name}`)).toEqual([
    'party Orla',
    'library Orla',
    'library Brin',
  ]);
  expect(Object.values(computer.campaign.creatures)).toMatchObject([
    { stats: { name: 'Orla', maxHp: 55 } },
  ]);
});

const fight = (...combatants) =>
  JSON.stringify({
    Name: 'Ford',
    Combatants: combatants.map(([Name, hp, more]) => ({
      StatBlock: { Name, HP: { Value: hp } },
      ...more,
    })),
  });

test('an encounter is updated in place, keeps what the DM added, and is undone in one step', async () => {
  const computer = new Computer().open(newCampaign('Home'));
  await computer.import(fight(['Wolf', 11], ['Wolf', 11], ['Rat', 1], ['Rat', 1]));
  computer.current.run({ type: 'addCreatures', stats: statBlock('Ogre', { kind: 'monster' }) });
  const before = computer.campaign;

  const next = fight(['Wolf', 15], ['Wolf', 15], ['Wolf', 15], ['Rat', 1, { Hidden: true }]);
  const [row] = await computer.import(next);
  expect(row.update.changes).toEqual(
    expect.arrayContaining([
      'Wolf: 2 → 3',
      'Wolf, Max HP: 11 → 15',
      'Rat: 2 → 1',
      'Rat 1 is hidden',
    ]),
  );
  const { campaign } = computer;
  expect(Object.keys(campaign.encounters)).toEqual(Object.keys(before.encounters));
  expect(
    combatantsOf(campaign, openEncounterOf(campaign)).map((each) => `${nameOf(each)}: ${each.hp}`),
  ).toEqual(['Wolf 1: 15', 'Wolf 2: 15', 'Rat 1: 1', 'Ogre: 40', 'Wolf 3: 15']);
  await expect(computer.import(next)).rejects.toThrow('Nothing is chosen');
  computer.current.undo();
  expect(computer.campaign).toEqual(before);
});

test('a tag that was hidden stays secret', async () => {
  const computer = new Computer();
  await computer.import(
    fight(['Wolf', 11, { Tags: [{ Text: 'Poisoned', Hidden: true }, { Text: 'Prone' }] }]),
  );
  expect(computer.named('Wolf').conditions.map(isSecret)).toEqual([true, false]);
});
