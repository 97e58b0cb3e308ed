import { describe, expect, test } from 'vitest';
import { publicNameOf } from '@shared/rules/names';
import { Game } from './game';

const monster = { kind: 'monster', cr: 1 };
const trio = (rules) => new Game(rules).fight({ Ada: 20, Mira: 15, Tam: 10 });
const turns = (game, count) => Array.from({ length: count }, () => game.next() && game.active);

describe('the order', () => {
  test.each([
    ['one who has acted drops down', 'Ada', 1, ['Tam', 'Mira']],
    ['one yet to act jumps up', 'Tam', 30, ['Tam', 'Tam', 'Ada']],
    ['the active one drops down', 'Mira', 1, ['Tam', 'Ada']],
  ])('everyone has one turn a round when %s', (_, name, initiative, expected) => {
    const game = trio();
    game.next();
    game.on(name, 'setInitiative', { initiative });
    expect(turns(game, expected.length)).toEqual(expected);
  });

  test('a newcomer acts this round only if its place is still to come', () => {
    const game = trio()
      .add('Early', monster, { initiative: 25 })
      .add('Late', monster, { initiative: 1 });
    expect(turns(game, 4)).toEqual(['Mira', 'Tam', 'Late', 'Early']);
  });

  test('the dead are passed over, and what ends on their turn ends', () => {
    const game = trio();
    game.afflict('Ada', 'frightened', { until: 'turn', whose: game.id('Mira'), edge: 'end' });
    game.on('Mira', 'kill');
    expect([turns(game, 1), game.conditions('Ada')]).toEqual([['Tam'], []]);
  });

  test('a turn’s saves are logged before the next turn begins', () => {
    const game = trio({ characterSaves: 'app' }).injure('Ada', 'arm', 1, 1);
    expect(game.next([2]).entries.map(({ text }) => text)).toEqual([
      'Ada fails a Recovery save (arm injury)',
      'Mira’s turn',
    ]);
  });

  test('a group shares one roll and one typed count', () => {
    const game = new Game().add('Wolf', monster, { count: 3, sharedInitiative: true });
    const counts = () =>
      game.order.map((name) => game.get(name).seats[game.encounter.id].initiative);
    game.run({ type: 'startFight' }, [11]);
    expect(counts()).toEqual([12, 12, 12]);
    game.on('Wolf 2', 'setInitiative', { initiative: 4 });
    expect(counts()).toEqual([4, 4, 4]);
  });

  test('a lair acts on 20, loses ties and cannot be hit', () => {
    const game = new Game();
    game.run({ type: 'addLair' });
    game.fight({ Ada: 20, Tam: 19 });
    expect(game.order).toEqual(['Ada', 'Lair actions', 'Tam']);
    expect(() => game.hit('Lair actions', 3)).toThrow('A lair cannot be hit.');
  });

  test('an Injured Leg reaches initiative', () => {
    const game = new Game({ chart: true }).add('Mira');
    game.on('Mira', 'addTableInjury', { tableId: 'chart', rowId: 'leg', worse: false });
    game.run({ type: 'startFight' }, [18, 4]);
    expect(game.log).toContain('Mira rolls 5 for initiative');
  });
});

describe('surprise', () => {
  const parry = { features: [{ section: 'reaction', name: 'Parry', text: '' }] };

  test('2014: it loses its first turn, and has no reaction until then', () => {
    const game = new Game().add('Mira', parry);
    game.on('Mira', 'editSeat', { surprised: true });
    game.fight({ Ada: 20, Mira: 15, Tam: 10 });
    expect(() => game.use('Mira', 'Parry')).toThrow('surprised');
    expect(turns(game, 1)).toEqual(['Tam']);
    game.use('Mira', 'Parry');
    expect(() => game.use('Mira', 'Parry')).toThrow('already used');
    expect(turns(game, 2)).toEqual(['Ada', 'Mira']);
    expect(game.get('Mira').seats[game.encounter.id].reactionUsed).toBe(false);
  });

  test('2024: it rolls initiative with disadvantage, and keeps its turn', () => {
    const game = new Game({ edition: '2024' }).add('Mira');
    game.on('Mira', 'editSeat', { surprised: true });
    game.run({ type: 'startFight' }, [18, 4]);
    expect([game.active, game.encounter.round]).toEqual(['Mira', 1]);
  });
});

