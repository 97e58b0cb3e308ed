import { describe, expect, test } from 'vitest';
import { attackOn } from '@shared/rules/combat/attack';
import { chanceOf, edgeOf, initiativeTest, saveTest } from '@shared/rules/combat/d20';
import { breakDown } from '@shared/rules/combat/damage';
import { acOf, speedsOf } from '@shared/rules/effects/fold';
import { maxHpOf } from '@shared/rules/injuries/levels';
import { expectedDays, nextSaveTest } from '@shared/rules/injuries/prognosis';
import { recoveryChance, recoveryTest } from '@shared/rules/injuries/recovery';
import { saveOf } from '@shared/rules/questions';
import { assumedSaves, saveBonus } from '@shared/rules/statistics';
import { Game, seededDice, statBlock } from './game';
import { classed, fightOf } from './party';

const ac = (game, name) => acOf(game.get(name), game.campaign.rules).value;
const due = (game) =>
  saveOf(game.questions[0], game.campaign.creatures[game.questions[0].creatureId], game.campaign);
const by = (game, name) => ({ sourceId: game.id(name) });
const sword = { name: 'Sword', attack: { bonus: 5, reach: 'melee', spell: false } };
const swing = (game, from, to) => attackOn(game.campaign, game.get(from), game.get(to), sword);

describe('damage', () => {
  test('a raging barbarian of 60 HP takes 20 of 41 slashing, and no injury', () => {
    const game = fightOf({ Hrolf: classed('Barbarian', 7, { maxHp: 60 }) }).afflict(
      'Hrolf',
      'rage',
    );
    game.hit('Hrolf', 41, { type: 'slashing' });
    expect([game.get('Hrolf').hp, game.injuries('Hrolf'), game.due]).toEqual([40, [], []]);
  });

  test('Rage is offered against untyped damage, and counts only if taken', () => {
    const game = fightOf({ Hrolf: { maxHp: 60 } }).afflict('Hrolf', 'rage');
    const result = (met) =>
      breakDown(
        game.get('Hrolf'),
        game.campaign.rules,
        { parts: [{ amount: 21, type: null }] },
        met,
      );
    expect([result({}).couldResist, result({}).taken, result({ resisted: true }).taken]).toEqual([
      'Rage',
      21,
      10,
    ]);
  });

  test.each([
    [{ save: { ability: 'dex', dc: 15 } }, true, 0],
    [{ save: { ability: 'dex', dc: 15 } }, false, 14],
    [{ save: { ability: 'con', dc: 15 } }, true, 14],
    [{ dodgeable: true }, true, 0],
    [{}, true, 14],
  ])('Evasion against 28 fire, %j, saved: %s', (blow, saved, taken) => {
    const game = fightOf({ Wren: classed('Rogue', 7) });
    game.hit('Wren', 28, { type: 'fire', saved, ...blow });
    expect(game.get('Wren').hp).toBe(40 - taken);
  });

  test('Uncanny Dodge halves a hit before the test for massive damage, and spends the reaction', () => {
    const game = fightOf({ Wren: classed('Rogue', 5) });
    const dodge = () =>
      game.run({
        type: 'hit',
        parts: [{ amount: 25, type: null }],
        targets: [{ id: game.id('Wren'), reaction: 'Uncanny Dodge' }],
      });
    dodge();
    expect([game.get('Wren').hp, game.injuries('Wren')]).toEqual([28, []]);
    expect(dodge).toThrow('no reaction');
  });

  test('burning deals its dice at the start of each of its bearer’s turns', () => {
    const modifiers = [{ kind: 'harm', at: 'turnStart', dice: '1d6', type: 'fire' }];
    const game = fightOf({ Mira: {}, Tam: {} }).afflict('Tam', 'Burning', undefined, { modifiers });
    game.next([4]);
    game.next();
    game.next([2]);
    expect(game.get('Tam').hp).toBe(34);
  });

  test('Death Ward and Relentless Endurance each leave 1 HP once, which is not going down', () => {
    const game = fightOf({ Grusk: { type: 'Half-Orc', maxHp: 100 } }, [], { chart: true })
      .edit('Grusk', { hp: 5 })
      .afflict('Grusk', 'death ward');
    game.hit('Grusk', 10);
    game.hit('Grusk', 10);
    expect([game.get('Grusk').hp, game.conditions('Grusk'), game.due]).toEqual([1, [], []]);
    game.hit('Grusk', 10, {}, [5, 5, 6]);
    expect(game.get('Grusk').hp).toBe(0);
  });
});

