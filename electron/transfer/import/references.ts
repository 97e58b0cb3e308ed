import { Refusal } from '@shared/refusal';
import { tablesFault } from '@shared/rules/injuries/table-faults';
import { nameOf } from '@shared/rules/names';
import { isRecurring } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import type { Excerpt } from '@shared/schema/file-excerpt';
import type { LogStep } from '@shared/schema/log';
import type { Question } from '@shared/schema/question';
import type { Location, Rules } from '@shared/schema/rules';
import { placesIn } from '../../engine/campaign/excerpt';

// What a schema cannot say: that the parts of a file fit together.

/** Far beyond any game, and far short of where counting or dates stop working. */
const mostCounted = 1e14;
const longestStretch = 10_000_000;

export const damaged = (fault: string) => new Refusal(`The file is damaged: ${fault}.`);

function must(holds: unknown, fault: string): asserts holds {
  if (!holds) throw damaged(fault);
}

function mustDiffer(values: string[], fault: string): void {
  const seen = new Set<string>();
  for (const value of values) must(seen.size < seen.add(value).size, `${fault} “${value}”`);
}

function byId<T extends { id: string }>(records: T[], what: string): Map<string, T> {
  mustDiffer(
    records.map(({ id }) => id),
    `two ${what} have the id`,
  );
  return new Map(records.map((record) => [record.id, record]));
}

function checkEncounter(encounter: Encounter, creatures: Map<string, Creature>): void {
  const { id, name, order, activeId, round, lettersUsed } = encounter;
  mustDiffer(order, `the order of ${name} repeats`);
  const letters = order.map((creatureId) => {
    const creature = creatures.get(creatureId);
    must(
      creature,
      `the order of ${name} holds “${creatureId}”, which is not a creature in the file`,
    );
    const seat = creature.seats[id];
    must(seat, `${nameOf(creature)} is in the order of ${name}, but has no seat there`);
    const reached = Math.max(seat.lastRound, seat.joinedRound) <= round;
    must(reached, `${nameOf(creature)} has acted in a round that ${name} has not reached`);
    return seat.letter;
  });
  mustDiffer(letters, `two creatures in ${name} have the letter`);
  must(lettersUsed >= order.length, `${name} has more creatures than its lettersUsed`);
  must(Math.max(round, lettersUsed) < mostCounted, `a count in ${name} is too large`);
  must(!activeId || order.includes(activeId), `the turn in ${name} belongs to nobody in it`);
}

function checkCreature(creature: Creature, orders: Map<string, Set<string>>): void {
  const name = nameOf(creature);
  const seats = Object.keys(creature.seats);
  for (const id of seats)
    must(
      orders.get(id)?.has(creature.id),
      `${name} has a seat in “${id}”, but is not in its order`,
    );
  must(isRecurring(creature) || seats.length === 1, `the monster ${name} must be in one encounter`);
  byId(creature.conditions, `conditions of ${name}`);
}

function checkQuestion(question: Question, creatures: Map<string, Creature>): void {
  if (question.kind === 'time')
    return must(question.left <= longestStretch, 'more time is passing than can be played');
  const creature = creatures.get(question.creatureId);
  const lacks = (what: string) => `question “${question.id}” is about ${what} that is not there`;
  must(creature, lacks('a creature'));
  if ('injuryId' in question)
    must(
      creature.injuries.some(({ id }) => id === question.injuryId),
      lacks('an injury'),
    );
  if ('conditionId' in question)
    must(
      creature.conditions.some(({ id }) => id === question.conditionId),
      lacks('a condition'),
    );
}

