import { describe, expect, test } from 'vitest';
import { waysOfSpell } from '@shared/rules/actions/ways';
import { actingIn, rowsOf } from '@shared/rules/encounter/groups';
import { lingeringAfter } from '@shared/rules/encounter/lingering';
import { nameOf } from '@shared/rules/names';
import { partyAfter } from '@shared/rules/encounter/past-fights';
import { findSpell } from '@shared/spells/spell-facts';
import { bestiary } from '../../electron/library/bestiary';
import { glossary } from '../../electron/library/glossary';
import { playersView } from '../../electron/players/view';
import { encounterFile } from '../../electron/transfer/export/excerpt-files';
import { Game, seededDice } from './game';
import { classed, fightOf } from './party';

const plain = { effectAndDuration: false };
const wolf = bestiary.get('srd.wolf');
const names = (game, ids) => ids.map((id) => nameOf(game.campaign.creatures[id]));
const acting = (game) => names(game, actingIn(game.encounter));
const rows = (game) => rowsOf(game.campaign, game.encounter).map((row) => names(game, row).join());
const seen = (game) => playersView(game.campaign).creatures.map(({ name }) => name);
const ids = (game, ...those) => those.map((name) => game.id(name));
const wolves = (game, more = {}) =>
  game.run({ type: 'addCreatures', stats: wolf, count: 3, folded: true, initiative: 10, ...more });

function pack(more = {}) {
  const game = new Game(plain);
  game.add('Mira', {}, { initiative: 20 }).add('Tam', {}, { initiative: 5 });
  wolves(game, more);
  game.run({ type: 'startFight' });
  return game;
}

describe('a folded group', () => {
  test('has one turn, in which each member’s effects run', () => {
    const game = pack();
    const burning = [{ kind: 'harm', at: 'turnStart', dice: '3', type: 'fire' }];
    game.afflict('Wolf 2', 'Burning', undefined, { modifiers: burning });
    game.afflict('Wolf 3', 'poisoned', { until: 'save', ability: 'con', dc: 10 });
    game.next();
    expect(acting(game)).toEqual(['Wolf 1', 'Wolf 2', 'Wolf 3']);
    expect(['Wolf 1', 'Wolf 2'].map((name) => game.get(name).hp)).toEqual([11, 8]);
    expect(game.next([15]).label).toBe('the end of Wolf group’s turn');
    expect([game.conditions('Wolf 3'), acting(game)]).toEqual([[], ['Tam']]);
  });

  test('goes on without those who die or leave', () => {
    const game = pack();
    game.on('Wolf 1', 'kill');
    game.next();
    expect(acting(game)).toEqual(['Wolf 2', 'Wolf 3']);
    game.leave('Wolf 2');
    expect(acting(game)).toEqual(['Wolf 3']);
    game.leave('Wolf 3');
    expect(acting(game)).toEqual(['Tam']);
  });

  test('leaves out a member who cannot act', () => {
    const game = pack().afflict('Wolf 2', 'stunned');
    game.use('Wolf 1', 'Bite', ['Mira'], { withIds: ids(game, 'Wolf 2', 'Wolf 3') }, [1, 1]);
    expect(game.log.match(/Wolf \d(?=’s Bite)/g)).toEqual(['Wolf 1', 'Wolf 3']);
  });

  test('gives nobody a second turn, however it is folded and unfolded', () => {
    const game = pack({ folded: false });
    const creatureIds = ids(game, 'Wolf 1', 'Wolf 2', 'Wolf 3');
    game.next();
    game.next();
    game.run({ type: 'fold', creatureIds, folded: true });
    expect(acting(game)).toEqual(['Wolf 2', 'Wolf 3']);
    game.run({ type: 'fold', creatureIds, folded: false });
    game.next();
    expect(acting(game)).toEqual(['Tam']);
  });

  test('moves as one, and nobody lands inside it', () => {
    const game = pack();
    game.on('Mira', 'moveInOrder', { to: 1 });
    expect(game.order).toEqual(['Wolf 1', 'Wolf 2', 'Wolf 3', 'Mira', 'Tam']);
    game.on('Wolf 2', 'moveInOrder', { to: 4 });
    expect(rows(game)).toEqual(['Mira', 'Tam', 'Wolf 1,Wolf 2,Wolf 3']);
  });

  test('holds only copies', () => {
    const game = pack();
    const creatureIds = ids(game, 'Wolf 1', 'Mira');
    expect(() => game.run({ type: 'fold', creatureIds, folded: true })).toThrow('Only copies');
  });

  test('an effect given in its turn until a member’s next turn ends outlasts this one', () => {
    const game = pack();
    game.next();
    game.afflict('Wolf 3', 'blinded', { until: 'turn', edge: 'end' });
    game.next();
    expect(game.conditions('Wolf 3')).toEqual(['blinded']);
  });
});

