import { Refusal } from '@shared/refusal';
import { completeStatBlock } from '@shared/rules/complete-stat-block';
import { maxHpOf } from '@shared/rules/injuries/levels';
import { nameOf, publicKindOf } from '@shared/rules/names';
import { combatantsOf, isCharacter, openEncounterOf } from '@shared/rules/roster';
import { hitPointFormula } from '@shared/rules/statistics';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import type { StatBlock } from '@shared/schema/stat-block';
import { withoutUndefined } from '../core/without-undefined';
import { introduceCopies, numberCopies } from '../encounter/copies';
import { returnToLife } from '../combat/death';
import { createEncounter } from '../encounter/encounters';
import type { Commands } from '../core/handlers';
import { lairInitiative } from '../encounter/initiative';
import { newCreature } from './new-creature';
import type { Scene } from '../core/draft';
import { discard, seat, unseat } from '../encounter/seats';

function encounterToJoin(scene: Scene): Encounter {
  const open = openEncounterOf(scene.campaign);
  return open && open.status !== 'ended' ? scene.encounter(open.id) : createEncounter(scene);
}

/** A new character takes part in the fights that were prepared before it came. */
export function joinPreparedEncounters(scene: Scene, creatures: Creature[]): void {
  const characters = creatures.filter(isCharacter);
  if (characters.length === 0) return;
  for (const { id, status } of Object.values(scene.campaign.encounters))
    if (status === 'prepared') seat(scene, scene.encounter(id), characters);
}

/** Changes the statistics, and keeps the wounds and the damage taken. */
export function restat(scene: Scene, creature: Creature, stats: StatBlock): void {
  if (stats.kind === 'monster' && Object.keys(creature.seats).length !== 1)
    throw new Refusal('Only someone who is in exactly one encounter can become a monster.');
  const taken = maxHpOf(creature, scene.rules) - creature.hp;
  if (stats.kind !== creature.stats.kind) creature.makesDeathSaves = stats.kind !== 'monster';
  if (stats.name !== creature.stats.name) creature.copy = null;
  creature.stats = stats;
  if (creature.hp > 0) creature.hp = Math.max(1, maxHpOf(creature, scene.rules) - taken);
}

export const creatureCommands = {
  addCreatures(scene, { stats, count = 1, join, rollHp, sharedInitiative, hidden, initiative }) {
    const encounter = join || stats.kind === 'monster' ? encounterToJoin(scene) : null;
    const creatures = Array.from({ length: count }, (_, index) => {
      const maxHp = rollHp ? Math.max(1, scene.cup.formula(hitPointFormula(stats)).total) : null;
      const copy = stats.kind !== 'monster' && count > 1 ? index + 1 : null;
      return newCreature(scene, maxHp ? { ...stats, maxHp } : stats, { hidden: !!hidden, copy });
    });
    const group = sharedInitiative ? scene.newId('g') : undefined;
    if (encounter) seat(scene, encounter, creatures, { initiative, group });
    joinPreparedEncounters(scene, creatures);
    return `adding ${count > 1 ? `${count} × ` : ''}${stats.name}`;
  },

  addLair(scene) {
    const encounter = encounterToJoin(scene);
    const features = combatantsOf(scene.campaign, encounter)
      .filter(({ lair }) => !lair)
      .flatMap(({ stats }) => stats.features.filter(({ section }) => section === 'lair'));
    const stats = completeStatBlock({ name: 'Lair actions', features });
    // Players should not learn from the order that this is a lair.
    const lair = newCreature(scene, stats, { lair: true, hidden: true });
    seat(scene, encounter, [lair], { initiative: lairInitiative });
    return 'adding lair actions';
  },

  editCreature(scene, { creatureId, changes: { stats, ...changes } }) {
    const creature = scene.creature(creatureId);
    const { hp, exhaustion } = creature;
    const knownAs = publicKindOf(creature);
    if (stats) restat(scene, creature, stats);
    if (changes.hp && creature.dead) returnToLife(scene, creature);
    Object.assign(creature, structuredClone(withoutUndefined(changes)));
    creature.hp = Math.min(creature.hp, maxHpOf(creature, scene.rules));
    if (changes.deathSaves?.failures) creature.stable = null;
    if (creature.hp !== hp && changes.hp !== undefined)
      scene.tell(creature, 'plain', '’s hit points are changed', `HP ${hp} → ${creature.hp}`);
    if (creature.exhaustion !== exhaustion)
      scene.tell(
        creature,
        'plain',
        creature.exhaustion ? `has exhaustion ${creature.exhaustion}` : 'is no longer exhausted',
      );

    if (publicKindOf(creature) !== knownAs) creature.publicCopy = null;
    if (!isCharacter(creature) && (stats || 'alias' in changes || 'hidden' in changes))
      for (const id of Object.keys(creature.seats)) {
        numberCopies(scene, scene.encounter(id));
        introduceCopies(scene, scene.encounter(id));
      }
    const fight = openEncounterOf(scene.campaign);
    if (changes.hidden === false && fight?.activeId === creatureId)
      scene.encounter(fight.id).shownTurn = { activeId: creatureId, round: fight.round };
    return `editing ${nameOf(creature)}`;
  },

  deleteCreature(scene, { creatureId }) {
    const creature = scene.creature(creatureId);
    for (const id of Object.keys(creature.seats)) unseat(scene, scene.encounter(id), [creatureId]);
    if (scene.campaign.creatures[creatureId]) discard(scene, creature);
    for (const wound of Object.values(scene.campaign.history))
      if (wound.creatureId === creatureId) scene.remove('history', wound.id);
    return `deleting ${nameOf(creature)}`;
  },
} satisfies Partial<Commands>;
