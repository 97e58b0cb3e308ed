import { describe, expect, test } from 'vitest';
import { addCampaign } from '../../electron/campaign/add-campaign';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { bestiary } from '../../electron/library/bestiary';
import { readHit } from '../../renderer/command/grammar/read-hit';
import { targetsOfLine } from '../../renderer/command/modes/hit/hit-targets';
import { StoredGame } from './stored-game';
import { snapshotOf } from './snapshot';

const parts = (amount, type = null) => [{ amount, type }];
const fight = (rules = { effectAndDuration: false }) =>
  new StoredGame(rules)
    .add('Ogre', { kind: 'monster', maxHp: 60, cr: 2 })
    .fight({ Mira: 20, Ogre: 15, Tam: 10, Wren: 5 });
const joined = (game, id, more = {}) => {
  game.run({ type: 'addCreatures', stats: bestiary.get(`srd.${id}`), initiative: 1, ...more });
  return game;
};
const hp = (game, ...names) => names.map((name) => game.get(name).hp);

/** Amends the last hit as the command line would. */
function retype(game, text) {
  const { hit } = game.current.hitToAmend();
  const rows = game.encounter.order.map((id, at) => ({ id, letter: 'abcdef'[at] }));
  const typed = readHit(text, rows, []);
  const ids = hit.targets.map(({ id }) => id);
  game.amend({
    parts: typed.parts.map((part, at) => ({ ...hit.parts[at], ...part })),
    targets: targetsOfLine(typed, text, ids, hit),
  });
}

describe('the turn', () => {
  test('a hit amended into a kill takes nobody’s turn', () => {
    const game = fight();
    game.hit('Ogre', 6);
    game.next();
    game.next();
    game.amend({ parts: parts(60) });
    expect([game.active, !!game.get('Ogre').dead]).toEqual(['Tam', true]);
    game.next();
    expect(game.active).toBe('Wren');
  });

  test('a kill amended away gives nobody a second turn', () => {
    const game = fight();
    game.hit('Ogre', 60);
    game.next();
    game.next();
    const { remarks } = game.amend({ parts: parts(6) });
    expect([game.active, game.get('Ogre').hp]).toEqual(['Wren', 54]);
    expect(remarks).toEqual(['Ogre’s turn has gone by unused.']);
    game.next();
    expect([game.active, game.encounter.round]).toEqual(['Mira', 2]);
  });

  test('it stays with one who turns out to be dead, whose blows are taken back', () => {
    const game = fight();
    game.hit('Ogre', 6);
    game.next();
    game.hit('Tam', 9, { attackerId: game.id('Ogre') });
    const [first] = game.hitIds;
    const { remarks } = game.amend({ parts: parts(60) }, [], first);
    expect([game.active, game.get('Tam').hp]).toEqual(['Ogre', 40]);
    expect(remarks).toEqual(['9 damage to Tam no longer applies. Ogre was down by then.']);
    game.amend({ parts: parts(7) }, [], first);
    expect([game.active, ...hp(game, 'Ogre', 'Tam')]).toEqual(['Ogre', 53, 31]);
  });

  test('a group keeps its turn, and attacks without the one who was dead', () => {
    const game = joined(fight(), 'goblin', { count: 3, initiative: 18, folded: true });
    const ids = [1, 2, 3].map((copy) => game.id(`Goblin ${copy}`));
    game.hit('Goblin 1', 1);
    const [first] = game.hitIds;
    game.next();
    game.use('Goblin 1', 'Scimitar', ['Tam'], { withIds: ids }, [19, 1, 19, 1, 19, 1]);
    game.amend({ parts: parts(10) }, [], first);
    expect([game.active, game.get('Tam').hp]).toEqual(['Goblin 2', 34]);
  });
});

describe('rows that have gone', () => {
  test('a deleted row keeps its hit, and its XP', () => {
    const game = fight();
    game.hit('Ogre', 60);
    game.leave('Ogre');
    game.amend({ parts: parts(61) });
    expect([game.get('Ogre'), hp(game, 'Mira')]).toEqual([undefined, [40]]);
    expect(game.encounter.defeated).toEqual([{ name: 'Ogre', xp: 450 }]);
  });

  test('an ended fight is summed up again', () => {
    const game = fight();
    game.hit('Ogre', 6);
    game.run({ type: 'endFight' });
    game.amend({ parts: parts(60) });
    expect(game.encounter).toMatchObject({ status: 'ended', summary: { xp: 450 } });
  });

  test('a hit cannot move to one who came later, and nothing changes', () => {
    const game = fight();
    game.hit('Ogre', 6);
    const before = joined(game, 'wolf').campaign;
    expect(() => game.amend({ targets: [{ id: game.id('Wolf') }] })).toThrow('not there yet');
    expect(game.current.campaign).toBe(before);
  });
});

