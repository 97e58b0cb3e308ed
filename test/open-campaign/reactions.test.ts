import { expect, test } from 'vitest';
import { waysOf, waysOfSpell } from '@shared/rules/actions/ways';
import { maxHpOf } from '@shared/rules/injuries/levels';
import { couldStillReact, openOffers } from '@shared/rules/combat/reactions';
import { findSpell } from '@shared/spells/spell-facts';
import { bestiary } from '../../electron/library/bestiary';
import { glossary } from '../../electron/library/glossary';
import { offerText, resultText } from '../../renderer/command/result/result-text';
import { classed } from '../engine/party';
import { StoredGame } from './stored-game';

function fight(...monsters) {
  const game = new StoredGame().add('Wren', classed('Rogue', 5)).add('Tam');
  for (const [at, id] of monsters.entries())
    game.run({ type: 'addCreatures', stats: bestiary.get(`srd.${id}`), initiative: 20 - at });
  return game.fight({ Wren: 2, Tam: 1 });
}

const offers = ({ campaign }) => openOffers(campaign).map((offer) => offerText(campaign, offer));
const headline = ({ campaign }) => resultText(campaign)?.headline;
const pieces = ({ campaign }) => resultText(campaign).pieces.map(({ text }) => text);
const hasReacted = (game, name) => game.get(name).seats[game.encounter.id].reactionUsed;

test('Uncanny Dodge takes back half of a typed hit, with its injury and its question', () => {
  const game = fight('ogre');
  game.hit('Wren', 25, {}, [5]);
  expect([offers(game), game.due]).toEqual([['Uncanny Dodge: 25 → 12'], ['location']]);
  expect(couldStillReact(game.campaign, game.id('Wren'))).toBe(true);
  const { position } = game.react('Uncanny Dodge');
  expect([game.get('Wren').hp, game.injuries('Wren'), game.due]).toEqual([28, [], []]);
  expect([hasReacted(game, 'Wren'), position.undo.label]).toEqual([true, 'Wren’s Uncanny Dodge']);
  expect(couldStillReact(game.campaign, game.id('Wren'))).toBe(false);
  game.undo();
  expect([game.get('Wren').hp, offers(game).length]).toEqual([15, 1]);
});

test('Uncanny Dodge halves what a bite drains, and what the biter regains', () => {
  const game = fight('vampire').edit('Vampire', { hp: 50 });
  const maxHp = () => maxHpOf(game.get('Wren'), game.campaign.rules);
  game.use('Vampire', 'Bite (Bat or Vampire Form Only)', ['Wren'], { amounts: [6, 10] }, [15]);
  expect(headline(game)).toBe('Bite 24 against AC 16: 16 piercing and necrotic');
  expect([game.get('Wren').hp, maxHp(), game.get('Vampire').hp]).toEqual([24, 30, 60]);
  game.react('Uncanny Dodge');
  expect([game.get('Wren').hp, maxHp(), game.get('Vampire').hp]).toEqual([32, 35, 55]);
});

test('one who dies of a hit has no save left to make', () => {
  const game = fight('wolf', 'rat');
  game.use('Wolf', 'Bite', ['Rat'], { amounts: [9] }, [15]);
  expect(pieces(game)).toEqual(['Wolf attacks Rat']);
  expect(() => game.use('Rat', 'Bite', ['Wolf'])).toThrow('Rat is dead.');
});

test('a reaction is judged on the state before the hit, which may have dropped its target', () => {
  const game = fight('ogre').edit('Wren', { hp: 10 });
  game.spareDice = () => 3;
  game.hit('Wren', 12);
  expect(game.get('Wren').hp).toBe(0);
  game.react('Uncanny Dodge');
  expect(game.get('Wren').hp).toBe(4);
});

