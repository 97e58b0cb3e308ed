import { plural } from './words';

export const turnsPerMinute = 10;
export const shortRestMinutes = 60;
export const longRestMinutes = 480;
export const dayMinutes = 1440;
export const daysPerWeek = 7;

export const dayOf = (clock: number): number => Math.floor(clock / dayMinutes) + 1;

/** The campaign clock counts minutes from midnight of day 1. */
export function clockText(clock: number): string {
  const pad = (n: number) => String(n).padStart(2, '0');
  return `Day ${dayOf(clock)}, ${pad(Math.floor((clock % dayMinutes) / 60))}:${pad(clock % 60)}`;
}

/** "45 minutes", "2 hours" or "15 hours and 50 minutes". */
export function minutesText(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && plural(hours, 'hour'), rest && plural(rest, 'minute')]
    .filter(Boolean)
    .join(' and ');
}