describe('the amended line', () => {
  test('its letters say afresh who saved', () => {
    const game = fight();
    const [b, c, d] = ['Ogre', 'Tam', 'Wren'].map((name) => ({ id: game.id(name) }));
    game.run({ type: 'hit', parts: parts(10, 'fire'), targets: [b, c, { ...d, saved: true }] });
    retype(game, '12 fire');
    expect(hp(game, 'Ogre', 'Tam', 'Wren')).toEqual([48, 28, 34]);
    retype(game, '10 fire bd/c');
    expect(hp(game, 'Ogre', 'Tam', 'Wren')).toEqual([50, 35, 30]);
  });

  test.each([
    ['goblin', 'Scimitar', [19, 6]],
    ['wolf', 'Bite', [19, 3, 3]],
  ])('“half” halves a %s’s rolled attack', (id, attack, faces) => {
    const game = joined(fight(), id);
    game.use(game.order.at(-1), attack, ['Tam'], {}, faces);
    retype(game, '8 half');
    expect(hp(game, 'Tam')).toEqual([36]);
  });
});

describe('each hit of a gesture', () => {
  const multiattack = (rules?) => {
    const game = joined(fight(rules), 'veteran');
    game.use('Veteran', 'Multiattack', ['Tam'], {}, [15, 1, 15, 2, 15, 3]);
    return game;
  };

  test('is amended alone, and from the state just before it', () => {
    const game = multiattack();
    const [, second] = game.hitIds;
    const { patches } = game.current.hitToAmend(second);
    expect(patches).toContainEqual({ path: ['creatures', game.id('Tam'), 'hp'], value: 36 });
    game.amend({ targets: [{ id: game.id('Wren') }] }, [], second);
    game.amend({ parts: parts(1) });
    expect(hp(game, 'Tam', 'Wren')).toEqual([35, 35]);
  });

  test('moved to another target, it meets that one’s AC', () => {
    const game = joined(fight().add('Knight', { ac: 21 }, { initiative: 2 }), 'goblin');
    game.use('Goblin', 'Scimitar', ['Tam'], {}, [15, 6]);
    game.amend({ targets: [{ id: game.id('Knight') }] });
    expect(hp(game, 'Tam', 'Knight')).toEqual([40, 40]);
    game.amend({ targets: [{ id: game.id('Wren') }] });
    expect(hp(game, 'Wren')).toEqual([32]);
  });

  test('a question that an amendment raises is answered in its place, over a restart', () => {
    const game = multiattack({});
    game.next();
    game.amend({ crit: true }, [5], game.hitIds[0]);
    expect([game.due, game.active]).toEqual([['location'], 'Ogre']);
    game.reopen();
    game.answer({ place: { locationId: 'armor' } });
    expect([hp(game, 'Tam'), game.campaign.questions]).toEqual([[25], []]);
    expect(game.log).toContain('AC 15; d20: 15');
    game.undo();
    expect([hp(game, 'Tam'), game.injuries('Tam')]).toEqual([[25], []]);
  });
});

test('an effect with no damage is amended as itself, and the next hit leaves it alone', () => {
  const game = fight();
  const save = { ability: 'con', dc: 12 };
  const condition = { name: 'stunned' };
  game.run({ type: 'addCondition', targetIds: [game.id('Tam')], condition, save });
  game.answer({ total: 3 });
  game.amend({ targets: [{ id: game.id('Ogre') }] }, [2]);
  game.hit('Tam', 5);
  expect([game.conditions('Tam'), game.conditions('Ogre')]).toEqual([[], ['stunned']]);
});

test('a new question that later events made moot is named, not asked', () => {
  const game = fight({});
  game.hit('Tam', 5);
  game.on('Tam', 'kill');
  expect(game.amend({ crit: true }, [5]).remarks).toEqual([
    'A question for Tam was overtaken by what followed, so it is not asked.',
  ]);
});

test('standing up still counts when something else now knocked it prone', () => {
  const game = joined(fight(), 'wolf');
  game.use('Wolf', 'Bite', ['Tam'], {}, [19, 1, 1]);
  game.answer({ total: 1 });
  game.on('Tam', 'removeCondition', { conditionId: game.get('Tam').conditions[0].id });
  game.amend({ conditions: [{ name: 'prone' }] });
  expect([game.conditions('Tam'), game.log.includes('Tam is prone')]).toEqual([[], true]);
});

test('an edit of another field does not bring old hit points back', () => {
  const game = fight();
  game.hit('Tam', 5);
  game.edit('Tam', { hp: 35, exhaustion: 1 });
  game.amend({ parts: parts(8) });
  expect(game.get('Tam')).toMatchObject({ hp: 32, exhaustion: 1 });
});

test('it reaches back 50 steps, and the window knows when it cannot', () => {
  const game = fight();
  const amendable = (open = game.current) => snapshotOf(open).position.amendable;
  game.hit('Tam', 5);
  expect(amendable(new OpenCampaign(game.db, addCampaign(game.db, game.campaign)))).toBe(false);
  for (let n = 0; n < 49; n++) game.next();
  expect([amendable(), game.hitIds.length]).toEqual([true, 1]);
  game.next();
  expect(amendable()).toBe(false);
  expect(() => game.amend({})).toThrow('There is no recent hit to amend.');
});
