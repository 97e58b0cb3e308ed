import { longestLine, mostHitPoints } from '@shared/limits';

/** Whatever is rolled, added up or read from a feature's text must still fit the campaign's schema. */
export const within = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export const asPoints = (value: number): number => within(value, 0, mostHitPoints);

export const asLine = (text: string): string => text.slice(0, longestLine);
