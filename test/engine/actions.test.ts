import { describe, expect, test } from 'vitest';
import * as v from 'valibot';
import { needsTarget } from '@shared/rules/actions/plan';
import { conditionsLacked } from '@shared/rules/actions/target-limits';
import { spellsOf, stepsOfWay, waysOf, waysOfSpell } from '@shared/rules/actions/ways';
import { maxHpOf } from '@shared/rules/injuries/levels';
import { Campaign } from '@shared/schema/campaign';
import { Command } from '@shared/schema/command';
import { findSpell } from '@shared/spells/spell-facts';
import { bestiary } from '../../electron/library/bestiary';
import { glossary } from '../../electron/library/glossary';
import { seededDice } from './game';
import { classed, fightOf } from './party';

const { spells } = glossary;
const plain = { effectAndDuration: false };
const pair = (monsters, rules = plain) =>
  fightOf({ Mira: { maxHp: 100 }, Tam: { maxHp: 100 } }, monsters, rules);
const hp = (game, ...names) => names.map((name) => game.get(name).hp);

function take(game, name, { command }, targets, faces) {
  const whole = {
    ...command,
    creatureId: game.id(name),
    targetIds: targets.map((each) => game.id(each)),
  };
  return game.run(v.parse(Command, whole), faces);
}

const cast = (game, name, spell, targets = [], faces = [], slot?) =>
  take(game, name, waysOfSpell(game.get(name), findSpell(spells, spell), slot)[0], targets, faces);

const act = (game, name, what, targets = [], faces = []) =>
  take(
    game,
    name,
    waysOf(game.get(name), spells, game.campaign.rules.edition === '2024').find((way) =>
      way.name.startsWith(what),
    ),
    targets,
    faces,
  );

test('rolled healing shows what each gained, and typed healing shows nothing', () => {
  const game = pair(['priest']).edit('Mira', { hp: 50 }).edit('Tam', { hp: 98 });
  const shown = () => game.campaign.results.map(({ name, rolled }) => [name, rolled.outcome]);
  game.run({ type: 'heal', targetIds: [game.id('Mira')], amount: 3 });
  expect(shown()).toEqual([]);
  cast(game, 'Priest', 'Cure Wounds', ['Mira'], [4]);
  expect(shown()).toEqual([['Cure Wounds', '7 HP to Mira']]);
  game.run({ type: 'heal', targetIds: [game.id('Mira'), game.id('Tam')], amount: '1d8' }, [6]);
  expect(shown()).toEqual([['Healing', '6 HP to Mira, 2 HP to Tam']]);
});

describe('Multiattack', () => {
  test('it deals its attacks out among the targets', () => {
    const game = pair(['veteran']);
    game.use('Veteran', 'Multiattack', ['Mira', 'Tam'], {}, [15, 1, 15, 2, 15, 3]);
    expect(hp(game, 'Mira', 'Tam')).toEqual([90, 95]);
  });

  test('it turns from one who has dropped, and spends nothing on them', () => {
    const game = pair(['veteran']).edit('Mira', { hp: 2 });
    game.use('Veteran', 'Multiattack', ['Mira', 'Mira', 'Tam'], {}, [15, 1, 15, 2, 15, 3]);
    expect([hp(game, 'Mira', 'Tam'), game.get('Mira').deathSaves.failures]).toEqual([[0, 89], 0]);
    game.edit('Tam', { hp: 2 }).use('Veteran', 'Multiattack', ['Tam'], {}, [15, 1]);
    expect(game.get('Tam').deathSaves.failures).toBe(0);
  });

  test('it waits for a wound’s place, which changes the next attack, and outlives being stored', () => {
    const game = pair(['veteran'], {});
    game.use('Veteran', 'Multiattack', ['Mira'], {}, [20, 1, 1, 5]);
    expect([hp(game, 'Mira'), game.due]).toEqual([[95], ['location']]);
    game.campaign = v.parse(Campaign, JSON.parse(JSON.stringify(game.campaign)));
    game.answer({ place: { locationId: 'armor' } }, [10, 1, 2]);
    expect([hp(game, 'Mira'), game.campaign.questions]).toEqual([[91], []]);
  });

  test('an injured arm holds it to one attack', () => {
    const game = pair(['veteran'], {}).injure('Veteran', 'arm', 3, 3);
    game.use('Veteran', 'Multiattack', ['Mira'], {}, [15, 15, 1]);
    expect([hp(game, 'Mira'), game.log.includes('only one attack')]).toEqual([[96], true]);
  });

  test('a part that needs a hit is made only after one', () => {
    const game = pair(['grick']);
    game.use('Grick', 'Multiattack', ['Mira', 'Tam'], {}, [2]);
    game.use('Grick', 'Multiattack', ['Mira', 'Tam'], {}, [15, 1, 1, 15, 1]);
    expect(hp(game, 'Mira', 'Tam')).toEqual([93, 100]);
  });

  test('copies attack in one gesture', () => {
    const game = pair([['guard', 3]]);
    const withIds = ['Guard 2', 'Guard 3'].map((name) => game.id(name));
    game.use('Guard 1', 'Spear', ['Mira', 'Tam'], { withIds }, [15, 1, 15, 2, 15, 3]);
    expect(hp(game, 'Mira', 'Tam')).toEqual([94, 97]);
  });
});

