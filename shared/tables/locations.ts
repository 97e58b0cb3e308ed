import type { Modifier } from '../schema/modifier';
import type { Effect, Location } from '../schema/rules';
import { add, condition, disadvantage, flag, halfSpeed, slower } from './modifiers';

const effect = (
  id: string,
  tier: number,
  text: string,
  modifiers: Modifier[] = [],
  more: Partial<Effect> = {},
): Effect => ({ id, tier, text, modifiers, ...more });

/** The Effect & Duration table that a campaign starts with and may then edit. */
export const defaultLocations: Location[] = [
  {
    id: 'head',
    name: 'Head',
    sided: false,
    part: 'head',
    effects: [
      effect('head-1', 1, 'Disadvantage on concentration saves', disadvantage('concentration')),
      effect('head-2', 2, 'No reactions', [flag('noReactions')]),
      effect('head-4', 4, 'Cannot concentrate', [flag('noConcentration')], { covers: ['head-1'] }),
      effect('head-5', 5, 'Stunned', [condition('stunned')], {
        covers: ['head-1', 'head-2', 'head-4'],
      }),
    ],
  },
  {
    id: 'armor',
    name: 'Armor',
    title: 'Armor or carapace',
    sided: false,
    part: 'torso',
    effects: [
      effect('armor-1', 1, '−1 AC', add(-1, 'ac')),
      effect('armor-4', 4, 'AC is 10 + Dex modifier', [flag('unarmored')]),
      effect('armor-5', 5, 'AC at most 10', [{ kind: 'cap', on: 'ac', value: 10 }]),
    ],
  },
  {
    id: 'leg',
    name: 'Leg',
    title: 'Leg or wing',
    sided: true,
    part: 'leg',
    effects: [
      effect('leg-1', 1, 'No Dodge, Dash or Disengage'),
      effect('leg-2', 2, '−10 ft speed', [slower(10)]),
      effect('wing-2', 2, 'Cannot gain height', [], {
        instead: { of: 'leg-2', defaultFor: 'flier' },
      }),
      effect('leg-3', 3, 'Half speed', [halfSpeed]),
      effect('leg-4', 4, 'Cannot stand', [condition('prone')]),
      effect('wing-4', 4, 'Loses its climb, swim or fly speed', [flag('loseSpecialSpeed')], {
        instead: { of: 'leg-4', defaultFor: 'specialSpeed' },
        covers: ['wing-2'],
      }),
    ],
  },
  {
    id: 'arm',
    name: 'Arm',
    sided: true,
    part: 'arm',
    effects: [
      effect('arm-1', 1, 'Disadvantage on Dex checks with that hand', disadvantage('handChecks')),
      effect('arm-2', 2, 'Disadvantage on the first attack each turn', disadvantage('firstAttack')),
      effect('arm-3', 3, 'One attack per turn at most', [flag('oneAttack')]),
      effect('arm-4', 4, 'Disadvantage on all attacks with that arm', disadvantage('armAttacks')),
      effect('arm-5', 5, 'Cannot use that arm', [flag('armUseless')], {
        covers: ['arm-1', 'arm-4'],
      }),
    ],
  },
  {
    id: 'eye',
    name: 'Eye',
    sided: true,
    part: 'eye',
    effects: [
      effect('eye-1', 1, 'Disadvantage on sight-based Perception', disadvantage('sightChecks')),
      effect('eye-2', 2, 'Creatures beyond 60 ft are heavily obscured'),
      effect('eye-4', 4, 'Blinded', [condition('blinded')], { covers: ['eye-1', 'eye-2'] }),
    ],
  },
  {
    id: 'general',
    name: 'General',
    sided: false,
    part: 'body',
    effects: [
      effect('general-2', 2, 'Disadvantage on ability checks', disadvantage('checks')),
      effect('general-3', 3, 'Poisoned', [condition('poisoned')], { covers: ['general-2'] }),
    ],
  },
];