test.each([
  ['one with no reaction', (game) => game.hit('Tam', 5)],
  ['a mage who is critically hit', (game) => game.hit('Mage', 5, { crit: true }, [5])],
  ['a mage who saved', (game) => game.hit('Mage', 5, { saved: true })],
  ['a rogue who saved', (game) => game.hit('Wren', 5, { saved: true })],
  ['a stunned rogue', (game) => game.afflict('Wren', 'stunned').hit('Wren', 5)],
])('typed damage shows nothing new against %s', (_, deal) => {
  const game = fight('mage');
  deal(game);
  expect(game.campaign.results).toEqual([]);
});

test('Uncanny Dodge is offered on the worst hit of a Multiattack, until the turn passes', () => {
  const game = fight('veteran');
  game.use('Veteran', 'Multiattack', ['Wren'], {}, [15, 1, 15, 8, 2]);
  expect(headline(game)).toBe('Wren: 2 of 3 hit, 15 slashing');
  expect(pieces(game)).toEqual(['Wren, AC 16', 'Longsword 20: 4', '20: 11', 'Shortsword 7: miss']);
  expect(offers(game)).toEqual(['Uncanny Dodge: 11 → 5']);
  game.react('Uncanny Dodge');
  expect([game.get('Wren').hp, offers(game)]).toEqual([31, []]);
  game.next();
  expect(game.campaign.results).toEqual([]);
});

test('Shield spends a slot, bears on the later attacks, and lasts until its caster’s turn', () => {
  const game = fight('veteran', 'mage');
  game.use('Veteran', 'Multiattack', ['Mage'], {}, [9, 1, 14, 2, 10, 3]);
  expect([game.get('Mage').hp, offers(game)]).toEqual([25, ['Shield: a miss']]);
  game.react('Shield');
  expect(game.get('Mage')).toMatchObject({ hp: 35, spent: { slots: [1, 0, 0, 0, 0] } });
  expect(pieces(game)).toEqual([
    'Mage, AC 17',
    'Longsword 14: miss, Shield',
    '19: 5',
    'Shortsword 15: miss',
  ]);
  expect([game.conditions('Mage'), hasReacted(game, 'Mage')]).toEqual([['Shield'], true]);
  game.next();
  expect(game.conditions('Mage')).toEqual([]);
});

test('Shield needs a slot, and stops every dart of Magic Missile', () => {
  const game = fight('mage', 'archmage');
  const [{ command }] = waysOfSpell(game.get('Mage'), findSpell(glossary.spells, 'Magic Missile'));
  game.spareDice = () => 2;
  game.edit('Archmage', { stats: { ...game.get('Mage').stats, name: 'Rival' } });
  const darts = () => game.on('Mage', 'cast', { ...command, targetIds: [game.id('Rival')] });
  const { hp } = game.get('Rival');
  darts();
  game.react('Shield');
  expect(game.get('Rival').hp).toBe(hp);
  game.next();
  for (const slot of [1, 2, 3, 4, 5]) game.on('Rival', 'setUses', { pool: { slot }, left: 0 });
  darts();
  expect([game.get('Rival').hp, offers(game)]).toEqual([hp - 9, []]);
});

test('Parry turns a melee hit and all that comes with it, and is offered for no other', () => {
  const game = fight('wolf', 'knight', 'goblin');
  game.use('Wolf', 'Bite', ['Knight'], {}, [16, 1, 1, 20]);
  expect(offers(game)).toEqual([]);
  game.use('Goblin', 'Shortbow', ['Knight'], {}, [14, 1]);
  expect(offers(game)).toEqual([]);
  game.use('Wolf', 'Bite', ['Knight'], {}, [15, 2, 3, 1]);
  expect(headline(game)).toBe('Bite 19 against AC 18: 7 piercing, prone');
  game.react('Parry');
  expect(headline(game)).toBe('Bite 19 against AC 20: miss');
  expect([game.get('Knight').hp, game.conditions('Knight')]).toEqual([45, []]);
});

test('a reaction in a stat block that halves an attack is read from its text', () => {
  const text = 'The spy halves the damage that it takes from an attack that hits it.';
  const features = [{ section: 'reaction', name: 'Roll With It', text }];
  const game = fight('ogre').add('Spy', { kind: 'monster', features }, { initiative: 0 });
  game.hit('Spy', 9);
  expect(offers(game)).toEqual(['Roll With It: 9 → 4']);
});

