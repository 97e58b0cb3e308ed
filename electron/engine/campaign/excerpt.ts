import type { Condition, NewCondition } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import type { Excerpt } from '@shared/schema/file-excerpt';
import type { Place } from '@shared/schema/injury';
import type { Question } from '@shared/schema/question';
import type { Draft } from '../core/draft';
import { seat } from '../encounter/seats';

/** Every place in the body that these creatures and questions name. */
export const placesIn = (part: Pick<Excerpt, 'creatures' | 'questions'>): Place[] =>
  [
    ...part.creatures.flatMap(({ injuries }) => injuries.map(({ place }) => place)),
    ...part.questions.map((q) => ('place' in q ? q.place : 'blow' in q ? q.blow.place : null)),
  ].flatMap((place) => place ?? []);

/** Deals out the letters of a prepared encounter afresh, to these creatures in this order. */
export function reseat(draft: Draft, encounter: Encounter, ids: string[]): void {
  const creatures = [...new Set(ids)].map((id) => draft.creature(id));
  const before = creatures.map(({ seats }) => seats[encounter.id]);
  for (const { seats } of creatures) Reflect.deleteProperty(seats, encounter.id);
  Object.assign(encounter, { order: [], lettersUsed: 0 });
  seat(draft, encounter, creatures);
  creatures.forEach(({ seats: { [encounter.id]: place } }, index) => {
    if (place) Object.assign(place, before[index], { letter: place.letter });
  });
}

/**
 * A copy under new ids, in which nothing refers to anything outside it. The creatures in `known`
 * take the ids given there.
 */
export function relabel(
  original: Excerpt,
  newId: (prefix: string) => string,
  known: Record<string, string> = {},
): Excerpt {
  const excerpt = structuredClone(original);
  const labels = new Map<string, string>();
  const label = (prefix: string, id: string): string => {
    const fresh = labels.get(`${prefix} ${id}`) ?? newId(prefix);
    labels.set(`${prefix} ${id}`, fresh);
    return fresh;
  };
  const creatureIds = new Map(excerpt.creatures.map(({ id }) => [id, known[id] ?? newId('c')]));
  const encounterIds = new Map(excerpt.encounters.map(({ id }) => [id, newId('e')]));
  const who = (id?: string | null) => creatureIds.get(id ?? '');
  const those = (ids: string[]) => ids.flatMap((id) => who(id) ?? []);

  function relabelSource(condition: Condition | NewCondition): void {
    condition.sourceId = who(condition.sourceId);
    if (!condition.sourceId) delete condition.sustained;
  }

  function relabelCreature(creature: Creature): void {
    creature.id = who(creature.id) ?? '';
    if (creature.portraitId) creature.portraitId = label('p', creature.portraitId);
    // These hours were on another campaign's clock.
    delete creature.restedAt;
    if (creature.stable) creature.stable.wakesAt = null;
    for (const injury of [...creature.injuries, ...creature.tableInjuries])
      injury.id = label('i', injury.id);
    for (const condition of creature.conditions) {
      condition.id = label('s', condition.id);
      relabelSource(condition);
      const { ends } = condition;
      if (ends?.until === 'countdown') ends.whose = who(ends.whose) ?? creature.id;
    }
    const { byId, castingId } = creature.summoned ?? {};
    const summonerId = who(byId);
    creature.summoned = summonerId
      ? { byId: summonerId, castingId: castingId && label('s', castingId) }
      : undefined;
    const seats = Object.entries(creature.seats);
    creature.seats = {};
    for (const [encounterId, place] of seats) {
      const id = encounterIds.get(encounterId);
      if (id) creature.seats[id] = { ...place, group: place.group && label('g', place.group) };
    }
  }

  function relabelQuestion(question: Question): Question[] {
    // What is left of a gesture stays behind, as the rest of a stretch of time does.
    const creatureId =
      question.kind !== 'time' && question.kind !== 'step' && who(question.creatureId);
    if (!creatureId) return [];
    if ('injuryId' in question) question.injuryId = label('i', question.injuryId);
    if ('conditionId' in question) question.conditionId = label('s', question.conditionId);
    if ('blow' in question) {
      const { blow } = question;
      blow.attackerId = who(blow.attackerId);
      for (const condition of blow.conditions ?? []) {
        relabelSource(condition);
        const { lasts } = condition;
        if (lasts?.until === 'turn') lasts.whose = who(lasts.whose);
      }
    }
    return [{ ...question, id: newId('q'), creatureId }];
  }

  excerpt.creatures.forEach(relabelCreature);
  return {
    ...excerpt,
    encounters: excerpt.encounters.map((encounter) => ({
      ...encounter,
      id: encounterIds.get(encounter.id) ?? '',
      status: encounter.status === 'running' ? 'paused' : encounter.status,
      order: those(encounter.order),
      activeId: who(encounter.activeId) ?? null,
      sharingTurn: encounter.sharingTurn && those(encounter.sharingTurn),
      summary: encounter.summary && {
        ...encounter.summary,
        injuries: encounter.summary.injuries?.map((line) =>
          line.map((injury) => ({ ...injury, id: label('i', injury.id) })),
        ),
      },
      shownTurn: { ...encounter.shownTurn, activeId: who(encounter.shownTurn.activeId) ?? null },
      attacks: those(encounter.attacks),
      calledShots: those(encounter.calledShots),
      usedThisTurn: encounter.usedThisTurn?.map((used) =>
        used.replace(/^\S+/, (id) => who(id) ?? ''),
      ),
    })),
    history: excerpt.history.flatMap((wound) => {
      const creatureId = who(wound.creatureId);
      return creatureId ? { ...wound, id: label('i', wound.id), creatureId } : [];
    }),
    questions: excerpt.questions.flatMap(relabelQuestion),
    portraits: excerpt.portraits?.map(({ id, picture }) => ({ id: label('p', id), picture })),
  };
}
