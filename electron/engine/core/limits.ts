import { longestLine, mostHitPoints } from '@shared/limits';
import { within } from '@shared/within';

/** Whatever is rolled, added up or read from a feature's text must still fit the campaign's schema. */
export const asPoints = (value: number): number => within(value, 0, mostHitPoints);

export const asLine = (text: string): string => text.slice(0, longestLine);
