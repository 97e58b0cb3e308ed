import { describe, expect, test } from 'vitest';
import { playersView } from '../../electron/players/view';
import { Game, seededDice } from './game';

const pass = (game, span, more = {}, faces = []) =>
  game.run({ type: 'passTime', span, count: 1, ...more }, faces);
const hours = (game) => (game.campaign.clock - new Game().campaign.clock) / 60;
const mira = (rules, draft) => new Game(rules).add('Mira', draft);
const setRules = (game, rules) => game.run({ type: 'setRules', rules });
const report = (game) => game.campaign.report.lines[game.id('Mira')];

describe('one long rest in 24 hours', () => {
  test('the next waits out what is left of 16 hours', () => {
    const game = mira();
    pass(game, 'longRest');
    pass(game, 'shortRest');
    pass(game, 'longRest');
    expect(hours(game)).toBe(32);
    expect(game.log).toContain('The party waits 15 hours before it can rest');
    pass(game, 'travel');
    pass(game, 'longRest', { count: 2 });
    expect(hours(game)).toBe(32 + 3 * 24);
  });

  test('the DM can overrule it', () => {
    const game = mira();
    pass(game, 'longRest');
    pass(game.edit('Mira', { hp: 1 }), 'longRest', { early: true });
    expect([hours(game), game.get('Mira').hp]).toEqual([16, 40]);
  });

  test('one who kept watch need not wait, nor anyone once the clock is set back', () => {
    const game = mira().add('Tam');
    pass(game, 'longRest', { resting: [game.id('Mira')] });
    pass(game, 'longRest', { resting: [game.id('Tam')] });
    expect(hours(game)).toBe(16);
    game.run({ type: 'setClock', clock: new Game().campaign.clock });
    pass(game, 'longRest');
    expect(hours(game)).toBe(8);
  });
});

describe('at 0 HP', () => {
  const dying = (rules) => mira(rules).edit('Mira', { hp: 0 });
  const skip = (game) => game.run({ type: 'skipQuestion', questionId: game.questions[0].id });

  test('no hit die can be spent', () => {
    expect(() => dying().on('Mira', 'spendHitDie', { face: 5 })).toThrow('is at 0 HP');
  });

  test('a skipped death save is not asked again in that rest, whose hit dice are kept', () => {
    const game = dying();
    pass(game, 'shortRest', { hitDice: [{ creatureId: game.id('Mira'), die: 10 }] });
    skip(game);
    expect([hours(game), game.campaign.questions, game.get('Mira').hp]).toEqual([1, [], 0]);
    pass(game, 'shortRest');
    expect(game.due).toEqual(['deathSave']);
  });

  test('nor is a skipped roll for coming round', () => {
    const game = dying({ characterDice: 'table' });
    game.on('Mira', 'stabilise');
    pass(game, 'longRest');
    skip(game);
    expect([hours(game), game.campaign.questions]).toEqual([8, []]);
  });
});

test.each([
  [true, 'app', ['hitDie']],
  [false, 'table', []],
])('“players roll” set to %s overrules %s for that rest', (playersRoll, characterDice, due) => {
  const game = mira({ characterDice }).edit('Mira', { hp: 5 });
  game.spareDice = seededDice(1);
  pass(game, 'shortRest', { playersRoll, hitDice: [{ creatureId: game.id('Mira'), die: 10 }] });
  expect(game.due).toEqual(due);
});

test('a rest reports the slots and uses that came back', () => {
  const feature = (name, per) => ({ section: 'action', name, text: '', limit: { per, uses: 1 } });
  const game = mira(
    {},
    { spellSlots: [4, 2], features: [feature('Wind', 'rest'), feature('Ward', 'day')] },
  );
  game.edit('Mira', {
    spent: { ...game.get('Mira').spent, slots: [2, 1], features: ['Wind', 'Ward'] },
  });
  pass(game, 'shortRest');
  expect(report(game)).toEqual(['gets Wind back']);
  pass(game, 'longRest');
  expect(report(game)).toEqual(['gets 3 spell slots and Ward back']);
});

test('a prepared fight follows benching, death and return', () => {
  const game = mira().add('Tam').add('Ogre', { kind: 'monster', cr: 2 });
  game.edit('Tam', { benched: true });
  expect(game.order).toEqual(['Mira', 'Ogre']);
  game.on('Mira', 'kill');
  game.edit('Tam', { benched: false });
  expect(game.order).toEqual(['Ogre', 'Tam']);
  game.on('Mira', 'revive', { hp: 1 });
  game.edit('Tam', { benched: true }).fight({ Mira: 2, Ogre: 1 });
  game.on('Ogre', 'kill');
  game.on('Mira', 'kill');
  expect(game.order).toEqual(['Mira', 'Ogre']);
  game.run({ type: 'endFight' });
  expect(game.encounter.summary.xpEach).toBe(450);
});