describe('what comes with a hit', () => {
  test('a bite lands before the save against its poison, and the two injure as one hit', () => {
    const game = fightOf({ Mira: { maxHp: 30 } }, ['giant-spider']);
    game.use('Giant Spider', 'Bite', ['Mira'], {}, [15, 5, 4, 4]);
    expect([hp(game, 'Mira'), game.due]).toEqual([[22], ['hitSave']]);
    game.answer({ total: 5 }, [5]);
    expect([hp(game, 'Mira'), game.injuries('Mira')]).toEqual([[14], [[undefined, 1, 1]]]);
  });

  test('a web restrains until a Strength check breaks it', () => {
    const game = pair(['giant-spider']);
    act(game, 'Giant Spider', 'Web', ['Mira'], [15]);
    expect(game.conditions('Mira')).toEqual(['restrained']);
    act(game, 'Mira', 'Escape');
    game.answer({ total: 12 });
    expect(game.conditions('Mira')).toEqual([]);
  });

  test('a crocodile’s grapple restrains, and both end with the escape', () => {
    const game = pair(['crocodile']);
    game.use('Crocodile', 'Bite', ['Mira'], {}, [15, 3]);
    game.use('Crocodile', 'Bite', ['Mira'], {}, [1, 15, 3]);
    act(game, 'Mira', 'Escape');
    game.answer({ total: 11 });
    expect(game.conditions('Mira')).toEqual(['grappled']);
    act(game, 'Mira', 'Escape');
    game.answer({ total: 12 });
    expect(game.conditions('Mira')).toEqual([]);
  });

  test('a wight’s drain hangs on the save, adds up, and ends with a long rest', () => {
    const game = pair(['wight']);
    for (const total of [5, 20, 5]) {
      game.use('Wight', 'Life Drain', ['Mira'], {}, [15, 3]);
      game.answer({ total });
    }
    const maxHp = () => maxHpOf(game.get('Mira'), game.campaign.rules);
    expect([hp(game, 'Mira'), maxHp()]).toEqual([[85], 90]);
    game.run({ type: 'endFight' });
    game.run({ type: 'passTime', span: 'longRest', count: 1 });
    expect([hp(game, 'Mira'), maxHp()]).toEqual([[100], 100]);
  });

  test.each([
    ['Wood Elf', []],
    ['Half-Elf', ['hitSave']],
    ['Human', ['hitSave']],
  ])('a ghoul’s claws on a %s ask %j', (type, due) => {
    const game = fightOf({ Mira: { maxHp: 100, type } }, ['ghoul'], plain);
    act(game, 'Ghoul', 'Claws', ['Mira'], [15, 1, 1]);
    expect([hp(game, 'Mira'), game.due]).toEqual([[96], due]);
  });

  test('an attack says what its target must be, until it is', () => {
    const game = pair(['vampire']);
    const lacked = (attack) =>
      conditionsLacked(game.get('Vampire').stats, attack, game.get('Mira'), game.campaign.rules);
    expect(lacked('Bite')).toEqual(['grappled', 'incapacitated', 'restrained']);
    expect(lacked('Unarmed Strike')).toEqual([]);
    game.afflict('Mira', 'stunned');
    expect(lacked('Bite')).toEqual([]);
  });

  test('a vampire that turns to mist lets go', () => {
    const game = pair(['vampire']);
    game.afflict('Mira', 'grappled', undefined, { sourceId: game.id('Vampire') });
    expect(game.conditions('Mira')).toEqual(['grappled']);
    game.hit('Vampire', 200);
    expect([game.get('Vampire').dead, game.conditions('Mira')]).toEqual([null, []]);
  });

  test('a vampire’s bite drains and heals by its necrotic damage', () => {
    const game = pair(['vampire']).edit('Vampire', { hp: 50 });
    act(game, 'Vampire', 'Bite', ['Mira'], [15, 2, 3, 3, 3]);
    expect([hp(game, 'Mira', 'Vampire'), maxHpOf(game.get('Mira'), game.campaign.rules)]).toEqual([
      [85, 59],
      91,
    ]);
  });

  test.each([
    [[20], 20],
    [[7, 8], 15],
  ])('real totals of %j for a two-part bite deal %i', (amounts, total) => {
    const game = pair(['young-red-dragon']);
    game.use('Young Red Dragon', 'Bite', ['Mira'], { amounts }, [15]);
    game.use('Young Red Dragon', 'Claw', ['Tam'], { amounts }, [15]);
    expect(hp(game, 'Mira', 'Tam')).toEqual([100 - total, 100 - total]);
  });

  test('no injury question cuts in on the saves against a breath', () => {
    const game = fightOf({ Mira: {}, Tam: {} }, ['young-red-dragon']);
    game.use('Young Red Dragon', 'Fire Breath', ['Mira', 'Tam'], { amounts: [30] });
    game.answer({ total: 9 }, [5]);
    expect(game.due).toEqual(['hitSave']);
    game.answer({ total: 18 });
    expect([hp(game, 'Mira', 'Tam'), game.due]).toEqual([[10, 25], ['location']]);
  });
});

