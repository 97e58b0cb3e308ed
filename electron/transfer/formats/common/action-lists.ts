import type { FeatureSection } from '@shared/vocabulary';

/** The keys under which Open5e, and the tools that follow it, list each kind of action. */
export const actionLists: [string, FeatureSection][] = [
  ['actions', 'action'],
  ['bonus_actions', 'bonus'],
  ['reactions', 'reaction'],
  ['legendary_actions', 'legendary'],
  ['mythic_actions', 'legendary'],
  ['lair_actions', 'lair'],
];
