import { describe, expect, test } from 'vitest';
import { waysOfSpell } from '@shared/rules/actions/ways';
import { acOf } from '@shared/rules/effects/fold';
import { ownStats } from '@shared/rules/forms';
import { saveBonus, skillBonus } from '@shared/rules/statistics';
import { findSpell } from '@shared/spells/spell-facts';
import { bestiary } from '../../electron/library/bestiary';
import { glossary } from '../../electron/library/glossary';
import { classed, fightOf } from './party';

// The bear has 34 HP and d10s; the druid has 52 HP and d8s.
const bear = bestiary.get('srd.brown-bear');
const druid = classed('Druid', 7, {
  maxHp: 52,
  hitDice: [{ count: 7, die: 8 }],
  abilities: { wis: 18 },
  spellSlots: [4, 3, 3, 1],
});

const party = (rules = {}, monsters = ['ogre']) =>
  fightOf({ Fern: druid }, monsters, { characterDice: 'app', ...rules });

function shaped(rules = {}, stats = bear) {
  const game = party(rules);
  game.on('Fern', 'wildShape', { stats });
  return game;
}

const casting = (game, spell) =>
  waysOfSpell(game.get('Fern'), findSpell(glossary.spells, spell))[0].command;
const body = (game, name = 'Fern') => {
  const { hp, tempHp, stats } = game.get(name);
  return [hp, stats.maxHp, tempHp];
};

describe('Wild Shape in 2014', () => {
  test('takes the beast’s body, and keeps the mind, the name and the training', () => {
    const game = shaped();
    const fern = game.get('Fern');
    expect(body(game)).toEqual([34, 34, 0]);
    expect(acOf(fern, game.campaign.rules).value).toBe(11);
    expect(fern.stats.abilities).toMatchObject({ str: 19, con: 16, int: 10, wis: 18 });
    expect([saveBonus(fern.stats, 'wis'), saveBonus(fern.stats, 'con')]).toEqual([7, 3]);
    expect(skillBonus(fern.stats, 'perception')).toBe(6);
    expect(fern.stats.features.map(({ name }) => name)).toContain('Multiattack');
  });

  test('the form’s maximum, hit die and half-HP mark decide an injury', () => {
    const game = shaped();
    game.hit('Fern', 17, {}, [10]);
    expect(game.log).toContain('massive damage = 1; d10: 10');
    game.hit('Fern', 1, { crit: true }, [9, 9]);
    expect(game.log).toContain('critical hit + at half HP or less = 2');
  });

  test('losing the form is not going down', () => {
    const game = shaped().edit('Fern', { hp: 4 });
    game.hit('Fern', 10);
    expect([body(game), game.injuries('Fern'), game.conditions('Fern')]).toEqual([
      [46, 52, 0],
      [],
      [],
    ]);
  });

  test('overflow is the same hit, and injures once, by the form’s figures', () => {
    const game = shaped();
    game.hit('Fern', 70, {}, [10]);
    expect(body(game)).toEqual([16, 52, 0]);
    expect(game.injuries('Fern')).toHaveLength(1);
  });

  test('so is the poison that follows the bite which ended the form', () => {
    const game = shaped({ characterSaves: 'app' }).edit('Fern', { hp: 4 });
    const parts = [
      { amount: 7, type: 'piercing', certain: true },
      { amount: 11, type: 'poison' },
    ];
    const targets = [{ id: game.id('Fern') }];
    game.run({ type: 'hit', parts, targets, save: { ability: 'con', dc: 20 } }, [2, 10, 10]);
    expect(body(game)).toEqual([38, 52, 0]);
    expect(game.log).toContain('massive damage + at half HP or less = 2; d10');
  });

  test('overflow can take it down, and kills outright only by its own maximum', () => {
    const game = shaped();
    game.hit('Fern', 34 + 52 + 51, {}, [5, 5]);
    expect(game.get('Fern')).toMatchObject({ hp: 0, dead: null });
    expect(game.log).toContain('massive damage + going down = 2');
    const other = shaped();
    other.hit('Fern', 34 + 52 + 52);
    expect(other.get('Fern')).toMatchObject({ dead: {}, stats: { maxHp: 52 } });
  });

  test('a boar’s Relentless keeps the form', () => {
    const game = shaped({ effectAndDuration: false }, bestiary.get('srd.boar')).edit('Fern', {
      hp: 3,
    });
    game.hit('Fern', 6);
    expect(body(game)).toEqual([1, 11, 0]);
  });

  test('injuries stay through every change of form, and so do its own hit points', () => {
    const game = party().edit('Fern', { hp: 30 }).injure('Fern', 'leg', 2, 3);
    game.on('Fern', 'wildShape', { stats: bear });
    game.injure('Fern', 'head', 1, 2).on('Fern', 'wildShape', { stats: bestiary.get('srd.wolf') });
    expect([body(game), game.conditions('Fern')]).toEqual([[11, 11, 0], ['Wolf form']]);
    game.on('Fern', 'removeCondition', { conditionId: game.get('Fern').conditions[0].id });
    expect(body(game)).toEqual([30, 52, 0]);
    expect(game.injuries('Fern')).toEqual([
      ['leg', 2, 3],
      ['head', 1, 2],
    ]);
  });

  test('it casts nothing, and keeps concentrating', () => {
    const game = party();
    game.on('Fern', 'concentrate', { on: 'Moonbeam' });
    game.on('Fern', 'wildShape', { stats: bear });
    expect(game.get('Fern').concentration).toBe('Moonbeam');
    const cure = { ...casting(game, 'cure wounds'), targetIds: [game.id('Fern')] };
    expect(() => game.on('Fern', 'cast', cure)).toThrow('cannot cast spells in this form');
  });

  test('it lasts half its level in hours, and a long rest heals its own body', () => {
    const game = party().edit('Fern', { hp: 5 });
    game.on('Fern', 'wildShape', { stats: bear });
    game.run({ type: 'endFight' });
    expect(game.encounter.summary.party).toEqual(['Fern: Critical, 5/52 HP']);
    game.run({ type: 'passTime', span: 'minutes', count: 179 });
    expect(body(game)).toEqual([34, 34, 0]);
    game.run({ type: 'passTime', span: 'longRest', count: 1 });
    expect(body(game)).toEqual([52, 52, 0]);
  });

  test('an edit to its sheet reaches its own body', () => {
    const game = shaped();
    game.edit('Fern', { stats: { ...ownStats(game.get('Fern')), maxHp: 60 } });
    expect(body(game)).toEqual([34, 34, 0]);
    game.afflict('Fern', 'unconscious');
    expect(body(game)).toEqual([60, 60, 0]);
  });
});