describe('spells', () => {
  test('a Fireball at 4th level rolls 9d6 against the Mage’s DC, and spends that slot', () => {
    const game = pair(['mage']);
    cast(game, 'Mage', 'fireball', ['Mira', 'Tam'], Array(9).fill(2), 4);
    game.answer({ total: 13 });
    game.answer({ total: 14 });
    expect([hp(game, 'Mira', 'Tam'), game.get('Mage').spent.slots]).toEqual([
      [82, 91],
      [0, 0, 0, 1, 0],
    ]);
  });

  test('it takes a higher slot when its own are gone, and is refused with none', () => {
    const game = pair(['priest']);
    for (let count = 0; count < 9; count++) cast(game, 'Priest', 'sanctuary', ['Priest']);
    expect(() => cast(game, 'Priest', 'sanctuary', ['Priest'])).toThrow('no 1st-level slot left');
  });

  test('a daily spell is spent until a long rest', () => {
    const game = pair(['drow']);
    cast(game, 'Drow', 'darkness');
    expect(() => cast(game, 'Drow', 'darkness')).toThrow('no use of Darkness left');
  });

  test('a healing spell cures injuries by its slot', () => {
    const game = fightOf({ Ilse: classed('Cleric', 7, { abilities: { wis: 16 } }), Mira: {} });
    game.edit('Mira', { hp: 5 }).injure('Mira', 'leg', 1, 1).injure('Mira', 'arm', 2, 1);
    cast(game, 'Ilse', 'cure wounds', ['Mira'], [1, 2, 3], 3);
    expect([hp(game, 'Mira'), game.injuries('Mira')]).toEqual([[14], [['arm', 2, 1]]]);
  });

  test('Hold Person ends Bless, and is over at once if its target saves', () => {
    const game = pair(['cult-fanatic']);
    cast(game, 'Cult Fanatic', 'shield of faith', ['Cult Fanatic']);
    cast(game, 'Cult Fanatic', 'hold person', ['Mira']);
    game.answer({ total: 20 });
    expect([game.get('Cult Fanatic').concentration, game.conditions('Cult Fanatic')]).toEqual([
      null,
      [],
    ]);
    cast(game, 'Cult Fanatic', 'hold person', ['Mira']);
    game.answer({ total: 2 });
    expect([game.get('Cult Fanatic').concentration, game.conditions('Mira')]).toEqual([
      'Hold Person',
      ['paralyzed'],
    ]);
    game.on('Cult Fanatic', 'kill');
    expect(game.conditions('Mira')).toEqual([]);
  });

  test.each([
    ['spirit guardians', [1, 1, 1], 97],
    ['moonbeam', [1, 1], 98],
  ])('%s is offered once when a foe’s turn starts', (spell, faces, left) => {
    const game = pair(['priest']);
    cast(game, 'Priest', spell);
    game.next();
    const [offer, ...more] = game.campaign.notices;
    game.run({ type: 'settleNotice', noticeId: offer.id, accept: true }, faces);
    game.answer({ total: 12 });
    expect([more, hp(game, 'Tam')]).toEqual([[], [left]]);
  });

  test('Spiritual Weapon strikes again with no slot', () => {
    const game = pair(['priest']);
    cast(game, 'Priest', 'spiritual weapon', ['Mira'], [15, 1]);
    act(game, 'Priest', 'Spiritual Weapon', ['Mira'], [15, 1]);
    expect([hp(game, 'Mira'), game.get('Priest').spent.slots]).toEqual([[92], [0, 1, 0]]);
  });

  test('Sleep takes the weakest first', () => {
    const game = fightOf({ Ilse: {} }, ['goblin', 'kobold', 'orc', 'skeleton']);
    const names = ['Orc', 'Goblin', 'Skeleton', 'Kobold'];
    cast(game, 'Ilse', 'sleep', names, [5, 5, 5, 5, 5]);
    expect(names.map((name) => game.conditions(name))).toEqual([
      [],
      ['unconscious'],
      [],
      ['unconscious'],
    ]);
  });

  test('a cleric turns undead, and a ghast resists with advantage', () => {
    const game = fightOf({ Ilse: classed('Cleric', 3, { abilities: { wis: 16 } }) }, [
      'ghoul',
      'ghast',
    ]);
    act(game, 'Ilse', 'Turn Undead', ['Ghoul', 'Ghast'], [12, 2, 13]);
    expect([game.conditions('Ghoul'), game.conditions('Ghast')]).toEqual([['Turned'], []]);
    game.hit('Ghoul', 1);
    expect(game.conditions('Ghoul')).toEqual([]);
  });

  test.each([
    ['2014', [1, 1], [0, 22]],
    ['2024', [3, 4, 1, 1], [15, 15]],
  ])('in %s a 7th-level cleric’s turning destroys or sears', (edition, faces, left) => {
    const Ilse = classed('Cleric', 7, { abilities: { wis: 14 } });
    const game = fightOf({ Ilse }, ['zombie', 'ghoul'], { ...plain, edition });
    act(game, 'Ilse', 'Turn Undead', ['Zombie', 'Ghoul'], faces);
    expect(hp(game, 'Zombie', 'Ghoul')).toEqual(left);
    expect(game.conditions('Ghoul')).toEqual(['Turned']);
  });

  test('a typed save decides who gets a condition', () => {
    const game = fightOf({ Ilse: {} }, [['orc', 2]]);
    const targetIds = ['Orc 1', 'Orc 2'].map((name) => game.id(name));
    game.run(
      {
        type: 'addCondition',
        targetIds,
        condition: { name: 'frightened' },
        save: { ability: 'wis', dc: 15 },
      },
      [14, 15],
    );
    expect([game.conditions('Orc 1'), game.conditions('Orc 2')]).toEqual([['frightened'], []]);
  });
});