describe('a paused fight', () => {
  test('plays out no turn when its active creature leaves, until it resumes', () => {
    const game = trio({ effectAndDuration: false });
    game.hit('Mira', 40);
    game.run({ type: 'pauseFight' });
    game.leave('Ada');
    expect([game.encounter.activeId, game.due]).toEqual([null, []]);
    game.run({ type: 'startFight' });
    expect([game.active, game.encounter.round, game.due]).toEqual(['Mira', 1, ['deathSave']]);
  });

  test('still knows whose turn is under way', () => {
    const game = trio();
    game.run({ type: 'pauseFight' });
    game.afflict('Ada', 'poisoned', { until: 'turn', edge: 'end' }).run({ type: 'startFight' });
    game.next();
    expect(game.conditions('Ada')).toEqual(['poisoned']);
  });
});

describe('the end of a fight', () => {
  test('gives XP for the beaten, those that left the order too, with Recovery’s CR', () => {
    const game = trio().add('Wolf', monster, { count: 2, initiative: 1 });
    game.add('Boss', { ...monster, recoveryUses: 3 }, { initiative: 1 });
    game.hit('Wolf 1', 99);
    game.leave('Wolf 1');
    game.hit('Boss', 99);
    game.run({ type: 'endFight' });
    expect(game.encounter.summary).toMatchObject({ xp: 900, xpEach: 300 });
  });

  test('a copy has fresh monsters and the same NPCs', () => {
    const game = new Game()
      .add('Wolf', monster)
      .add('Orla', { kind: 'npc' })
      .fight({ Wolf: 2, Orla: 1 });
    game.hit('Wolf', 3);
    game.run({ type: 'copyEncounter', encounterId: game.encounter.id });
    expect(game.encounter.order.map((id) => game.campaign.creatures[id].hp)).toEqual([40, 40]);
    expect(game.order).toEqual(['Orla', 'Wolf']);
  });
});

describe('the numbers that players see', () => {
  const goblins = () => new Game().add('Goblin', monster, { count: 3, initiative: 5 });
  const known = (game, ...names) => names.map((name) => publicNameOf(game.get(name)));

  test('leave no gap for a hidden copy, which takes the next when it appears', () => {
    const game = goblins().edit('Goblin 2', { hidden: true }).fight({});
    expect(known(game, 'Goblin 1', 'Goblin 3')).toEqual(['Goblin 1', 'Goblin 2']);
    expect(known(game.edit('Goblin 2', { hidden: false }), 'Goblin 2')).toEqual(['Goblin 3']);
  });

  test('give a lone one no number', () => {
    const game = goblins().edit('Goblin 1', { hidden: true }).edit('Goblin 2', { alias: 'Child' });
    expect(known(game.fight({}), 'Goblin 2', 'Goblin 3')).toEqual(['Child', 'Goblin']);
  });

  test('leave no gap for one that joined and hid during a pause', () => {
    const game = goblins().fight({});
    game.run({ type: 'pauseFight' });
    game
      .add('Goblin', monster, { count: 2, initiative: 1 })
      .edit('Goblin 4', { hidden: true })
      .fight({});
    expect(known(game, 'Goblin 5')).toEqual(['Goblin 4']);
  });

  test('number an NPC in disguise like the rest', () => {
    const game = goblins().add('Orla', { kind: 'npc' }).edit('Orla', { alias: 'Goblin' });
    expect(known(game.fight({ Orla: 1 }), 'Orla')[0]).toMatch(/^Goblin \d$/);
  });

  test('one that springs out on its own turn is seen to have the turn', () => {
    const game = trio().add('Lurker', monster, { hidden: true, initiative: 18 });
    game.next();
    expect(game.edit('Lurker', { hidden: false }).encounter.shownTurn.activeId).toBe(
      game.id('Lurker'),
    );
  });
});

