import type { SeenCreature } from '@shared/ipc/player';
import type { SeenTurn } from '@shared/schema/encounter';

/** The order in numbers, from 1. Those who act together share one, and the dead have none. */
export interface Turns {
  numbers: Map<SeenCreature | undefined, number>;
  active: number | undefined;
  next: number | undefined;
}

export const withoutNumber = (name: string): string => name.replace(/ \d+$/, '');

export function turnsOf(creatures: SeenCreature[], { active, next }: SeenTurn): Turns {
  const places = creatures.map(({ group }, place) => group ?? place);
  const living = [...new Set(places.filter((_, place) => !creatures[place]?.fallen))];
  const numberAt = (place: number | null) =>
    living.indexOf(places[place ?? -1] ?? -1) + 1 || undefined;
  return {
    numbers: new Map(creatures.map((creature, place) => [creature, numberAt(place) ?? 0])),
    active: numberAt(active),
    next: numberAt(next),
  };
}

export const nameOfTurn = ({ name, group }: SeenCreature): string =>
  group === undefined ? name : `${withoutNumber(name)} group`;
