import { alike } from '@shared/patch';
import { nameOf } from '@shared/rules/names';
import { isRecurring, partyOf, runningFightOf, takesPart } from '@shared/rules/roster';
import type { Encounter } from '@shared/schema/encounter';
import type { Excerpt } from '@shared/schema/file-excerpt';
import type { Location } from '@shared/schema/rules';
import { defaultRules } from '@shared/tables/default-rules';
import { plural } from '@shared/words';
import { introduceCopies } from '../encounter/copies';
import { creatureCommands } from './creatures';
import { keepPortrait } from './portraits';
import { joinPreparedEncounters } from './prepared-fights';
import { placesIn, relabel, reseat } from './excerpt';
import type { Commands } from '../core/handlers';
import { rollMissingInitiative, sortOrder } from '../encounter/initiative';
import { seat, unseat } from '../encounter/seats';
import type { Draft } from '../core/draft';

export const sameLocation = (a: Location, b: Location): boolean =>
  alike({ ...a, id: b.id, retired: b.retired }, b);

/** A location that the campaign lacks comes in retired: the injury works, and the rules stand. */
function localId(draft: Draft, id: string, custom: Location | undefined): string {
  const { locations } = draft.rules;
  const taken = locations.some((location) => location.id === id);
  const wanted = custom ?? defaultRules.locations.find((location) => location.id === id);
  if (!wanted || (taken && !custom)) return id;
  const twin = locations.find((location) => sameLocation(location, wanted));
  if (twin) return twin.id;
  const added = { ...wanted, id: taken ? draft.newId('l') : id, retired: true };
  draft.campaign.rules = { ...draft.rules, locations: [...locations, added] };
  return added.id;
}

function importLocations(draft: Draft, excerpt: Excerpt): void {
  for (const [id, places] of Map.groupBy(placesIn(excerpt), (place) => place.locationId)) {
    const custom = excerpt.locations.find((location) => location.id === id);
    const locationId = localId(draft, id, custom);
    for (const place of places) place.locationId = locationId;
  }
}

function settleIn(draft: Draft, encounter: Encounter): void {
  if (encounter.status === 'prepared') {
    const party = partyOf(draft.campaign).filter(takesPart);
    return reseat(draft, encounter, [...party.map(({ id }) => id), ...encounter.order]);
  }
  if (encounter.status === 'ended') return;
  introduceCopies(draft, encounter);
  const unrolled = (id: string) => draft.creature(id).seats[encounter.id]?.initiative === null;
  if (!encounter.order.some(unrolled)) return;
  rollMissingInitiative(draft, encounter, encounter.order);
  sortOrder(draft, encounter);
}

export const importCommands = {
  importExcerpt(draft, { excerpt, known, updates, regroupings = [] }) {
    const fresh = relabel(excerpt, (prefix) => draft.newId(prefix), known);
    // One who is here already keeps its own wounds, and takes only the other's seats.
    const here = new Set(Object.values(known));
    const arrivals = fresh.creatures.filter(({ id }) => !here.has(id));
    const comes = (each: object) => 'creatureId' in each && !here.has(each.creatureId as string);
    const questions = fresh.questions.filter(comes);
    importLocations(draft, { ...fresh, creatures: arrivals, questions });
    const pictures = new Map(fresh.portraits?.map(({ id, picture }) => [id, picture]));
    for (const creature of fresh.creatures) {
      const picture = pictures.get(creature.portraitId ?? '');
      delete creature.portraitId;
      if (!here.has(creature.id)) draft.put('creatures', creature);
      Object.assign(draft.creature(creature.id).seats, creature.seats);
      if (picture) draft.creature(creature.id).portraitId ??= keepPortrait(draft, picture);
    }
    for (const wound of fresh.history.filter(comes)) draft.put('history', wound);
    draft.raised.push(...questions);

    const newcomers = arrivals.filter(isRecurring);
    for (const creature of newcomers) draft.tell(creature, 'plain', 'joins the campaign');
    joinPreparedEncounters(draft, newcomers.filter(takesPart));
    for (const encounter of fresh.encounters) settleIn(draft, draft.put('encounters', encounter));
    for (const { creatureId, ...changes } of updates) {
      creatureCommands.editCreature(draft, { type: 'editCreature', creatureId, changes });
      const creature = draft.creature(creatureId);
      if (isRecurring(creature)) draft.tell(creature, 'plain', '’s statistics are updated');
    }
    const freshIds = new Map(excerpt.creatures.map(({ id }, at) => [id, fresh.creatures[at]?.id]));
    for (const { encounterId, notes, joining, leaving } of regroupings) {
      const encounter = Object.assign(draft.encounter(encounterId), { notes });
      const joiners = joining
        .flatMap((id) => freshIds.get(id) ?? [])
        .map((id) => draft.creature(id));
      for (const joiner of joiners) if (!isRecurring(joiner)) joiner.copy = null;
      unseat(draft, encounter, leaving);
      seat(draft, encounter, joiners);
    }
    const [first] = fresh.encounters;
    if (first && !runningFightOf(draft.campaign)) draft.campaign.openEncounterId = first.id;

    const names = [
      ...fresh.encounters.map(({ name }) => name),
      ...regroupings.map(({ encounterId }) => draft.encounter(encounterId).name),
      ...newcomers.map(nameOf),
      ...updates.map(({ stats }) => stats.name),
    ];
    const more = names.length > 1 ? ` and ${plural(names.length - 1, 'other')}` : '';
    return `importing ${names[0] ?? 'nothing'}${more}`;
  },
} satisfies Partial<Commands>;