/** `standard` holds the locations that it may use without defining them. */
export function checkExcerpt(excerpt: Excerpt, standard: Location[]): void {
  const creatures = byId(excerpt.creatures, 'creatures');
  const orders = new Map(excerpt.encounters.map(({ id, order }) => [id, new Set(order)]));
  const locations = byId(excerpt.locations, 'locations');
  byId(excerpt.history, 'wounds');
  byId(excerpt.questions, 'questions');
  byId(
    excerpt.creatures.flatMap((c) => [...c.injuries, ...c.tableInjuries]),
    'injuries',
  );
  for (const { name, effects } of excerpt.locations) byId(effects, `effects of ${name}`);
  for (const encounter of excerpt.encounters) checkEncounter(encounter, creatures);
  for (const creature of excerpt.creatures) checkCreature(creature, orders);
  for (const question of excerpt.questions) checkQuestion(question, creatures);
  for (const { locationId } of placesIn(excerpt))
    must(
      locations.has(locationId) || standard.some(({ id }) => id === locationId),
      `an injury lies in “${locationId}”, which is not a location in the file`,
    );
}

/** The engine makes ids such as `c12.1` from the serial, so a low one would make them twice. */
function checkSerial(campaign: Campaign): void {
  const creatures = Object.values(campaign.creatures);
  const records = [
    ...creatures,
    ...creatures.flatMap((c) => [...c.injuries, ...c.tableInjuries, ...c.conditions]),
    ...Object.values(campaign.encounters),
    ...Object.values(campaign.history),
    ...Object.values(campaign.pastStatBlocks),
    ...Object.values(campaign.portraits),
    ...campaign.questions,
    ...campaign.notices,
    ...campaign.announcements,
    ...campaign.rules.locations,
  ];
  const groups = creatures.flatMap(({ seats }) =>
    Object.values(seats).flatMap((s) => s.group ?? []),
  );
  for (const id of [...records.map((record) => record.id), ...groups]) {
    const serial = Number(/^[a-z](\d+)\.\d+$/.exec(id)?.[1] ?? 0);
    must(
      serial <= campaign.serial,
      `the campaign’s serial must be at least ${serial}, for “${id}”`,
    );
  }
}

export function checkRules({ locations, tables = [] }: Pick<Rules, 'locations' | 'tables'>): void {
  must(
    locations.some(({ retired }) => !retired),
    'every location is retired',
  );
  const fault = tablesFault(tables);
  must(!fault, `its injury tables are wrong (${fault})`);
}

export function checkCampaign(campaign: Campaign, log: LogStep[]): void {
  const { creatures, encounters, history, questions, rules, openEncounterId } = campaign;
  const { pastFights, pastStatBlocks, portraits } = campaign;
  for (const records of [creatures, encounters, history, pastFights, pastStatBlocks, portraits])
    for (const [key, { id }] of Object.entries<{ id: string }>(records))
      must(key === id, `the record “${id}” is filed under “${key}”`);
  checkExcerpt(
    {
      creatures: Object.values(creatures),
      encounters: Object.values(encounters),
      history: Object.values(history),
      questions,
      locations: rules.locations,
    },
    [],
  );
  checkRules(rules);
  must(
    !openEncounterId || Object.hasOwn(encounters, openEncounterId),
    'the open encounter is missing',
  );
  for (const { id, name, status } of Object.values(encounters))
    must(
      status !== 'running' || id === openEncounterId,
      `${name} is running, but is not the open encounter`,
    );
  for (const { id, monsters } of Object.values(pastFights)) {
    must(encounters[id]?.status === 'ended', `the past fight “${id}” is not an ended encounter`);
    for (const { statsId } of monsters)
      must(Object.hasOwn(pastStatBlocks, statsId), `the stat block “${statsId}” is missing`);
  }
  must(questions.filter(({ kind }) => kind === 'time').length < 2, 'time is passing twice over');
  byId(campaign.notices, 'notices');
  byId(campaign.announcements, 'announcements');
  must(
    Math.max(campaign.serial, campaign.clock) < mostCounted,
    'the serial or the clock is too large',
  );
  checkSerial(campaign);
  log.forEach(({ step, at, replacesFrom = 0 }, index) => {
    must(step > (log[index - 1]?.step ?? -1), `the log is out of order at step ${step}`);
    must(replacesFrom <= step, `step ${step} of the log replaces a later one`);
    must(Math.max(step, at) < mostCounted, `a number in step ${step} of the log is too large`);
  });
}