test('a reaction that was spent on an earlier hit is taken off the later one', () => {
  const game = fight('ogre');
  game.hit('Wren', 10);
  game.hit('Wren', 6);
  game.react('Uncanny Dodge');
  const targets = [{ id: game.id('Wren'), reaction: 'Uncanny Dodge' }];
  const { remarks } = game.amend({ targets }, [], game.hitIds[0]);
  expect(game.get('Wren').hp).toBe(29);
  expect(remarks).toEqual(['Wren has no reaction for Uncanny Dodge: already used.']);
});

test('saves, checks and dice have their results', () => {
  const game = fight('ogre');
  const targets = ['Ogre', 'Tam'].map((name) => ({ id: game.id(name) }));
  const parts = [{ amount: '2d6', type: 'fire' }];
  game.run({ type: 'hit', parts, targets, save: { ability: 'dex', dc: 15 } }, [4, 5, 19]);
  expect(headline(game)).toBe('DC 15 Dexterity: 9 fire');
  expect(pieces(game)).toEqual(['Ogre: saved, 4', 'Tam: yet to save']);
  game.answer({ total: 3 });
  expect(pieces(game)).toContain('Tam: failed, 9');
  game.on('Ogre', 'rollTest', { of: 'str' }, [10]);
  expect(headline(game)).toBe('Strength save: 14');
  game.run({ type: 'rollDice', dice: '1d6+1' }, [3]);
  expect(headline(game)).toBe('1d6+1: 4');
  const save = { ability: 'str', dc: 13 };
  const condition = { name: 'prone' };
  game.run({ type: 'addCondition', targetIds: [game.id('Ogre')], condition, save }, [2]);
  expect(headline(game)).toBe('Prone, DC 13 Strength');
});

test.each([
  ['mage', 'Mage', 'Shield', 17, ['Shield']],
  ['knight', 'Knight', 'Parry', 20, []],
])('typed damage on a %s can be turned to a miss', (id, name, reaction, ac, conditions) => {
  const game = fight('ogre', id);
  const { hp } = game.get(name);
  game.hit(name, 9);
  expect([game.get(name).hp, offers(game)]).toEqual([
    hp - 9,
    [`${reaction}: a miss, if under ${ac}`],
  ]);
  game.react(reaction);
  expect([game.get(name).hp, hasReacted(game, name), game.conditions(name)]).toEqual([
    hp,
    true,
    conditions,
  ]);
  expect(headline(game)).toBe(`The attack against AC ${ac}: miss`);
  game.hit(name, 3);
  expect([game.get(name).hp, offers(game)]).toEqual([hp - 3, []]);
});

test('attacks on a crowd leave the misses out of the damage', () => {
  const game = fight('troll', 'ogre');
  game.use('Troll', 'Multiattack', ['Wren', 'Tam', 'Ogre'], {}, [2, 15, 1, 2, 2]);
  expect(headline(game)).toBe('1 of 3 hit, 7 slashing');
});

test('an area that reaches a crowd one by one says what each took, not their sum', () => {
  const game = fight('priest', 'ogre', 'troll', 'zombie');
  const [{ command }] = waysOfSpell(game.get('Priest'), findSpell(glossary.spells, 'Moonbeam'));
  game.on('Priest', 'cast', { ...command, targetIds: [] });
  const again = waysOf(game.get('Priest'), []).find(({ name }) => name === 'Moonbeam').command;
  const commands = ['Ogre', 'Troll', 'Zombie'].map((name) => ({
    ...again,
    creatureId: game.id('Priest'),
    targetIds: [game.id(name)],
  }));
  game.spareDice = (sides) => (sides === 20 ? 9 : 5);
  game.run({ type: 'together', label: 'Moonbeam', commands });
  expect(headline(game)).toBe('Moonbeam, DC 13 Constitution: 5 to 10 radiant each');
  expect(pieces(game)).toEqual(['Ogre: failed, 10', 'Troll: saved, 5', 'Zombie: failed, 10']);
});
