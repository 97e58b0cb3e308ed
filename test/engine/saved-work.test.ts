// What the engine remembers or skips must never change an answer.
import { describe, expect, test } from 'vitest';
import { canPass, chanceOf, plainTest, saveTest } from '@shared/rules/combat/d20';
import { everyInfluence, maximumOf } from '@shared/rules/effects/influences';
import { add, limited, when } from '@shared/tables/modifiers';
import { Draft } from '../../electron/engine/core/draft';
import { Game, seededDice, statBlock } from './game';

describe('a working copy that is edited in place', () => {
  const edits = {
    'a toggle': (mira) => (mira.toggles[0] = 'Braced'),
    'who gave a condition': (mira) => (mira.conditions[0].sourceId = 'c9.9'),
    'the cause of a condition': (mira) => (mira.conditions[0].cause = 'fire damage'),
    'the side of an injury': (mira) => (mira.injuries[0].place.side = 'left'),
    'an injury’s own effects': (mira) =>
      mira.injuries[0].own.push({ text: 'Weak', modifiers: add(-3, 'maxHp') }),
    'effects that are dropped': (mira, { locations }) =>
      mira.injuries[0].dropped.push(
        ...locations.flatMap(({ effects }) => effects.map(({ id }) => id)),
      ),
    'hit points that a proviso asks about': (mira) => (mira.hp = 5),
  };

  test.each(Object.entries(edits))('counts %s at once', (_what, edit) => {
    const modifiers = [
      ...when({ toggle: 'Braced' }, add(4, 'maxHp')),
      ...when({ self: 'halfHp' }, add(2, 'ac')),
    ];
    const game = new Game().add('Mira').injure('Mira', 'leg', 3, 4);
    game.afflict('Mira', 'Stance', undefined, { modifiers });
    game.on('Mira', 'toggle', { name: 'Other', on: true });
    const draft = new Draft(game.campaign, seededDice(1), 99);
    const mira = draft.creature(game.id('Mira'));
    const read = (creature) =>
      structuredClone([everyInfluence(creature, draft.rules), maximumOf(creature, draft.rules)]);
    const before = read(mira);
    edit(mira, draft.rules);
    expect(read(mira)).not.toEqual(before);
    expect(read(mira)).toEqual(read(structuredClone(mira)));
  });

  test('gives the aura of one who gains a class after a save was rolled', () => {
    const game = new Game().add('Mira').add('Brann');
    const draft = new Draft(game.campaign, seededDice(1), 99);
    const brann = draft.creature(game.id('Brann'));
    const bonus = () => saveTest(draft.campaign, game.get('Mira'), 'con').bonus;
    expect(bonus()).toBe(2);
    const classes = [{ name: 'Paladin', level: 6 }];
    brann.stats = statBlock('Brann', { classes, abilities: { cha: 16 } });
    expect(bonus()).toBe(5);
  });
});

test.each([1, 2, 3, 4])('downtime at one go ends as it does day by day (seed %i)', (seed) => {
  const after = (counts) => {
    const game = new Game({ characterSaves: 'app', characterDice: 'app' }).add('Mira');
    game.spareDice = seededDice(seed);
    game.run({ type: 'passTime', span: 'downtime', count: seed });
    game.add('Brann').injure('Mira', 'leg', 4, 3).injure('Mira', 'arm', 3, 5);
    game.injure('Brann', 'head', 5, 4).edit('Brann', { exhaustion: 2 });
    for (const count of counts) game.run({ type: 'passTime', span: 'downtime', count });
    const { clock, creatures, history } = game.campaign;
    return { clock, creatures, history, nextDie: game.spareDice(1000) };
  };
  expect(after([100])).toEqual(after(Array(100).fill(1)));
});

test('a roll can pass exactly when it has a chance', () => {
  const twists = [
    {},
    { dice: ['1d4'] },
    { dice: ['-1d4'], disadvantage: true },
    { cap: 10 },
    { floor: 20, oneFails: true },
    { twentyPasses: true },
    { autoPass: true },
    { autoFail: true, autoPass: true },
  ];
  for (const twist of twists)
    for (let dc = 1; dc <= 30; dc++) {
      const roll = { ...plainTest(2), ...twist };
      expect(canPass(roll, dc), JSON.stringify([twist, dc])).toBe(chanceOf(roll, dc) > 0);
    }
});

test('a bonus with one use counts for one of the saves that minutes bring', () => {
  const game = new Game().add('Mira').injure('Mira', 'leg', 6, 2);
  game.afflict('Mira', 'Lucky', undefined, { modifiers: limited('once', add(10, 'saves')) });
  game.run({ type: 'passTime', span: 'minutes', count: 2 }, [1, 10]);
  expect([game.injuries('Mira'), game.conditions('Mira')]).toEqual([[['leg', 6, 2]], []]);
});
