import { expect, test } from 'vitest';
import { nameOf } from '@shared/rules/names';
import { castOf } from '@shared/rules/encounter/past-fights';
import { combatantsOf } from '@shared/rules/roster';
import { Computer } from '../transfer/computer';
import { Game } from './game';

const monster = { kind: 'monster' };

/** Three ended fights against wolves. The first had an NPC, a hidden wolf and one of 77 HP. */
function threeFights() {
  const game = new Game().add('Mira').add('Wolf', monster, { count: 3 });
  game.add('Orla', { kind: 'npc' }, { join: true });
  game.edit('Wolf 2', { hidden: true, stats: { ...game.get('Wolf 2').stats, maxHp: 77 } });
  game.fight({ Mira: 9, Orla: 8, 'Wolf 1': 7, 'Wolf 2': 6, 'Wolf 3': 5 });
  game.hit('Wolf 1', 99);
  game.hit('Wolf 3', 3);
  game.run({ type: 'endFight' });
  const { id } = game.encounter;
  const ended = lookOf(combatantsOf(game.campaign, game.encounter), id);
  for (let n = 0; n < 2; n++) {
    game.add('Wolf', monster).run({ type: 'startFight' }, [10, 5]);
    game.run({ type: 'endFight' });
  }
  return { game, id, ended };
}

const lookOf = (creatures, encounterId) =>
  creatures
    .filter(({ stats }) => stats.kind === 'monster')
    .map(({ stats, copy, hp, dead, hidden, seats }) => {
      const { letter, initiative } = seats[encounterId];
      return { stats, copy, hp, dead, hidden, letter, initiative };
    });

const castIn = (campaign, id) => lookOf(castOf(campaign, campaign.encounters[id]), id);

test('an ended fight keeps its monsters as they were, outside the creatures in play', () => {
  const { game, id, ended } = threeFights();
  expect(ended).toHaveLength(3);
  expect(castIn(game.campaign, id)).toEqual(ended);
  expect(Object.values(game.campaign.creatures).map(nameOf)).toEqual(['Mira', 'Orla', 'Wolf']);
  expect(Object.values(game.campaign.pastStatBlocks)).toHaveLength(1);
  expect(game.campaign.pastFights[id].partyLevels).toHaveLength(1);
});

test('a copy of it has them fresh, and its NPC', () => {
  const { game, id } = threeFights();
  game.run({ type: 'copyEncounter', encounterId: id });
  expect(game.order).toEqual(['Mira', 'Orla', 'Wolf 1', 'Wolf 2', 'Wolf 3']);
  const wolves = combatantsOf(game.campaign, game.encounter).slice(2);
  expect(wolves.map(({ hp, hidden }) => [hp, hidden])).toEqual([
    [40, false],
    [77, true],
    [40, false],
  ]);
});

test('they travel in an export of the campaign, and of the encounter', async () => {
  const { game, id, ended } = threeFights();
  const home = new Computer().open(game.campaign);
  const away = new Computer();
  await away.import(await home.export());
  expect(castIn(away.campaign, id)).toEqual(ended);
  const elsewhere = new Computer();
  await elsewhere.import(await home.export({ kind: 'encounter', id }));
  expect(castIn(elsewhere.campaign, elsewhere.campaign.openEncounterId)).toEqual(ended);
});

test('a stat block goes with the last fight that needs it, and undo brings both back', () => {
  const { game, id, ended } = threeFights();
  const { current } = new Computer().open(game.campaign);
  const counts = Object.keys(game.campaign.encounters).map((encounterId) => {
    current.run({ type: 'deleteEncounter', encounterId });
    return Object.keys(current.campaign.pastStatBlocks).length;
  });
  expect([counts, current.campaign.pastFights]).toEqual([[1, 0, 0], {}]);
  counts.forEach(() => current.undo());
  expect(castIn(current.campaign, id)).toEqual(ended);
});
