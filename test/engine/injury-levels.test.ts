import { describe, expect, test } from 'vitest';
import { Game } from './game';

const text = 'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 1 piercing damage.';

/** The boss has 40 HP, and is Critical at 7. */
const bossFight = (draft = {}, rules = {}) =>
  new Game({ effectAndDuration: false, ...rules })
    .add('Boss', {
      kind: 'monster',
      proficiency: 4,
      features: [{ section: 'action', name: 'Jab', text }],
      ...draft,
    })
    .fight({ Mira: 20, Boss: 10 });

describe('the Recovery trait', () => {
  const recover = (game, answer = {}) => {
    game.hit('Boss', game.get('Boss').hp - 7);
    game.answer(answer, [1, 1, 1, 1]);
  };

  test('without Spellcasting: advantage and damage until its next turn, once however often it is used', () => {
    const game = bossFight({ recoveryUses: 3 });
    recover(game);
    recover(game);
    game.use('Boss', 'Jab', ['Mira'], {}, [2, 15]);
    expect([game.get('Boss').hp, game.get('Mira').hp]).toEqual([11, 35]);
    game.next();
    expect(game.conditions('Boss')).toEqual([]);
  });

  test.each([
    ['the highest slot allowed', [1, 1, 1], undefined, [1, 0, 1]],
    ['the slot chosen', [1, 1, 1], 1, [0, 1, 1]],
    ['no slot above half its proficiency', [0, 0, 1], undefined, [0, 0, 1]],
  ])('with Spellcasting: %s', (_, slots, slot, left) => {
    const game = bossFight({ recoveryUses: 1, spellSlots: [4, 3, 2] });
    game.edit('Boss', { spent: { ...game.get('Boss').spent, slots } });
    recover(game, { slot });
    expect(game.get('Boss')).toMatchObject({ hp: 11, conditions: [], spent: { slots: left } });
  });

  test('the offer is withdrawn when it is healed out of Critical', () => {
    const game = bossFight({ recoveryUses: 1 });
    game.hit('Boss', 35);
    expect(game.due).toEqual(['recoveryOffer']);
    game.run({ type: 'heal', targetIds: [game.id('Boss')], amount: 10 });
    expect(game.due).toEqual([]);
  });
});

test('a trigger fires once, at its level or worse', () => {
  const game = bossFight({
    triggers: [{ level: 'wounded', note: 'It roars.', heal: '2d10', condition: 'Enraged' }],
  });
  game.hit('Boss', 19);
  game.hit('Boss', 16, {}, [10, 10]);
  game.hit('Boss', 10);
  expect([game.get('Boss').hp, game.conditions('Boss')]).toEqual([15, ['Enraged']]);
  expect(game.campaign.notices).toMatchObject([{ kind: 'trigger', text: 'Boss: It roars.' }]);
});

test('a monster’s Dying trigger shows as it dies, or heals it once', () => {
  const bursts = bossFight({
    triggers: [
      { level: 'wounded', note: 'It roars.' },
      { level: 'dying', note: 'It bursts.' },
    ],
  });
  bursts.hit('Boss', 500);
  expect(bursts.get('Boss').dead).not.toBeNull();
  expect(bursts.campaign.notices).toMatchObject([{ text: 'Boss: It bursts.' }]);

  const rises = bossFight({ triggers: [{ level: 'dying', note: 'It rises.', heal: '1d10' }] });
  rises.hit('Boss', 500, {}, [7]);
  expect(rises.get('Boss')).toMatchObject({ hp: 7, dead: null });
  rises.hit('Boss', 7);
  expect(rises.get('Boss').dead).not.toBeNull();
});

describe('identifying', () => {
  test.each([
    [false, 15, true],
    [false, 14, false],
    [true, 9, true],
    [true, 8, false],
  ])('concealing %s (Deception 8), check %i: seen %s', (concealing, total, seen) => {
    const game = bossFight().edit('Boss', { concealing });
    game.on('Boss', 'identify', { skill: 'medicine', roll: { total }, deception: { total: 8 } });
    expect(game.get('Boss').shown).toEqual(seen ? { level: 'uninjured', stale: false } : null);
  });

  test('what was seen goes stale when the level changes', () => {
    const game = bossFight().edit('Boss', { hp: 30 });
    game.on('Boss', 'identify', { skill: 'insight', observerId: game.id('Mira') }, [15]);
    game.hit('Boss', 1);
    expect(game.get('Boss').shown.stale).toBe(false);
    game.hit('Boss', 9);
    expect(game.get('Boss').shown).toEqual({ level: 'bloodied', stale: true });
  });
});

describe('announcements', () => {
  test.each([
    ['on', true, {}, 1],
    ['off', false, {}, 0],
    ['for the concealing', true, { concealing: true }, 0],
    ['for the hidden', true, { hidden: true }, 0],
  ])('%s', (_, announce, changes, count) => {
    const game = bossFight({}, { announce }).edit('Boss', changes);
    game.hit('Boss', 1);
    game.hit('Boss', 1);
    expect(game.campaign.announcements).toHaveLength(count);
    expect(game.get('Boss').shown !== null).toBe(count > 0);
  });

  test('do not repeat themselves, whichever way the level goes', () => {
    const game = bossFight({}, { announce: true });
    for (const hp of [20, 30, 20, 30, 20, 30]) game.edit('Boss', { hp });
    expect(new Set(game.campaign.announcements.map(({ line }) => line)).size).toBe(6);
  });
});
