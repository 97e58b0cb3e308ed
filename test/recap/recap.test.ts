import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { difficultyOfEncounter, foesText } from '@shared/rules/encounter/encounter-outline';
import { lingeringAfter } from '@shared/rules/encounter/lingering';
import { chart } from '@shared/tables/chart';
import { bestiary } from '../../electron/library/bestiary';
import { recapOf, recapText } from '../../electron/recap/recap';
import { sessionsOf } from '../../electron/recap/sessions';
import { stepOf } from '../../electron/store/campaigns';
import { readLogOfFacts } from '../../electron/store/journal';
import { seededDice, statBlock } from '../engine/game';
import { StoredGame } from '../open-campaign/stored-game';
import { Computer } from '../transfer/computer';

const hours = (count) => vi.advanceTimersByTime(count * 3_600_000);
beforeEach(() => void vi.useFakeTimers({ now: new Date(2030, 2, 1, 22), toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

const sessionsIn = ({ db, current: { id } }) => sessionsOf(readLogOfFacts(db, id, stepOf(db, id)));
const recap = (game, forPlayers = true, session?) =>
  recapOf(game.campaign, sessionsIn(game), { forPlayers, session });
const part = (game, title, ...order) =>
  recap(game, ...order)
    .sections.find(({ heading }) => heading === title)
    ?.lines.map(({ term, text }) => (term ? `${term}: ${text}` : text));

const monster = { kind: 'monster', cr: 1, maxHp: 10 };

function ambush() {
  const game = new StoredGame({ characterSaves: 'app' });
  game.spareDice = seededDice(1);
  game.run({ type: 'createEncounter', name: 'The mayor’s trap' });
  game.add('Goblin', monster, { count: 2 }).add('Vampire', monster);
  game.add('Assassin', monster, { hidden: true }).edit('Vampire', { alias: 'The Count' });
  return game.fight({ Mira: 20, Tam: 19, 'Goblin 1': 4, 'Goblin 2': 3, Vampire: 2, Assassin: 1 });
}

function win(game, name) {
  game
    .add(name, monster)
    .fight({ [name]: 1 })
    .on(name, 'kill');
  game.run({ type: 'endFight' });
}

function evening() {
  const game = ambush();
  const place = { locationId: 'armor' };
  game.on('Mira', 'addInjury', { place, severity: 2, duration: 3, dealtBy: 'Assassin' });
  game.injure('Tam', 'head', 1, 1).edit('Tam', { hp: 0 });
  game.run({ type: 'heal', targetIds: [game.id('Tam')], amount: 6, spellLevel: 3 });
  game.afflict('Mira', 'a werewolf');
  for (const name of ['Goblin 1', 'Goblin 2', 'Vampire']) game.on(name, 'kill');
  game.run({ type: 'endFight' });
  return game;
}

test('the players’ version tells what they saw', () => {
  expect(recapText(recap(evening()))).toBe(`Recap of 1 March 2030
Test · For the players

FOES MET
• Fight 1: Goblin\u00a0×\u00a02 and The Count.
    1 round, 300 XP each.

WHO FELL
• Tam: Went down.
• Foes slain: Goblin\u00a0×\u00a02 and The Count.

WOUNDS TAKEN
• Mira: Armor (Severity 2, Duration 3).
• Tam: Head (Severity 1, Duration 1).

WOUNDS HEALED
• Tam: Head.

WHAT THE PARTY CARRIES NOW
• Mira: 40/40 HP.
    Armor 2/3: −1 AC. A DC 17 Constitution save at the end of each long rest eases it. A 6th-level healing spell cures it.
• Tam: 6/40 HP. No injuries.

EXPERIENCE
• Mira: 300 XP this session, 300 XP in all.
• Tam: 300 XP this session, 300 XP in all.`);
});

test('the DM’s version has the secrets too', () => {
  const text = recapText(recap(evening(), false));
  for (const words of [
    'The mayor’s trap',
    'Vampire (as The Count) and Assassin (never seen)',
    'difficulty · 800 XP',
    'from Assassin',
    'Cured by a 3rd-level spell',
    'A werewolf',
  ])
    expect(text).toContain(words);
});

test('only the DM is told which table a wound came from', () => {
  const game = ambush();
  game.run({ type: 'saveTable', table: { ...chart, id: 'own', name: 'Lycanthropy', on: true } });
  game.on('Mira', 'addTableInjury', { tableId: 'own', rowId: chart.rows[0].id });
  expect(part(game, 'Wounds taken')).toEqual([`Mira: ${chart.rows[0].ailment.name}.`]);
  expect(part(game, 'Wounds taken', false)[0]).toContain('Lycanthropy');
});

test('a character in a form carries its own hit points too, and its concentration', () => {
  const game = ambush().edit('Mira', { hp: 23 });
  game.on('Mira', 'wildShape', { stats: bestiary.get('srd.wolf') });
  game.on('Mira', 'concentrate', { on: 'Moonbeam' });
  const carried = (forPlayers) => part(game, 'What the party carries now', forPlayers)[0];
  expect(carried(true)).toBe(
    'Mira: 11/11 HP. 23/40 HP in its own form. No injuries. Wolf form. Concentrating.',
  );
  expect(carried(false)).toContain('Concentrating on Moonbeam.');
});

test('a foe is met once it is revealed, and found dead if it died unseen', () => {
  const game = ambush();
  game.on('Assassin', 'kill');
  expect(recapText(recap(game))).not.toContain('Assassin');
  game.edit('Assassin', { hidden: false });
  expect(part(game, 'Foes met')).toEqual([expect.stringContaining('Assassin'), 'Not finished.']);
  expect(part(game, 'Who fell')).toEqual(['Foes slain: Assassin.']);
});

test('an alias that is given late covers what went before', () => {
  const game = ambush();
  game.on('Goblin 1', 'kill');
  game.edit('Goblin 1', { alias: 'Child' }).edit('Goblin 2', { alias: 'Child' });
  expect(recapText(recap(game))).not.toContain('Goblin');
});

test('a wave is in neither version before it comes', () => {
  const game = ambush().add('Dragon', monster, { arrives: 'word' });
  game.run({ type: 'endFight' });
  expect(recapText(recap(game)) + recapText(recap(game, false))).not.toContain('Dragon');
});

test('what was undone or amended away did not happen, and a removed row still did', () => {
  const game = ambush();
  game.hit('Mira', 40, { place: { locationId: 'head' } });
  expect(part(game, 'Who fell')).toEqual(['Mira: Went down.']);
  game.amend({ parts: [{ amount: 4, type: null }] });
  game.on('Goblin 1', 'kill');
  game.leave('Goblin 1');
  game.on('Goblin 2', 'kill');
  game.undo();
  expect(part(game, 'Who fell')).toEqual(['Foes slain: Goblin.']);
  expect(part(game, 'Wounds taken')).toBeUndefined();
});

test('a session runs past midnight, and totals run on through sessions and a new name', () => {
  const game = evening();
  hours(3);
  win(game, 'Imp');
  hours(7 * 24);
  game.edit('Tam', { benched: true }).edit('Mira', { stats: statBlock('Mirabel') });
  win(game, 'Ogre');
  const [first, second, third] = sessionsIn(game);
  expect([!!second, !!third]).toEqual([true, false]);
  expect(part(game, 'Experience')).toEqual(['Mirabel: 200 XP this session, 600 XP in all.']);
  expect(part(game, 'Experience', true, first.session)).toEqual([
    'Mirabel: 400 XP this session, 400 XP in all.',
    'Tam: 400 XP this session, 400 XP in all.',
  ]);
  expect(part(game, 'Foes met', true, first.session).at(-1)).toBe(
    '1 round, 100 XP each (400 XP so far).',
  );
});

test('a fight that spans two sessions names its foes in both, and pays in the second', () => {
  const game = ambush();
  hours(24);
  game.on('Vampire', 'kill');
  game.run({ type: 'endFight' });
  const [{ session }] = sessionsIn(game);
  const [foes, outcome] = part(game, 'Foes met');
  expect(outcome).toBe('1 round, 100 XP each.');
  expect(part(game, 'Foes met', true, session)).toEqual([foes, 'Not finished.']);
});

test.each([
  [0, 'Mira: 400 XP this session, 400 XP in all.'],
  [24, 'Mira: 100 XP this session, 400 XP in all.'],
])('foes who fled add their XP once, when it is settled %i hours later', (wait, line) => {
  const game = evening();
  hours(wait);
  const keys = lingeringAfter(game.campaign, game.encounter).map(({ key }) => key);
  game.run({ type: 'settleLingering', keys });
  expect(part(game, 'Experience')[0]).toBe(line);
});

test('it survives export and import, and fights with no log are brought forward', async () => {
  const game = evening();
  const [source, copy] = [new Computer(), new Computer()];
  await copy.import(await Computer.prototype.export.call(game));
  expect(recap(copy, false)).toEqual(recap(game, false));
  expect(part(source.open(game.campaign), 'Experience')[0]).toBe(
    'Mira: 0 XP this session, 300 XP in all.',
  );
});

test('a fight that is put away is listed with its foes, and rated for the party of its day', () => {
  const game = evening();
  const { id } = game.encounter;
  const then = difficultyOfEncounter(game.campaign, game.encounter);
  win(game, 'Imp');
  game.edit('Mira', { stats: statBlock('Mira', { hitDice: [{ count: 20, die: 10 }] }) });
  const past = game.campaign.encounters[id];
  expect(foesText(game.campaign, past)).toBe('Goblin\u00a0×\u00a02, Vampire, Assassin');
  expect(difficultyOfEncounter(game.campaign, past)).toEqual(then);
  expect(then.text).toContain('800 XP');
});
