import { freshId } from '@shared/fresh-id';
import type { Effect, Location } from '@shared/schema/rules';
import { liveEffects } from '@shared/tables/location-effects';

export const newLocation = (name: string): Location => ({
  id: freshId('location'),
  name,
  sided: false,
  part: 'body',
  effects: [],
});

/** One tier above the highest, or as the other choice to `partner`. */
export function addEffect(location: Location, partner?: Effect): Location {
  const highest = Math.max(0, ...liveEffects(location).map(({ tier }) => tier));
  const effect: Effect = {
    // Never reused, since injuries remember the effects that they dropped or chose.
    id: freshId('effect'),
    tier: partner?.tier ?? Math.min(99, highest + 1),
    text: 'New effect',
    modifiers: [],
    ...(partner && { instead: { of: partner.id, defaultFor: 'nobody' } }),
  };
  return { ...location, effects: [...location.effects, effect] };
}

/** A tier's two choices move together, and an effect makes moot only those no worse than itself. */
export function editEffect(location: Location, id: string, changes: Partial<Effect>): Location {
  const effects = location.effects.map((effect) => {
    if (effect.id === id) return { ...effect, ...changes };
    return changes.tier && effect.instead?.of === id ? { ...effect, tier: changes.tier } : effect;
  });
  const milder = (effect: Effect) => (covered: string) =>
    effects.some((other) => other.id === covered && other.tier <= effect.tier);
  return {
    ...location,
    effects: effects.map((e) => (e.covers ? { ...e, covers: e.covers.filter(milder(e)) } : e)),
  };
}

/** Where someone is injured, it is retired instead, so that it can come back as it was. */
export function removeEffect(location: Location, id: string, inUse: boolean): Location {
  if (inUse) return editEffect(location, id, { retired: true });
  const effects = location.effects
    .filter((effect) => effect.id !== id)
    .map(({ instead, covers, ...effect }) => ({
      ...effect,
      ...(instead && instead.of !== id && { instead }),
      ...(covers && { covers: covers.filter((covered) => covered !== id) }),
    }));
  return { ...location, effects };
}
