import { expect, test } from 'vitest';
import { newCampaign } from '../../electron/engine/campaign/campaign';
import { play } from '../../electron/engine/core/play';
import { statBlock } from './game';

test.each([
  [9, 12],
  [90, 120],
  [1, 1],
])('2d8 showing 12 gives a monster of %i hit points %i', (maxHp, rolled) => {
  const abilities = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };
  const stats = statBlock('Ogre', {
    kind: 'monster',
    maxHp,
    abilities,
    hitDice: [{ count: 2, die: 8 }],
  });
  const { campaign } = play(
    newCampaign('Home'),
    { type: 'addCreatures', stats, rollHp: true },
    () => 6,
  );
  expect(Object.values(campaign.creatures)).toMatchObject([{ hp: rolled }]);
});
