import type { Effect, Location } from '../schema/rules';

export const liveEffects = ({ effects }: Location): Effect[] => effects.filter((e) => !e.retired);

/** The effect that this one is the other choice to, while that is still in play. */
export const partnerOf = (location: Location, effect: Effect): Effect | undefined =>
  liveEffects(location).find(({ id }) => id === effect.instead?.of);

/** Of two that name each other, neither is. */
export function isOtherChoice(location: Location, effect: Effect): boolean {
  const partner = partnerOf(location, effect);
  return !!partner && !partnerOf(location, partner);
}

/** By tier, with each other choice after its partner. */
export function effectsInOrder(location: Location): Effect[] {
  const live = liveEffects(location);
  const leads = (effect: Effect) => !isOtherChoice(location, effect);
  return live
    .filter(leads)
    .sort((a, b) => a.tier - b.tier)
    .flatMap((first) => [first, ...live.filter((e) => !leads(e) && e.instead?.of === first.id)]);
}
