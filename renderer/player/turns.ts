import type { SeenCreature } from '@shared/ipc/player';
import type { SeenTurn } from '@shared/schema/encounter';

type Taker = Pick<SeenCreature, 'name' | 'fallen' | 'group'>;

/** The order in numbers, from 1. Those who act together share one, and the dead have none. */
export interface Turns {
  numbers: Map<Taker | undefined, number>;
  active: number | undefined;
  next: number | undefined;
}

export const withoutNumber = (name: string): string => name.replace(/ \d+$/, '');

export function turnsOf(creatures: Taker[], { active, next }: SeenTurn): Turns {
  const places = creatures.map(({ group }, place) => group ?? place);
  const living = [...new Set(places.filter((_, place) => !creatures[place]?.fallen))];
  const numberOf = new Map(living.map((place, at) => [place, at + 1]));
  const numberAt = (place: number | null) => numberOf.get(places[place ?? -1] ?? -1);
  return {
    numbers: new Map(creatures.map((creature, place) => [creature, numberAt(place) ?? 0])),
    active: numberAt(active),
    next: numberAt(next),
  };
}

export const nameOfTurn = ({ name, group }: Taker): string =>
  group === undefined ? name : `${withoutNumber(name)} group`;
