import { describe, expect, test } from 'vitest';
import { playersView } from '../../electron/players/view';
import { Game, seededDice } from '../engine/game';

const monster = { kind: 'monster', cr: 1, maxHp: 40 };

function table(rules = {}) {
  const game = new Game({ characterSaves: 'app', ...rules });
  game.spareDice = seededDice(1);
  return game;
}
const seen = (game) => playersView(game.campaign);
const names = (game) => seen(game).creatures.map(({ name }) => name);
const row = (game, name) => seen(game).creatures.find((creature) => creature.name === name);
const edit = (game, name, changes) => game.on(name, 'editCreature', { changes });
function turn(game) {
  const { round, active, next } = seen(game).fight;
  return [round, names(game)[active], names(game)[next]];
}

test('a group that takes the marker from a hidden turn is not also next', () => {
  const game = table().add('Mira').add('Assassin', monster, { hidden: true });
  game.add('Wolf', monster, { count: 3, folded: true });
  game.fight({ Assassin: 20, 'Wolf 1': 15, Mira: 10 });
  expect(turn(game)).toEqual([1, 'Wolf 1', 'Mira']);
  const early = seen(game);
  game.next();
  expect(seen(game)).toEqual(early);
});

describe('whose turn it is', () => {
  const ambush = (initiatives, rules = {}) =>
    table(rules)
      .add('Mira')
      .add('Ogre', monster)
      .add('Assassin', monster, { hidden: true })
      .fight(initiatives);

  test.each([
    ['first', 30],
    ['between', 15],
    ['last', 1],
  ])('a hidden creature that acts %s leaves no trace in three rounds', (_, Assassin) => {
    const views = (game) => {
      const all = [];
      for (; game.encounter.round < 4; game.next()) all.push(JSON.stringify(seen(game)));
      return all.filter((view, index) => view !== all[index - 1]);
    };
    const without = table().add('Mira').add('Ogre', monster).fight({ Mira: 20, Ogre: 10 });
    const expected = views(without);
    expect(expected).toHaveLength(6);
    expect(views(ambush({ Mira: 20, Ogre: 10, Assassin }))).toEqual(expected);
  });

  test('one that hides during its own turn looks as if it had left', () => {
    const game = ambush({ Mira: 20, Ogre: 10, Assassin: 1 });
    game.next();
    edit(game, 'Ogre', { hidden: true });
    const view = seen(game);
    expect(turn(game)).toEqual([2, 'Mira', undefined]);
    game.next();
    expect(seen(game)).toEqual(view);
    game.next();
    expect(seen(game)).toEqual(view);
  });

  test('one revealed during its own turn takes the marker, and keeps it through a hidden turn', () => {
    const game = ambush({ Mira: 20, Assassin: 15, Ogre: 10 });
    edit(game, 'Ogre', { hidden: true });
    game.next();
    edit(game, 'Assassin', { hidden: false });
    expect(turn(game)).toEqual([1, 'Assassin', 'Mira']);
    game.next();
    expect(turn(game)).toEqual([1, 'Assassin', 'Mira']);
  });

  test('a newcomer who waits for the next round does not betray a hidden turn', () => {
    const game = table().add('Assassin', monster, { hidden: true }).add('Ogre', monster);
    game.fight({ Assassin: 20, Ogre: 10 }).next();
    edit(game, 'Ogre', { hidden: true });
    game.add('Mira', {}, { initiative: 15 });
    expect(turn(game)).toEqual([2, 'Mira', undefined]);
    game.next();
    expect(game.active).toBe('Assassin');
    expect(turn(game)).toEqual([2, 'Mira', undefined]);
  });

  test('nor does one whose place a hidden creature was moved above', () => {
    const game = ambush({ Mira: 20, Ogre: 10, Assassin: 1 }).add('Tam', {}, { initiative: 25 });
    game.on('Assassin', 'setInitiative', { initiative: 30 });
    const view = seen(game);
    game.next();
    expect(game.active).toBe('Assassin');
    expect(seen(game)).toEqual(view);
  });

  test('nor one who joined in a hidden turn, when another hidden turn opens the next round', () => {
    const game = table().add('Imp', monster, { hidden: true });
    game.add('Assassin', monster, { hidden: true }).fight({ Imp: 30, Mira: 20, Assassin: 10 });
    game.next();
    game.next();
    game.add('Tam', {}, { initiative: 15 });
    const view = seen(game);
    game.next();
    expect(game.active).toBe('Imp');
    expect(seen(game)).toEqual(view);
  });

  test('the dead and the surprised are not next', () => {
    const game = table().add('Mira').add('Ogre', monster).add('Imp', monster).add('Tam');
    game.on('Imp', 'editSeat', { surprised: true });
    game.fight({ Mira: 20, Ogre: 15, Imp: 10, Tam: 5 }).on('Ogre', 'kill');
    expect(turn(game)).toEqual([1, 'Mira', 'Tam']);
    game.next();
    expect(turn(game)).toEqual([1, 'Tam', 'Mira']);
  });
});

