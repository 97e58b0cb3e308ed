import type { FeatureSection } from '@shared/vocabulary';

export const sectionNames: Record<FeatureSection, string> = {
  trait: 'Trait',
  action: 'Action',
  bonus: 'Bonus action',
  reaction: 'Reaction',
  legendary: 'Legendary action',
  lair: 'Lair action',
};
