import { nameOf } from '@shared/rules/names';
import { combatantsOf, isRecurring } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';

/** The id under which the campaign holds this picture. */
export function keepPortrait(draft: Draft, picture: string): string {
  const twin = Object.values(draft.campaign.portraits).find((held) => held.picture === picture);
  return (twin ?? draft.put('portraits', { id: draft.newId('p'), picture })).id;
}

/** Everyone who wears a portrait, the monsters of past fights first. `kind` is a monster's name. */
const wearersIn = ({ creatures, pastFights, pastStatBlocks }: Campaign) =>
  [
    ...Object.values(pastFights).flatMap(({ monsters }) =>
      monsters.map(({ state, statsId }) => ({
        portraitId: state.portraitId,
        kind: pastStatBlocks[statsId]?.stats.name,
      })),
    ),
    ...Object.values(creatures).map((each) => ({
      portraitId: each.portraitId,
      kind: isRecurring(each) ? undefined : each.stats.name,
    })),
  ].filter(({ portraitId }) => portraitId);

/** A new monster takes the portrait of its kind, and a picture that nobody wears any more goes. */
export function followPortraits(draft: Draft, before: Campaign): void {
  const { campaign, touched } = draft;
  const ids = [...(touched.get('creatures') ?? [])];
  const newcomers = ids
    .flatMap((id) => (before.creatures[id] ? [] : (campaign.creatures[id] ?? [])))
    .filter((each) => !isRecurring(each) && !each.portraitId);
  const mayBeUnworn =
    touched.has('pastFights') ||
    ids.some((id) => before.creatures[id]?.portraitId !== campaign.creatures[id]?.portraitId);
  if (newcomers.length === 0 && !mayBeUnworn) return;

  const wearers = wearersIn(campaign);
  const byKind = new Map(wearers.map(({ kind, portraitId }) => [kind, portraitId]));
  for (const monster of newcomers)
    if (byKind.has(monster.stats.name)) monster.portraitId = byKind.get(monster.stats.name);
  const worn = new Set(wearers.map(({ portraitId }) => portraitId));
  for (const id of Object.keys(campaign.portraits))
    if (!worn.has(id)) draft.remove('portraits', id);
}

/** A monster's copies in its encounter that look as it does. */
const lookalikesOf = ({ campaign }: Draft, monster: Creature): Creature[] =>
  Object.keys(monster.seats)
    .flatMap((id) => campaign.encounters[id] ?? [])
    .flatMap((encounter) => combatantsOf(campaign, encounter))
    .filter((each) => !isRecurring(each) && each.stats.name === monster.stats.name)
    .filter(({ portraitId }) => portraitId === monster.portraitId);

export const portraitCommands = {
  setPortrait(draft, { creatureId, picture, alone }) {
    const creature = draft.creature(creatureId);
    const wearers = alone || isRecurring(creature) ? [creature] : lookalikesOf(draft, creature);
    const portraitId = picture === null ? undefined : keepPortrait(draft, picture);
    for (const { id } of wearers) draft.creature(id).portraitId = portraitId;
    return `${picture === null ? 'removing ' : ''}${nameOf(creature)}’s portrait`;
  },
} satisfies Partial<Commands>;
