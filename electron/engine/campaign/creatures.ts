import { averageOf } from '@shared/dice';
import { mostHitPoints } from '@shared/limits';
import { Refusal } from '@shared/refusal';
import { completeStatBlock } from '@shared/rules/complete-stat-block';
import { followLevel } from '@shared/rules/follow-level';
import { maxHpOf } from '@shared/rules/injuries/levels';
import { nameOf, publicKindOf } from '@shared/rules/names';
import { combatantsOf, isCharacter, openEncounterOf } from '@shared/rules/roster';
import { hitPointFormula } from '@shared/rules/statistics';
import type { CommandOf } from '@shared/schema/command';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import type { StatBlock } from '@shared/schema/stat-block';
import { deadlyExhaustion } from '@shared/tables/editions';
import { within } from '@shared/within';
import { returnToLife } from '../combat/death';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';
import { withoutUndefined } from '../core/without-undefined';
import { beneathForm } from '../effects/forms';
import { introduceCopies, numberCopies } from '../encounter/copies';
import { createEncounter } from '../encounter/encounters';
import { lairInitiative } from '../encounter/initiative';
import { discard, seat, unseat } from '../encounter/seats';
import { newCreature } from './new-creature';
import { joinPreparedEncounters } from './prepared-fights';

function encounterToJoin(draft: Draft): Encounter {
  const open = openEncounterOf(draft.campaign);
  return open && open.status !== 'ended' ? draft.encounter(open.id) : createEncounter(draft);
}

/** Changes the statistics, and keeps the wounds and the damage taken. */
export function restat(draft: Draft, creature: Creature, stats: StatBlock): void {
  if (stats.kind === 'monster' && Object.keys(creature.seats).length !== 1)
    throw new Refusal('Only someone who is in exactly one encounter can become a monster.');
  const taken = maxHpOf(creature, draft.rules) - creature.hp;
  if (stats.kind !== creature.stats.kind) creature.makesDeathSaves = stats.kind !== 'monster';
  if (stats.name !== creature.stats.name) creature.copy = null;
  creature.stats = stats;
  if (creature.hp > 0) creature.hp = Math.max(1, maxHpOf(creature, draft.rules) - taken);
}

const tellExhaustion = (draft: Draft, creature: Creature) =>
  draft.tell(
    creature,
    'plain',
    creature.exhaustion ? `has exhaustion ${creature.exhaustion}` : 'is no longer exhausted',
  );

/** The roll is scaled to the stated hit points, which may have been edited away from the dice's. */
function rollHitPoints(draft: Draft, stats: StatBlock): number {
  const formula = hitPointFormula(stats);
  const scale = stats.maxHp / Math.max(1, averageOf(formula));
  return within(Math.round(draft.dice.formula(formula).total * scale), 1, mostHitPoints);
}

/** Makes creatures, and seats them if they are to be in an encounter. */
export function addCreatures(
  draft: Draft,
  {
    stats,
    count = 1,
    join,
    rollHp,
    hidden,
    initiative,
    arrives,
    ...row
  }: Omit<CommandOf<'addCreatures'>, 'type'>,
  given: Partial<Creature> = {},
): void {
  const encounter = join || stats.kind === 'monster' ? encounterToJoin(draft) : null;
  const creatures = Array.from({ length: count }, (_, index) => {
    const maxHp = rollHp ? rollHitPoints(draft, stats) : null;
    const copy = stats.kind !== 'monster' && count > 1 ? index + 1 : null;
    return newCreature(draft, maxHp ? { ...stats, maxHp } : stats, {
      ...given,
      hidden: !!hidden,
      copy,
    });
  });
  const folded = (row.folded && count > 1 && stats.kind !== 'character') || undefined;
  const group = row.sharedInitiative || folded ? draft.newId('g') : undefined;
  if (encounter) seat(draft, encounter, creatures, { initiative, group, folded, arrives });
  joinPreparedEncounters(draft, creatures);
}

export const creatureCommands = {
  addCreatures(draft, command) {
    const { stats, count = 1 } = command;
    addCreatures(draft, command);
    return `adding ${count > 1 ? `${count} × ` : ''}${stats.name}`;
  },

  addLair(draft) {
    const encounter = encounterToJoin(draft);
    const features = combatantsOf(draft.campaign, encounter)
      .filter(({ lair }) => !lair)
      .flatMap(({ stats }) => stats.features.filter(({ section }) => section === 'lair'));
    const stats = completeStatBlock({ name: 'Lair actions', features });
    // Players should not learn from the order that this is a lair.
    const lair = newCreature(draft, stats, { lair: true, hidden: true });
    seat(draft, encounter, [lair], { initiative: lairInitiative });
    return 'adding lair actions';
  },

  editCreature(draft, { creatureId, changes: { stats, ...changes } }) {
    const creature = draft.creature(creatureId);
    const { hp, exhaustion } = creature;
    const knownAs = publicKindOf(creature);
    if (stats)
      beneathForm(creature, () => restat(draft, creature, followLevel(creature.stats, stats)));
    if (changes.hp && creature.dead) returnToLife(draft, creature);
    Object.assign(creature, structuredClone(withoutUndefined(changes)));
    creature.hp = Math.min(creature.hp, maxHpOf(creature, draft.rules));
    if (changes.deathSaves?.failures) creature.stable = null;
    if (creature.hp !== hp && changes.hp !== undefined)
      draft.tell(creature, 'plain', '’s hit points are changed', `HP ${hp} → ${creature.hp}`);
    if (creature.exhaustion !== exhaustion) tellExhaustion(draft, creature);

    // A character is never part of a wave.
    if (isCharacter(creature))
      for (const place of Object.values(creature.seats)) delete place.waiting;
    if (publicKindOf(creature) !== knownAs) creature.publicCopy = null;
    if (!isCharacter(creature) && (stats || 'alias' in changes || 'hidden' in changes))
      for (const id of Object.keys(creature.seats)) {
        numberCopies(draft, draft.encounter(id));
        introduceCopies(draft, draft.encounter(id));
      }
    const fight = openEncounterOf(draft.campaign);
    if (changes.hidden === false && fight?.activeId === creatureId)
      draft.encounter(fight.id).shownTurn = { activeId: creatureId, round: fight.round };
    return `editing ${nameOf(creature)}`;
  },

  changeExhaustion(draft, { creatureId, by }) {
    const creature = draft.creature(creatureId);
    creature.exhaustion = within(creature.exhaustion + by, 0, deadlyExhaustion);
    tellExhaustion(draft, creature);
    return `${nameOf(creature)}’s exhaustion`;
  },

  deleteCreature(draft, { creatureId }) {
    const creature = draft.creature(creatureId);
    for (const id of Object.keys(creature.seats)) unseat(draft, draft.encounter(id), [creatureId]);
    if (draft.campaign.creatures[creatureId]) discard(draft, creature);
    for (const wound of Object.values(draft.campaign.history))
      if (wound.creatureId === creatureId) draft.remove('history', wound.id);
    return `deleting ${nameOf(creature)}`;
  },
} satisfies Partial<Commands>;