describe('conditions', () => {
  test('rounds count from the turn in which it was given', () => {
    const game = trio();
    game.next();
    game.afflict('Tam', 'poisoned', { until: 'rounds', rounds: 2 });
    turns(game, 5);
    expect(game.conditions('Tam')).toEqual(['poisoned']);
    expect([turns(game, 1), game.conditions('Tam')]).toEqual([['Mira'], []]);
  });

  test('the same again costs no second save', () => {
    const lasts = { until: 'save', ability: 'wis', dc: 12 };
    const game = trio().afflict('Ada', 'frightened', lasts).afflict('Ada', 'Frightened', lasts);
    game.next();
    game.answer({ total: 12 });
    expect([game.conditions('Ada'), game.due]).toEqual([[], []]);
  });

  test('the log does not say that one has ended while another cause remains', () => {
    const game = trio()
      .injure('Ada', 'general', 3, 2)
      .afflict('Ada', 'poisoned', { until: 'rounds', rounds: 1 });
    turns(game, 3);
    expect(game.log).toContain('Ada is still poisoned');
  });

  test('one tied to the turn of somebody outside the fight still ends', () => {
    const game = trio().add('Orla', { kind: 'npc' }, { join: false });
    game
      .afflict('Mira', 'charmed', { until: 'turn', whose: game.id('Orla'), edge: 'start' })
      .next();
    expect(game.conditions('Mira')).toEqual([]);
  });

  test.each([
    ['fails the save', (game) => game.hit('Hag', 3, {}, [1])],
    ['is stunned', (game) => game.afflict('Hag', 'stunned')],
    ['takes a bad head injury', (game) => game.injure('Hag', 'head', 4, 2)],
    ['casts another spell', (game) => game.on('Hag', 'concentrate', { on: 'Hex' })],
    ['dies', (game) => game.on('Hag', 'kill')],
    ['leaves', (game) => game.leave('Hag')],
    ['is deleted', (game) => game.on('Hag', 'deleteCreature')],
  ])('a sustained one ends when its source %s', (_, act) => {
    const game = trio().add('Hag', monster, { initiative: 1 });
    game.afflict('Mira', 'paralyzed', undefined, { sourceId: game.id('Hag'), sustained: true });
    expect(game.conditions('Mira')).toEqual(['paralyzed']);
    act(game);
    expect(game.conditions('Mira')).toEqual([]);
  });

  test('a save due for the last spell does not threaten the next', () => {
    const game = trio();
    game.on('Mira', 'concentrate', { on: 'Bless' });
    game.hit('Mira', 3);
    game.on('Mira', 'concentrate', { on: 'Haste' });
    expect(game.due).toEqual([]);
  });
});

test('an ally gives no XP, and a living foe gives it only when removed as defeated', () => {
  const game = new Game({ effectAndDuration: false }).add('Orla', { kind: 'npc', cr: 5 });
  for (const [name, cr] of Object.entries({ Wolf: 3, Coward: 1, Passer: 2 }))
    game.add(name, { kind: 'monster', cr });
  game.edit('Orla', { ally: true }).edit('Wolf', { ally: true });
  game.fight({ Mira: 20, Orla: 15, Wolf: 12, Coward: 10, Passer: 5 }).on('Orla', 'kill');
  game.run({ type: 'leave', creatureIds: [game.id('Coward'), game.id('Wolf')], defeated: true });
  game.leave('Passer');
  game.run({ type: 'endFight' });
  expect(game.encounter.defeated).toEqual([{ name: 'Coward', xp: 200 }]);
  expect(game.encounter.summary).toMatchObject({ xp: 200, xpEach: 200 });
});
