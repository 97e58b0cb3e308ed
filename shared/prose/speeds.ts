import type { StatBlock } from '../schema/stat-block';
import { movements } from '../vocabulary';
import { tidyFigure } from './plain';

type Movements = Pick<StatBlock, 'speeds' | 'hover'>;

/** From "30 ft., fly 60 ft. (hover)". The first figure of each kind wins. Undefined if none. */
export function readSpeeds(text: string): Movements | undefined {
  const line = tidyFigure(text).toLowerCase();
  const speeds: StatBlock['speeds'] = {};
  // Brackets hold other forms and circumstances.
  for (const part of line.replace(/\([^()]*\)/g, '').split(/(?<!\d),|,(?!\d)|;|(?<=ft\.?) /)) {
    const [, figure, metres] = /(\d{1,4}(?:[.,]\d)?) ?(m\b|met)?/.exec(part) ?? [];
    if (!figure) continue;
    const feet = Number(figure.replace(',', '.')) / (metres ? 0.3 : 1);
    const kinds = movements.filter((movement) => part.includes(movement));
    for (const kind of kinds.length ? kinds : ['walk' as const]) speeds[kind] ??= Math.round(feet);
  }
  return Object.keys(speeds).length ? { speeds, hover: line.includes('hover') } : undefined;
}

export const speedsText = ({ speeds, hover }: Movements): string =>
  movements
    .filter((kind) => speeds[kind] !== undefined)
    .map((kind) => {
      const feet = `${speeds[kind]} ft.${hover && kind === 'fly' ? ' (hover)' : ''}`;
      return kind === 'walk' ? feet : `${kind} ${feet}`;
    })
    .join(', ');