describe('Wild Shape in 2024', () => {
  test('keeps its hit points and dice, gains its level in temporary ones, and outlasts those', () => {
    const game = shaped({ edition: '2024' });
    expect(body(game)).toEqual([52, 52, 7]);
    game.hit('Fern', 20);
    expect([body(game), game.get('Fern').stats.ac]).toEqual([[39, 52, 0], 11]);
    game.hit('Fern', 1, { crit: true }, [8]);
    expect(game.log).toContain('d8: 8');
  });

  test('ends when it is incapacitated', () => {
    const game = shaped({ edition: '2024' }).afflict('Fern', 'stunned');
    expect([game.conditions('Fern'), game.get('Fern').stats.ac]).toEqual([['stunned'], 16]);
  });
});

describe('Polymorph', () => {
  function polymorphed(rules, face, monster = 'ogre') {
    const game = party({ effectAndDuration: false, ...rules }, [monster]);
    const targetIds = [game.encounter.order[1]];
    game.on('Fern', 'polymorph', { stats: bear, targetIds, casting: casting(game, 'polymorph') }, [
      face,
    ]);
    return game;
  }

  test('a passed save costs the slot and does nothing', () => {
    const game = polymorphed({}, 20);
    expect(game.get('Fern')).toMatchObject({ concentration: null, spent: { slots: [0, 0, 0, 1] } });
    expect(body(game, 'Ogre')).toEqual([59, 59, 0]);
  });

  test('replaces the mind too, and ends with concentration', () => {
    const game = polymorphed({}, 2);
    expect(game.get('Ogre').stats).toMatchObject({ cr: 2, maxHp: 34, abilities: bear.abilities });
    expect(game.get('Fern').concentration).toBe('Polymorph');
    game.on('Fern', 'concentrate', { on: null });
    expect(body(game, 'Ogre')).toEqual([59, 59, 0]);
  });

  test('a monster outlives its form, and the spell is over', () => {
    const game = polymorphed({}, 2);
    game.hit('Ogre', 40);
    expect([body(game, 'Ogre'), game.get('Fern').concentration]).toEqual([[53, 59, 0], null]);
  });

  test('does nothing to a shapechanger in 2014', () => {
    expect(() => polymorphed({}, 2, 'doppelganger')).toThrow('shapechanger');
  });

  test('in 2024 gives temporary hit points, and each ends with the other', () => {
    const game = polymorphed({ edition: '2024' }, 2);
    expect(body(game, 'Ogre')).toEqual([59, 59, 34]);
    game.hit('Ogre', 36);
    expect([body(game, 'Ogre'), game.conditions('Ogre')]).toEqual([[57, 59, 0], []]);
    const other = polymorphed({ edition: '2024' }, 2);
    other.on('Fern', 'concentrate', { on: null });
    expect(body(other, 'Ogre')).toEqual([59, 59, 0]);
  });
});