describe('a wave', () => {
  test('cannot be sized up before it comes, since players would read of it', () => {
    const game = pack({ arrives: 2 });
    const sizeUp = { skill: 'medicine', roll: { total: 20 } };
    expect(() => game.on('Wolf 1', 'identify', sizeUp)).toThrow('Wolf 1 has not arrived');
  });

  test('comes in its round, and is unseen and takes no turn before', () => {
    const game = pack({ arrives: 2, initiative: 25 });
    expect([game.active, seen(game)]).toEqual(['Mira', ['Mira', 'Tam']]);
    game.next();
    game.next();
    expect([game.encounter.round, acting(game).length]).toEqual([2, 3]);
    expect(seen(game)).toEqual(['Wolf 1', 'Wolf 2', 'Wolf 3', 'Mira', 'Tam']);
    expect(game.campaign.notices[0].text).toBe('Arriving in round 2: 3 × Wolf.');
  });

  test('waits for the DM’s word, and then for its place in the order', () => {
    const game = pack({ arrives: 'word' });
    for (const name of ['Tam', 'Mira', 'Tam']) expect((game.next(), game.active)).toBe(name);
    game.run({ type: 'setArrival', creatureIds: game.encounter.order, arrives: null });
    for (const name of ['Mira', 'Wolf 1']) expect((game.next(), game.active)).toBe(name);
  });

  test('still comes when nobody else is left', () => {
    const game = pack({ arrives: 3 });
    game.leave('Mira', 'Tam');
    game.next();
    expect([game.encounter.round, game.active]).toEqual([3, 'Wolf 1']);
  });

  test('cannot be set for a round that has begun', () => {
    expect(() => wolves(pack(), { arrives: 1 })).toThrow('Round 1 has already begun.');
  });
});

test('a copy of an encounter has its foes as they began: hidden, folded and still to come', () => {
  const game = new Game(plain).add('Mira', {}, { initiative: 20 });
  game.add('Lurker', { kind: 'monster' }, { hidden: true, initiative: 1 });
  wolves(game, { arrives: 2 });
  game.run({ type: 'startFight' });
  const encounterId = game.encounter.id;
  game.edit('Lurker', { hidden: false }).next();
  game.next();
  game.run({ type: 'endFight' });
  // Once from the latest fight, and once from one that has been put away.
  for (let time = 0; time < 2; time++) {
    game.run({ type: 'copyEncounter', encounterId });
    expect(rows(game)).toEqual(['Mira', 'Wolf 1,Wolf 2,Wolf 3', 'Lurker']);
    game.spareDice = seededDice(1);
    game.run({ type: 'startFight' });
    expect(seen(game)).toEqual(['Mira']);
    game.run({ type: 'endFight' });
  }
});

function conjured() {
  const game = fightOf({ Fern: classed('Druid', 7, { spellSlots: [4, 3, 3] }) }, ['ogre'], plain);
  const [{ command }] = waysOfSpell(
    game.get('Fern'),
    findSpell(glossary.spells, 'conjure animals'),
  );
  game.spareDice = seededDice(1);
  game.on('Fern', 'summon', { stats: wolf, count: 3, casting: command }, [10]);
  return game;
}

describe('summons', () => {
  test('are allies in one row, cost the slot, and go when concentration is lost', () => {
    const game = conjured();
    expect(rows(game)).toEqual(['Fern', 'Ogre', 'Wolf 1,Wolf 2,Wolf 3']);
    expect(game.get('Wolf 2').ally).toBe(true);
    expect(game.get('Fern')).toMatchObject({
      concentration: 'Conjure Animals',
      spent: { slots: [0, 0, 1] },
    });
    game.hit('Fern', 4);
    game.answer({ total: 2 });
    expect(game.order).toEqual(['Fern', 'Ogre']);
  });

  test('pass the turn on when they go during it', () => {
    const game = conjured();
    game.next();
    game.next();
    game.on('Fern', 'concentrate', { on: 'Bless' });
    expect([game.order, game.active]).toEqual([['Fern', 'Ogre'], 'Fern']);
  });

  test('end the spell when the last of them dies', () => {
    const game = conjured();
    for (const name of ['Wolf 1', 'Wolf 2']) game.hit(name, 20);
    expect(game.get('Fern').concentration).toBe('Conjure Animals');
    game.hit('Wolf 3', 20);
    expect([game.get('Fern').concentration, game.order]).toEqual([null, ['Fern', 'Ogre']]);
  });

  test('wait with a summoner whose wave has yet to come', () => {
    const game = pack();
    game.spareDice = seededDice(1);
    game.run({ type: 'addCreatures', stats: bestiary.get('srd.troll'), arrives: 3 });
    game.on('Troll', 'summon', { stats: bestiary.get('srd.bat'), count: 1 });
    expect(Object.values(game.get('Bat').seats)).toMatchObject([{ arrives: 3, waiting: true }]);
  });

  test('with no spell named end another spell, and join a summoning', () => {
    const game = pack();
    game.spareDice = seededDice(1);
    game.on('Mira', 'concentrate', { on: 'Bless' });
    for (const id of ['srd.boar', 'srd.elk'])
      game.on('Mira', 'summon', { stats: bestiary.get(id), count: 1 });
    expect(game.get('Mira').concentration).toBe('Summoning');
    expect(game.order).toHaveLength(7);
    game.on('Mira', 'concentrate', { on: null });
    expect(game.order).toHaveLength(5);
  });

  test.each([
    [59, ['Fern', 'Wolf 1,Wolf 2,Wolf 3']],
    [60, ['Fern']],
  ])('follow into a fight %i minutes later only while the spell lasts', (count, expected) => {
    const game = conjured();
    game.run({ type: 'endFight' });
    game.run({ type: 'passTime', span: 'minutes', count });
    game.run({ type: 'createEncounter' });
    game.run({ type: 'startFight' });
    expect(rows(game).toSorted()).toEqual(expected);
  });

  test('go with their fight into a file, and still end with the spell where it is imported', () => {
    const game = conjured();
    game.on('Fern', 'wildShape', { stats: bestiary.get('srd.brown-bear') });
    game.next();
    game.next();
    const { encounter, creatures, history, questions, locations } = encounterFile(
      game.campaign,
      game.encounter.id,
    );
    const excerpt = { encounters: [encounter], creatures, history, questions, locations };
    const other = new Game(plain);
    other.run({ type: 'importExcerpt', excerpt, known: {}, updates: [] });
    other.run({ type: 'startFight' });
    expect(acting(other)).toEqual(['Wolf 1', 'Wolf 2', 'Wolf 3']);
    other.hit('Fern', 36);
    other.answer({ total: 1 });
    expect([other.order, other.get('Fern').hp]).toEqual([['Fern', 'Ogre'], 38]);
  });

  test('of a foe are foes, and give no XP', () => {
    const game = conjured();
    game.on('Ogre', 'summon', { stats: bestiary.get('srd.boar'), count: 2 });
    expect(game.get('Boar 1').ally).toBe(false);
    game.on('Boar 1', 'kill');
    game.run({ type: 'endFight' });
    expect(game.encounter.summary.xp).toBe(0);
  });
});

