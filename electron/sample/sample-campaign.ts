import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import { newCampaign } from '../engine/campaign/campaign';
import { play } from '../engine/core/play';
import { sampleBlock, sampleParty, weapon } from './party';
import { partyOf } from '@shared/rules/roster';

const tollkeeper = sampleBlock([19, 8, 16, 7, 9, 9], {
  name: 'Ogre Tollkeeper',
  size: 'large',
  type: 'giant',
  cr: 3,
  ac: 13,
  acNote: 'a barn door',
  maxHp: 76,
  hitDice: [{ count: 9, die: 10 }],
  speeds: { walk: 40 },
  recoveryUses: 1,
  triggers: [
    { level: 'wounded', note: 'It hurls the toll chest aside and bellows.', condition: 'Enraged' },
  ],
  features: [
    { section: 'action', name: 'Multiattack', text: 'The ogre makes two gatepost attacks.' },
    {
      ...weapon('Gatepost', 'Melee', 6, '13 (2d8 + 4) bludgeoning'),
      levelDice: [{ level: 'wounded', dice: '1d8' }],
    },
    {
      section: 'action',
      name: 'Shake the Bridge',
      text: 'Each creature on the bridge must make a DC 14 Dexterity saving throw, taking 10 (3d6) bludgeoning damage on a failed save, or half as much damage on a successful one.',
      limit: { per: 'recharge', from: 5 },
    },
  ],
});

const lookout = sampleBlock([8, 14, 10, 10, 8, 8], {
  name: 'Goblin Lookout',
  size: 'small',
  type: 'humanoid (goblinoid)',
  cr: 0.5,
  ac: 14,
  maxHp: 14,
  hitDice: [{ count: 4, die: 6 }],
  features: [
    weapon('Notched Blade', 'Melee', 4, '5 (1d6 + 2) slashing'),
    weapon('Shortbow', 'Ranged', 4, '5 (1d6 + 2) piercing'),
  ],
});

const notes =
  'Press Space to start the fight. Click a character, type 14! and press Enter: the ! makes it ' +
  'a critical hit, which leaves an injury. Space passes the turn, and Ctrl+Z takes a step back. ' +
  'On the ogre’s turn type “,m a” for its Multiattack. On Ilvane’s, try “,fireball efg”.';

/** Four characters and a fight that is ready to start. */
export function sampleCampaign(): Campaign {
  let campaign = newCampaign('The Toll Bridge (sample)');
  const run = (command: Command) => void ({ campaign } = play(campaign, command, () => 1));
  for (const stats of sampleParty()) run({ type: 'addCreatures', stats });
  run({ type: 'createEncounter', name: 'Trouble at the toll bridge' });
  run({ type: 'addCreatures', stats: tollkeeper });
  run({ type: 'addCreatures', stats: lookout, count: 3 });
  const ilvane = partyOf(campaign).find(({ stats }) => stats.name === 'Ilvane')?.id ?? '';
  run({ type: 'addCondition', targetIds: [ilvane], condition: { name: 'Mage Armor' } });
  run({ type: 'editEncounter', encounterId: campaign.openEncounterId ?? '', notes });
  return campaign;
}
