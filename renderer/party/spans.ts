import { dayMinutes, daysPerWeek, longRestMinutes, shortRestMinutes } from '@shared/clock';
import type { Span } from './party-view.svelte';

export interface SpanForm {
  label: string;
  action: string;
  key: string;
  verb: string;
  text: string;
  /** What it means for Effect & Duration, where that is on. */
  saves?: string;
  /** What one of the command's `count` takes on the clock. */
  minutes: number;
  /** How much of `count` each unit is. A rest has none. */
  units?: Record<string, number>;
}

export const spans: Record<Span, SpanForm> = {
  minutes: {
    label: 'Minutes',
    action: 'Pass minutes or hours',
    key: 'Shift+M',
    verb: 'Pass time',
    text: 'Timed effects run down.',
    saves: 'Injuries of Duration 1 save each turn, and those of Duration 2 each minute.',
    minutes: 1,
    units: { minutes: 1, hours: 60 },
  },
  shortRest: {
    label: 'Short rest',
    action: 'Take a short rest',
    key: 'Shift+S',
    verb: 'Rest',
    text: 'An hour. Hit dice that turn out not to be needed are kept.',
    minutes: shortRestMinutes,
  },
  longRest: {
    label: 'Long rest',
    action: 'Take a long rest',
    key: 'Shift+L',
    verb: 'Rest',
    text: 'Eight hours. Hit points come back.',
    saves: 'Injuries of Duration 3 save.',
    minutes: longRestMinutes,
  },
  travel: {
    label: 'Travel',
    action: 'Pass days of travel',
    key: 'Shift+T',
    verb: 'Travel',
    text: 'Each day ends in a long rest.',
    saves: 'It earns nothing toward a weekly save.',
    minutes: dayMinutes,
    units: { days: 1, weeks: daysPerWeek },
  },
  downtime: {
    label: 'Downtime',
    action: 'Pass days or weeks of downtime',
    key: 'Shift+W',
    verb: 'Pass downtime',
    text: 'Each day ends in a long rest.',
    saves: 'Every seventh, injuries of Duration 4 and up save.',
    minutes: dayMinutes,
    units: { weeks: daysPerWeek, days: 1 },
  },
};
