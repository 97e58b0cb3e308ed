import { expect, test } from 'vitest';
import { Game } from './game';

const pass = (game, span, count = 1, more = {}, faces = []) =>
  game.run({ type: 'passTime', span, count, ...more }, faces);
const elapsed = (game) => game.campaign.clock - new Game().campaign.clock;
const mira = (rules, draft) => new Game(rules).add('Mira', draft);

test('players’ rolls hold time up, and it goes on when they are in', () => {
  const game = mira().injure('Mira', 'leg', 4, 3);
  pass(game, 'downtime', 7, { playersRoll: true });
  expect([elapsed(game), game.due]).toEqual([1440, ['recoverySave']]);
  expect(() => pass(game, 'minutes')).toThrow('Time is still passing');
  expect(() => game.run({ type: 'startFight' })).toThrow('Time is still passing');
  game.answer({ total: 19 }, [1]);
  expect([elapsed(game), game.due]).toEqual([7 * 1440, ['recoverySave']]);
  game.answer({ total: 18 }, [3]);
  expect([game.injuries('Mira'), game.campaign.questions]).toEqual([[], []]);
  expect(Object.values(game.campaign.history)).toMatchObject([
    { healed: { how: 'Recovered in downtime' } },
  ]);
});

test('held time also waits for a question that came up since', () => {
  const game = mira().add('Tam').injure('Mira', 'leg', 4, 3);
  pass(game, 'travel', 2, { playersRoll: true });
  game.hit('Tam', 1, { crit: true }, [5]);
  game.answer({ total: 1 });
  expect([elapsed(game), game.due]).toEqual([1440, ['location']]);
});

test('the dying finish their death saves first, and the stable wake after 1d4 hours', () => {
  const game = mira({ effectAndDuration: false });
  game.hit('Mira', 40);
  pass(game, 'minutes', 119);
  game.answer({ die: 10 });
  game.answer({ die: 10 });
  expect(elapsed(game)).toBe(0);
  game.answer({ die: 10 }, [2]);
  expect([elapsed(game), game.get('Mira').hp]).toEqual([119, 0]);
  pass(game, 'minutes');
  expect(game.get('Mira')).toMatchObject({ hp: 1, stable: null, conditions: [] });
});

test('a long rest begun at 0 HP restores nothing, but has its save', () => {
  const game = mira().injure('Mira', 'arm', 1, 3).edit('Mira', { hp: 0, exhaustion: 1 });
  game.on('Mira', 'stabilise');
  pass(game, 'longRest', 1, {}, [1, 20, 1]);
  expect(game.get('Mira')).toMatchObject({ hp: 1, exhaustion: 1, injuries: [] });
});

test('those not resting get only the passing minutes', () => {
  const game = mira()
    .add('Tam')
    .edit('Mira', { hp: 1 })
    .edit('Tam', { hp: 1 })
    .injure('Tam', 'arm', 4, 2);
  pass(game, 'downtime', 1, { resting: [game.id('Mira')] }, [20, 1]);
  expect(game.get('Mira')).toMatchObject({ hp: 40, downtimeDays: 1 });
  expect(game.get('Tam')).toMatchObject({ hp: 1, downtimeDays: 0, injuries: [{ duration: 3 }] });
});

test('travel earns nothing toward a week', () => {
  const game = mira().injure('Mira', 'arm', 1, 4);
  pass(game, 'downtime', 6);
  pass(game, 'travel', 30);
  pass(game, 'downtime', 1, {}, [20, 1]);
  expect(game.injuries('Mira')).toEqual([]);
});

test.each([
  ['2014', 1, 3],
  ['2024', 6, 0],
])(
  '%s hit dice: five 1s at −1 leave %i HP, and a long rest leaves %i spent',
  (edition, hp, spent) => {
    const game = mira({ edition }, { abilities: { con: 8 } }).edit('Mira', { hp: 1 });
    const hitDice = Array(6).fill({ creatureId: game.id('Mira'), die: 10 });
    pass(game, 'shortRest', 1, { hitDice }, [1, 1, 1, 1, 1]);
    expect(game.get('Mira').hp).toBe(hp);
    pass(game, 'longRest');
    expect(game.get('Mira').spent.hitDice).toHaveLength(spent);
  },
);

test('exhaustion halves the 2014 maximum at 4, lowers 2024 saves, and kills at 6', () => {
  expect(mira().edit('Mira', { exhaustion: 4 }).get('Mira').hp).toBe(20);
  const game = mira({ edition: '2024' })
    .injure('Mira', 'arm', 2, 2)
    .edit('Mira', { exhaustion: 3 });
  pass(game, 'minutes', 5);
  expect(game.log).toContain(
    'cannot heal by itself (DC 17 with a −4 save). A 5th-level healing spell cures it',
  );
  expect(game.edit('Mira', { exhaustion: 6 }).get('Mira').dead).not.toBe(null);
});

test('a long condition ends in its own minute', () => {
  const game = mira().afflict('Mira', 'poisoned', { until: 'rounds', rounds: 10_000_000 });
  pass(game, 'travel', 694);
  pass(game, 'minutes', 639);
  expect(game.get('Mira').conditions).toMatchObject([{ ends: { left: 10 } }]);
  pass(game, 'minutes');
  expect(game.conditions('Mira')).toEqual([]);
});

test('the report sums up failed saves', () => {
  const game = mira().injure('Mira', 'arm', 2, 2);
  pass(game, 'minutes', 3, {}, [1, 2, 3]);
  expect(game.campaign.report.lines[game.id('Mira')]).toEqual([
    'arm injury stands at Severity 2, Duration 2 (3 saves failed)',
  ]);
});

test('a system that is switched off keeps its injuries, and they do not heal', () => {
  const game = mira().injure('Mira', 'arm', 1, 1);
  game.run({ type: 'setRules', rules: { effectAndDuration: false } });
  pass(game, 'downtime', 7);
  game.run({ type: 'heal', targetIds: [game.id('Mira')], amount: 1, spellLevel: 9 });
  expect(game.injuries('Mira')).toEqual([['arm', 1, 1]]);
});

test('a monster that outlived the last fight recovers, and one with no need to is left alone', () => {
  const game = new Game().add('Wolf', { kind: 'monster' }, { count: 2, initiative: 1 }).fight({});
  game.injure('Wolf 1', 'leg', 1, 3).hit('Wolf 1', 5);
  game.run({ type: 'endFight' });
  const unhurt = game.get('Wolf 2');
  pass(game, 'downtime', 2, {}, [1, 20, 1]);
  expect(game.get('Wolf 1')).toMatchObject({ hp: 40, injuries: [] });
  expect(game.get('Wolf 2')).toBe(unhurt);
});

test('a save becomes possible in the middle of a stretch, as exhaustion wears off', () => {
  const game = mira({ edition: '2024' })
    .injure('Mira', 'arm', 4, 3)
    .edit('Mira', { exhaustion: 3 });
  pass(game, 'travel', 2, {}, [20, 4]);
  expect(game.injuries('Mira')).toEqual([]);
});
