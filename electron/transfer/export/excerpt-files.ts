import { Refusal } from '@shared/refusal';
import { pastMonstersOf } from '@shared/rules/encounter/past-fights';
import { combatantsOf, isCharacter, isRecurring } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { fileHead } from '@shared/schema/file';
import type { WoundkeeperFile } from '@shared/schema/file';
import type { Excerpt } from '@shared/schema/file-excerpt';
import { defaultRules } from '@shared/tables/default-rules';
import { sameLocation } from '../../engine/campaign/import-excerpt';
import { placesIn, relabel, reseat } from '../../engine/campaign/excerpt';
import { Draft } from '../../engine/core/draft';

/** Numbered from 1, so that the same thing makes the same file from any campaign. */
function cut(campaign: Campaign, creatures: Creature[], encounters: Encounter[]): Excerpt {
  const counts: Record<string, number> = {};
  const { questions, history, rules } = campaign;
  const worn = new Set(creatures.map(({ portraitId }) => portraitId ?? ''));
  const held = [...worn].flatMap((id) => campaign.portraits[id] ?? []);
  const portraits = held.length > 0 ? held : undefined;
  const excerpt = relabel(
    { creatures, encounters, questions, history: Object.values(history), locations: [], portraits },
    (prefix) => prefix + (counts[prefix] = (counts[prefix] ?? 0) + 1),
  );
  const uses = Map.groupBy(placesIn(excerpt), ({ locationId }) => locationId);
  for (const [id, places] of uses) {
    const location = rules.locations.find((each) => each.id === id);
    if (!location) continue;
    const standard = defaultRules.locations.find((each) => sameLocation(each, location));
    const locationId = standard?.id ?? `custom${excerpt.locations.length + 1}`;
    if (!standard) excerpt.locations.push({ ...location, id: locationId, retired: undefined });
    for (const place of places) place.locationId = locationId;
  }
  return excerpt;
}

export function characterFile(campaign: Campaign, id: string): WoundkeeperFile {
  const creature = campaign.creatures[id];
  const {
    creatures: [character],
    encounters,
    ...rest
  } = cut(campaign, creature ? [creature] : [], []);
  if (!character || !isRecurring(character))
    throw new Refusal('That character is not in the campaign.');
  return { ...fileHead, kind: 'character', character, ...rest };
}

/** A prepared encounter leaves the party behind: whoever imports it has their own. */
export function encounterFile(campaign: Campaign, id: string): WoundkeeperFile {
  const draft = new Draft(campaign, () => 1, campaign.serial);
  const original = draft.encounter(id);
  if (original.status === 'prepared') {
    const others = combatantsOf(campaign, original).filter((each) => !isCharacter(each));
    reseat(
      draft,
      original,
      others.map((each) => each.id),
    );
  }
  const putAway = pastMonstersOf(campaign, original);
  const creatures = [...combatantsOf(draft.campaign, original), ...putAway];
  original.order = creatures.map((each) => each.id);
  const {
    encounters: [encounter = original],
    ...rest
  } = cut(draft.campaign, creatures, [original]);
  return { ...fileHead, kind: 'encounter', encounter, ...rest };
}