describe('names', () => {
  test('hidden and disguised copies leave no gap in the numbers', () => {
    const game = table().add('Goblin', monster, { count: 4 });
    edit(game, 'Goblin 1', { hidden: true });
    edit(game, 'Goblin 3', { alias: 'Child' });
    game.fight({ 'Goblin 1': 4, 'Goblin 2': 3, 'Goblin 3': 2, 'Goblin 4': 1 });
    expect(names(game)).toEqual(['Goblin 1', 'Child', 'Goblin 2']);
    edit(game, 'Goblin 1', { hidden: false });
    expect(names(game)).toEqual(['Goblin 3', 'Goblin 1', 'Child', 'Goblin 2']);
  });

  test('an alias stands in announcements, also in those made before it was given', () => {
    const game = table({ announce: true }).add('Vampire', monster).fight({ Vampire: 1 });
    game.hit('Vampire', 5);
    edit(game, 'Vampire', { alias: 'The Count' });
    expect(seen(game).announcements).toEqual([expect.stringContaining('The Count')]);
    expect(JSON.stringify(seen(game))).not.toContain('Vampire');
    edit(game, 'Vampire', { hidden: true });
    expect(seen(game).announcements).toEqual([]);
  });
});

describe.each(['monster', 'npc'])('what shows of a %s', (kind) => {
  const fight = (draft = {}, rules = {}) =>
    table(rules)
      .add('Troll', { ...monster, kind, ...draft })
      .fight({ Troll: 10, Mira: 5 });
  const identify = (game) =>
    game.on('Troll', 'identify', {
      skill: 'insight',
      roll: { total: 30 },
      deception: { total: 1 },
    });

  test('nothing of its wounds', () => {
    const game = fight();
    const before = seen(game);
    game.hit('Troll', 25, { crit: true, place: { locationId: 'head' } });
    expect(game.get('Troll').injuries).toHaveLength(1);
    expect(seen(game)).toEqual(before);
  });

  test('its level once identified, which goes stale and does not follow', () => {
    const game = fight();
    game.hit('Troll', 15);
    identify(game);
    expect(row(game, 'Troll').level).toEqual({ name: 'bloodied', label: 'Bloodied', stale: false });
    game.hit('Troll', 15);
    expect(row(game, 'Troll').level).toEqual({ name: 'bloodied', label: 'Bloodied', stale: true });
  });

  test('not even a change of level while it conceals its state', () => {
    const game = fight({}, { announce: true });
    edit(game, 'Troll', { concealing: true });
    identify(game);
    const before = seen(game);
    game.hit('Troll', 15);
    expect(seen(game)).toEqual(before);
  });

  test('SRD conditions, but not the DM’s own words or a trigger’s condition', () => {
    const game = fight({ triggers: [{ level: 'bloodied', note: '', condition: 'Frightened' }] });
    for (const name of ['Poisoned', 'Secretly the mayor'])
      game.run({ type: 'addCondition', targetIds: [game.id('Troll')], condition: { name } });
    game.hit('Troll', 1);
    expect(game.get('Troll').conditions).toHaveLength(3);
    expect(row(game, 'Troll').conditions).toEqual(['Poisoned']);
  });
});

test('out of a fight it shows the party alone, with the injuries of the systems that are on', () => {
  const game = table().add('Mira').add('Tam').add('Orla', { kind: 'npc' }).add('Dragon', monster);
  edit(game, 'Tam', { benched: true });
  game.on('Mira', 'addInjury', { place: { locationId: 'armor' }, severity: 2, duration: 3 });
  expect(seen(game).fight).toBeNull();
  expect(names(game)).toEqual(['Mira']);
  expect(row(game, 'Mira').health.injuries).toEqual([
    { name: 'Armor', course: { severity: 2, duration: 3 }, effects: ['−1 AC'] },
  ]);
  game.run({ type: 'setRules', rules: { effectAndDuration: false } });
  expect(row(game, 'Mira').health.injuries).toEqual([]);
});