describe('numbers', () => {
  test.each([
    [1, 20],
    [5, 10],
  ])('AC 16 with Armor %i and Shield is %i', (severity, expected) => {
    const game = fightOf({ Mira: {} })
      .injure('Mira', 'armor', severity, 2)
      .afflict('Mira', 'shield');
    expect(ac(game, 'Mira')).toBe(expected);
  });

  test('a Mage has AC 15 with Mage Armor, and 20 with Shield until its turn starts', () => {
    const game = fightOf({ Mira: {} }, ['mage']).afflict('Mage', 'mage armor');
    expect(ac(game, 'Mage')).toBe(15);
    expect(ac(game.afflict('Mage', 'shield'), 'Mage')).toBe(20);
    game.next();
    expect(ac(game, 'Mage')).toBe(15);
  });

  test('Barkskin is a floor that bonuses do not add to', () => {
    const game = fightOf({ Mira: { ac: 12 } })
      .afflict('Mira', 'barkskin')
      .afflict('Mira', 'half cover');
    expect(ac(game, 'Mira')).toBe(16);
  });

  test('speed takes bonuses, then injuries, then doubling', () => {
    const game = fightOf({ Mira: {} })
      .afflict('Mira', 'longstrider')
      .afflict('Mira', 'haste')
      .injure('Mira', 'leg', 3, 2);
    expect(speedsOf(game.get('Mira'), game.campaign.rules).walk.value).toBe(40);
  });

  test('Aid raises the maximum and the hit points, and takes only the maximum back', () => {
    const game = fightOf({ Mira: {} })
      .edit('Mira', { hp: 20 })
      .afflict('Mira', 'aid', undefined, { slot: 3 });
    const state = () => [game.get('Mira').hp, maxHpOf(game.get('Mira'), game.campaign.rules)];
    expect(state()).toEqual([30, 50]);
    game.on('Mira', 'removeCondition', { conditionId: game.get('Mira').conditions[0].id });
    expect(state()).toEqual([30, 40]);
  });

  test('a blessed +2 save passes a Recovery DC of 18 three times in eight', () => {
    const game = fightOf({ Mira: {} }).injure('Mira', 'general', 3, 1).afflict('Mira', 'bless');
    game.next();
    expect([due(game).dc, chanceOf(due(game).test, 18)]).toEqual([18, 0.375]);
    game.answer({ die: 13 }, [3, 4]);
    expect(game.injuries('Mira')).toEqual([]);
  });

  test('a typed total holds Bless already', () => {
    const game = fightOf({ Mira: {} }).injure('Mira', 'general', 3, 1).afflict('Mira', 'bless');
    game.next();
    game.answer({ total: 17 });
    expect(game.injuries('Mira')).toHaveLength(1);
  });

  test('a campaign’s own effect is given by name, and a lasting one stays', () => {
    const effects = [
      { name: 'Iron Oath', rounds: 2, modifiers: [{ kind: 'add', on: 'ac', value: 3 }] },
    ];
    const ring = {
      name: 'Ring',
      modifiers: [{ kind: 'add', on: 'ac', value: 1, when: { self: 'halfHp' } }],
    };
    const game = fightOf({ Mira: { effects: [ring] } }, [], { effects }).afflict(
      'Mira',
      'iron oath',
    );
    expect([ac(game, 'Mira'), ac(game.edit('Mira', { hp: 20 }), 'Mira')]).toEqual([19, 20]);
    game.next();
    game.next();
    expect(ac(game, 'Mira')).toBe(17);
  });
});