/** Plays each way from the same start, and then a round. It gives the names of those that did nothing. */
function playEach(game, name, ways) {
  const start = game.campaign;
  const state = ({ creatures }) =>
    JSON.stringify(
      Object.values(creatures).map(({ spent: _spent, seats: _seats, ...rest }) => rest),
    );
  // High faces, so that attacks hit; saves are failed by the DM's word.
  const dice = seededDice(ways.length);
  game.spareDice = (sides) => (sides === 20 ? 19 : dice(sides));
  return ways.flatMap((way) => {
    game.campaign = start;
    const aimed = stepsOfWay(game.get(name), way).some(({ activity }) => needsTarget(activity));
    take(game, name, way, aimed ? ['Mira'] : []);
    while (game.questions.length) game.answer({ force: 'failure', place: { locationId: 'head' } });
    const idle = aimed && state(game.campaign) === state(start);
    for (let turn = 0; turn < 2; turn++) game.next();
    expect(v.safeParse(Campaign, game.campaign).issues, `${name}: ${way.name}`).toBeUndefined();
    return idle ? [`${name}: ${way.name}`] : [];
  });
}

const target = (game) => game.edit('Mira', { hp: 5000 }).afflict('Mira', 'poisoned');
const dummy = { Mira: { maxHp: 9000, ac: 5 } };

test('every action and listed spell of every SRD monster can be used, and does something', () => {
  const idle = [...bestiary].flatMap(([id, { name }]) => {
    const game = target(fightOf(dummy, [id.slice(4)]));
    const monster = game.get(name);
    const ways = [
      ...waysOf(monster, spells),
      ...spellsOf(monster, spells).flatMap((spell) => waysOfSpell(monster, spell)),
    ];
    return playEach(
      game,
      name,
      ways.filter((way) => !way.activity?.cures && !way.activity?.pool),
    );
  });
  expect(idle).toEqual([]);
});

test('every spell can be cast by anyone, at its own level and at 9th', () => {
  const game = target(
    fightOf({ ...dummy, Ilse: classed('Wizard', 11, { abilities: { int: 18 } }) }),
  );
  const ways = spells.flatMap((spell) =>
    [spell.level, 9].flatMap((slot) => waysOfSpell(game.get('Ilse'), spell, slot)),
  );
  const idle = playEach(game, 'Ilse', ways);
  // These need a target that is dead, dying, cursed or weak enough.
  const waiting = ways
    .filter(({ activity }) => activity?.cures || activity?.pool)
    .map(({ name }) => `Ilse: ${name}`);
  expect(idle.filter((each) => !waiting.includes(each))).toEqual([]);
});