test('a legendary action is refused on its owner’s turn, and allowed on another’s', () => {
  const game = fightOf({ Mira: {} }, ['adult-red-dragon'], plain);
  game.use('Adult Red Dragon', 'Detect');
  game.next();
  expect(() => game.use('Adult Red Dragon', 'Detect')).toThrow('on its own turn');
});

describe('after a fight', () => {
  const lingering = (game) => lingeringAfter(game.campaign, game.encounter);

  test('what lingers is listed, and what is ticked is settled', () => {
    const game = conjured().afflict('Fern', 'prone').afflict('Fern', 'Mage Armor');
    game.afflict('Fern', 'poisoned').afflict('Fern', 'blinded', { until: 'rounds', rounds: 3 });
    game.on('Fern', 'wildShape', { stats: bestiary.get('srd.brown-bear') });
    game.hit('Ogre', 30);
    game.run({ type: 'endFight' });
    expect(lingering(game).map(({ text, ticked }) => [text, ticked])).toEqual([
      ['Fern: Prone', true],
      ['Fern: Mage Armor', false],
      ['Fern: Poisoned', false],
      ['Fern: Blinded', true],
      ['Fern: Brown Bear form', false],
      ['3 × Wolf', false],
      ['Ogre', true],
    ]);
    const keys = lingering(game).flatMap(({ key, text }) => (/Mage|Poison/.test(text) ? [] : key));
    game.run({ type: 'settleLingering', keys });
    expect(game.conditions('Fern')).toEqual(['Mage Armor', 'poisoned']);
    expect(game.get('Fern')).toMatchObject({ hp: 40, concentration: null });
    expect(game.encounter.summary).toMatchObject({ xp: 450, xpEach: 450 });
    expect(game.entries.at(-1).facts).toMatchObject([{ kind: 'ended', xpEach: 450 }]);
    expect([game.order, lingering(game)]).toEqual([['Fern', 'Ogre'], []]);
  });

  test('foes who were not losing are not taken to have fled', () => {
    const game = fightOf({ Mira: {} }, ['ogre', 'goblin'], plain);
    game.on('Goblin', 'kill');
    game.run({ type: 'endFight' });
    expect(lingering(game)).toMatchObject([{ text: 'Ogre', ticked: false }]);
  });

  test('nothing lingers of the dead, or of a wave that never came', () => {
    const game = fightOf({ Mira: {} }, ['ogre'], plain);
    wolves(game, { arrives: 'word' });
    game.on('Ogre', 'kill');
    game.run({ type: 'endFight' });
    expect(lingering(game)).toEqual([]);
  });

  test('the summary names an injury’s place once it is given, and as it is corrected', () => {
    const game = fightOf({ Mira: {} }, ['ogre'], { characterDice: 'app' });
    game.hit('Mira', 5, { crit: true }, [4]);
    game.run({ type: 'endFight' });
    game.answer({ place: { locationId: 'head' } });
    expect(partyAfter(game.campaign, game.encounter)).toEqual([
      'Mira: Bloodied, 35/40 HP · Head 1/1',
    ]);
    const injuryId = game.get('Mira').injuries[0].id;
    game.on('Mira', 'editInjury', {
      injuryId,
      changes: { place: { locationId: 'leg', side: 'left' } },
    });
    expect(partyAfter(game.campaign, game.encounter)[0]).toContain('Left leg 1/1');
  });
});