describe('class features', () => {
  test.each([
    [7, 6],
    [9, 7],
  ])('a barbarian %i with Con 16 and no saves given has an assumed +%i', (level, bonus) => {
    const stats = statBlock('Hrolf', classed('Barbarian', level, { abilities: { con: 16 } }));
    expect([saveBonus(stats, 'con'), assumedSaves(stats)]).toEqual([bonus, ['str', 'con']]);
    expect(saveBonus({ ...stats, switches: { 'class-saves': false } }, 'con')).toBe(3);
    expect(saveBonus({ ...stats, saves: { con: 4 } }, 'con')).toBe(4);
  });

  const paladin = (more = {}) => classed('Paladin', 6, { abilities: { cha: 16 }, ...more });
  const con = (game, name) => saveTest(game.campaign, game.get(name), 'con').bonus;

  test('an aura is a toggle on each ally in a fight, and covers the party out of one', () => {
    const game = fightOf({ Orla: paladin(), Mira: {} }, ['orc']);
    expect([con(game, 'Orla'), con(game, 'Mira')]).toEqual([5, 2]);
    game.on('Mira', 'toggle', { name: 'Aura of Protection', on: true });
    expect([con(game, 'Mira'), con(game, 'Orc')]).toEqual([5, 3]);
    game.on('Mira', 'toggle', { name: 'Aura of Protection', on: false });
    game.run({ type: 'endFight' });
    expect(recoveryTest(game.campaign, game.get('Mira')).bonus).toBe(5);
    expect(con(game.edit('Orla', { hp: 0 }), 'Mira')).toBe(2);
  });

  test('a paladin’s stated save is final', () => {
    expect(con(fightOf({ Orla: paladin({ saves: { con: 5 } }) }), 'Orla')).toBe(5);
  });

  test.each([
    ['Hill Dwarf', 'poisoned'],
    ['Wood Elf', 'charmed'],
    ['Halfling', 'frightened'],
  ])('a %s saves against being %s with advantage, and only that', (type, name) => {
    const edge = (condition) => {
      const game = fightOf({ Pip: { type } }).afflict('Pip', condition, {
        until: 'save',
        ability: 'wis',
        dc: 12,
      });
      game.next();
      return edgeOf(due(game).test);
    };
    expect([edge(name), edge('blinded')]).toEqual(['advantage', null]);
  });
});

describe('concentration', () => {
  const blessed = () => {
    const game = fightOf({ Ilse: {}, Mira: {}, Tam: {} }, ['orc']);
    const targetIds = ['Mira', 'Tam'].map((name) => game.id(name));
    game.run({
      type: 'addCondition',
      targetIds,
      condition: { name: 'bless', ...by(game, 'Ilse') },
    });
    return game;
  };
  const state = (game) => [
    game.get('Ilse').concentration,
    game.conditions('Mira'),
    game.conditions('Tam'),
    game.due,
  ];

  test('Bless runs out with its concentration, in a fight or after it', () => {
    const game = blessed();
    for (let turn = 0; turn < 39; turn++) game.next();
    expect(state(game)).toEqual(['Bless', ['Bless'], ['Bless'], []]);
    game.next();
    expect(state(game)).toEqual([null, [], [], []]);

    const later = blessed();
    later.run({ type: 'endFight' });
    later.run({ type: 'passTime', span: 'minutes', count: 1 });
    expect(state(later)).toEqual([null, [], [], []]);
  });

  test('Hold Person ends Bless, and ends when its last target is free', () => {
    const game = blessed();
    game.afflict('Orc', 'hold person', { until: 'save', ability: 'wis', dc: 13 }, by(game, 'Ilse'));
    expect(state(game)).toEqual(['Hold Person', [], [], []]);
    for (let turn = 0; turn < 3; turn++) game.next();
    game.next([18]);
    expect(game.get('Ilse').concentration).toBe(null);
  });

  test('the same spell a round later is a new casting', () => {
    const game = blessed();
    for (let turn = 0; turn < 4; turn++) game.next();
    game.afflict('Tam', 'bless', undefined, by(game, 'Ilse'));
    expect(state(game)).toEqual(['Bless', [], ['Bless'], []]);
  });

  test('Hunter’s Mark adds to its caster’s hits alone, and outlasts its quarry', () => {
    const game = blessed();
    game.afflict('Orc', "hunter's mark", undefined, by(game, 'Ilse'));
    expect([
      swing(game, 'Ilse', 'Orc').riders.length,
      swing(game, 'Mira', 'Orc').riders.length,
    ]).toEqual([1, 0]);
    game.on('Orc', 'kill');
    expect(game.get('Ilse').concentration).toBe('Hunter’s Mark');
  });

  test('a spell with no effect on anyone still runs out', () => {
    const game = fightOf({ Ilse: {} });
    game.on('Ilse', 'concentrate', { on: 'Moonbeam', rounds: 2 });
    game.next();
    game.next();
    expect([game.get('Ilse').concentration, game.conditions('Ilse')]).toEqual([null, []]);
  });
});