describe('levelling up', () => {
  function levelled(name, changes = {}, draft = {}) {
    const game = mira(
      {},
      {
        classes: [{ name, level: 4 }],
        hitDice: [{ count: 4, die: 10 }],
        saves: { con: 4, str: 2, dex: 2 },
        skills: { stealth: 5, medicine: 2 },
        ...draft,
      },
    );
    const stats = { ...game.get('Mira').stats, classes: [{ name, level: 5 }], ...changes };
    return game.edit('Mira', { stats }).get('Mira').stats;
  }

  test.each(['Fighter', 'Blood Hunter'])(
    'a %s gains a die, and proficiency where it has it',
    (name) => {
      expect(levelled(name)).toMatchObject({
        hitDice: [{ count: 5, die: 10 }],
        proficiency: 3,
        saves: { con: 5, str: 3, dex: 2 },
        skills: { stealth: 7, medicine: 3 },
      });
    },
  );

  test('what the DM typed stands, and a raised score counts', () => {
    const abilities = { str: 10, dex: 12, con: 16, int: 10, wis: 10, cha: 10 };
    expect(levelled('Fighter', { abilities, saves: { con: 4, str: 9 } }).saves).toEqual({
      con: 6,
      str: 9,
    });
  });

  test('a second class brings its own die', () => {
    const classes = [
      { name: 'Blood Hunter', level: 4 },
      { name: 'Wizard', level: 1 },
    ];
    expect(levelled('Blood Hunter', { classes }).hitDice).toEqual([
      { count: 4, die: 10 },
      { count: 1, die: 6 },
    ]);
  });
});

describe('the history of a wound', () => {
  const wound = (game) => Object.values(game.campaign.history)[0];
  const correct = (game, changes) =>
    game.on('Mira', 'editInjury', { injuryId: wound(game).id, changes });
  const rename = (game, id, name) =>
    setRules(game, {
      locations: game.campaign.rules.locations.map((each) =>
        each.id === id ? { ...each, name } : each,
      ),
    });

  test('follows a corrected Severity, and keeps how it began once it has eased', () => {
    const game = mira().injure('Mira', 'head', 2, 3);
    correct(game, { severity: 4 });
    expect(wound(game).detail).toBe('Severity 4, Duration 3');
    pass(game, 'longRest', {}, [20, 1]);
    correct(game, { severity: 2 });
    correct(game, { severity: 1 });
    expect(wound(game).detail).toBe('Severity 4, Duration 3; corrected to Severity 1, Duration 4');
  });

  test('follows a renamed location, which cannot take another’s name', () => {
    const game = mira().injure('Mira', 'arm', 2, 3);
    correct(game, { place: { locationId: 'arm', side: 'left' } });
    rename(game, 'arm', 'Hand');
    expect(wound(game).name).toBe('Left hand');
    expect(() => rename(game, 'leg', 'hand ')).toThrow('There is already a location named hand');
  });
});

test.each([40, 25, 15, 0])('switching edition there and back at exhaustion 4 keeps %i HP', (hp) => {
  const game = mira({ edition: '2024' }).edit('Mira', { exhaustion: 4, hp });
  setRules(game, { edition: '2014' });
  expect(game.get('Mira').hp).toBe(Math.min(hp, 20));
  setRules(game, { announce: true });
  setRules(game, { edition: '2024' });
  expect(game.get('Mira').hp).toBe(hp);
});

test('a campaign’s names for the levels reach the log, the players and the summary', () => {
  const game = mira({ levelNames: { bloodied: 'Grazed', wounded: 'Bloodied' } });
  game.fight({ Mira: 1 }).hit('Mira', 1);
  game.on('Mira', 'identify', { skill: 'insight', roll: { total: 20 } });
  expect(game.log).toContain('Mira is seen to be Grazed');
  expect(playersView(game.campaign).creatures[0].level.label).toBe('Grazed');
  game.hit('Mira', 19);
  game.run({ type: 'endFight' });
  expect(game.encounter.summary.party).toEqual(['Mira: Bloodied, 20/40 HP']);
  expect(() => setRules(game, { levelNames: { wounded: 'Bloodied' } })).toThrow(
    'already a level named',
  );
});