describe('conditions', () => {
  test.each([
    ['dies', (game) => game.on('Ogre', 'kill')],
    ['is incapacitated', (game) => game.afflict('Ogre', 'stunned')],
    ['leaves', (game) => game.leave('Ogre')],
  ])('a grapple ends when the grappler %s', (_, act) => {
    const game = fightOf({ Mira: {} }, ['ogre']);
    game.afflict('Mira', 'grappled', undefined, by(game, 'Ogre'));
    act(game);
    expect(game.conditions('Mira')).toEqual([]);
  });

  test('the same condition given on two turns needs one save', () => {
    const game = fightOf({ Ilse: {}, Tam: {}, Mira: {} });
    for (const source of ['Ilse', 'Tam']) {
      game.afflict('Mira', 'poisoned', { until: 'save', ability: 'con', dc: 13 }, by(game, source));
      game.next();
    }
    game.next();
    game.answer({ total: 13 });
    expect([game.conditions('Mira'), game.due]).toEqual([[], []]);
  });

  test('a one-round condition keeps its round when its source is moved down and removed', () => {
    const game = fightOf({ Ilse: {}, Tam: {}, Mira: {} }).afflict('Mira', 'blinded', {
      until: 'rounds',
      rounds: 1,
    });
    game.next();
    game.on('Ilse', 'moveInOrder', { to: 1 });
    game.leave('Ilse');
    game.next();
    game.next();
    expect([game.active, game.conditions('Mira')]).toEqual(['Tam', ['blinded']]);
    game.next();
    expect(game.conditions('Mira')).toEqual([]);
  });

  test('a hit on the paralysed is critical only from within 5 ft', () => {
    const game = fightOf({ Mira: {}, Tam: {} }).afflict('Tam', 'paralyzed');
    expect(swing(game, 'Mira', 'Tam')).toMatchObject({
      critical: true,
      test: { toggles: [{ name: 'Beyond 5 ft' }] },
    });
    game.on('Mira', 'toggle', { name: 'Beyond 5 ft', on: true });
    expect(swing(game, 'Mira', 'Tam').critical).toBe(false);
  });

  test.each([
    [
      '2014',
      { speed: 0, invisible: null, stunned: null, atOthers: null, poison: 0, knockedOut: 0 },
    ],
    [
      '2024',
      {
        speed: 30,
        invisible: 'advantage',
        stunned: 'disadvantage',
        atOthers: 'disadvantage',
        poison: 5,
        knockedOut: 1,
      },
    ],
  ])('they follow the %s edition', (edition, expected) => {
    const game = fightOf({ A: {}, B: {}, C: {}, D: {}, E: {} }, [], {
      edition,
      effectAndDuration: false,
    });
    game
      .afflict('A', 'stunned')
      .afflict('B', 'invisible')
      .afflict('C', 'grappled', undefined, by(game, 'B'))
      .afflict('D', 'petrified');
    game.hit('D', 10, { type: 'poison' });
    const atOthers = edgeOf(swing(game, 'C', 'E').test);
    game.hit('E', 50, { knockOut: true });
    const { rules } = game.campaign;
    expect({
      speed: speedsOf(game.get('A'), rules).walk.value,
      invisible: edgeOf(initiativeTest(game.get('B'), rules)),
      stunned: edgeOf(initiativeTest(game.get('A'), rules)),
      atOthers,
      poison: 40 - game.get('D').hp,
      knockedOut: game.get('E').hp,
    }).toEqual(expected);
  });

  test('a 2024 knockout is not going down, and ends with any healing', () => {
    const game = fightOf({ Mira: { maxHp: 100 } }, [], { edition: '2024', chart: true }).edit(
      'Mira',
      { hp: 5 },
    );
    game.hit('Mira', 9, { knockOut: true });
    expect([game.conditions('Mira'), game.due, game.injuries('Mira')]).toEqual([
      ['Knocked out', 'prone'],
      [],
      [],
    ]);
    game.run({ type: 'heal', targetIds: [game.id('Mira')], amount: 1 });
    expect(game.conditions('Mira')).toEqual(['prone']);
  });
});

describe('recovery', () => {
  const woundOf = (game) => ({
    campaign: game.campaign,
    creature: game.get('Mira'),
    injury: game.get('Mira').injuries[0],
  });

  test('the next save’s chance counts the exhaustion that the rest will lift', () => {
    const game = new Game()
      .add('Mira')
      .injure('Mira', 'general', 2, 3)
      .edit('Mira', { exhaustion: 3 });
    expect(recoveryChance(nextSaveTest(woundOf(game)), 2)).toBe(0.3);
  });

  test.each([undefined, 3])('the expected time agrees with the engine, with care of %s', (care) => {
    const game = new Game({ characterSaves: 'app' })
      .add('Mira', { saves: { con: 6 } })
      .injure('Mira', 'general', 2, 4);
    const [start, runs] = [game.campaign, 400];
    const expected = expectedDays({ ...woundOf(game), care });
    game.spareDice = seededDice(7);
    let days = 0;
    for (let run = 0; run < runs; run++)
      for (game.campaign = start; game.injuries('Mira').length; days += 7)
        game.run({ type: 'passTime', span: 'downtime', count: 7, care });
    expect(days / runs / expected).toBeCloseTo(1, 0.7);
  });
});
