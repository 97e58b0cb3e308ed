import { lingersAtZero } from '@shared/rules/combat/damage';
import {
  findCondition,
  findFlag,
  gathered,
  influencesOn,
  ofKind,
} from '@shared/rules/effects/influences';
import type { Creature } from '@shared/schema/creature';
import { deadlyExhaustion } from '@shared/tables/editions';
import { becomeStable, die } from '../combat/death';
import { endConcentration } from '../effects/concentration';
import { endConditions, releaseGrapples } from '../effects/condition-ends';
import { endSpentForm } from '../effects/forms';
import type { Draft } from './draft';

function reconcileLife(draft: Draft, creature: Creature): void {
  if (creature.dead) {
    creature.deathSaves = { successes: 0, failures: 0 };
    creature.tempHp = 0;
  } else if (creature.exhaustion >= deadlyExhaustion)
    die(draft, creature, 'dies of exhaustion', 'closed');
  else if (creature.hp > 0) {
    creature.deathSaves = { successes: 0, failures: 0 };
    creature.stable = null;
    if (creature.felledBy) delete creature.felledBy;
  } else if (creature.deathSaves.failures >= 3) die(draft, creature, 'dies');
  else if (creature.deathSaves.successes >= 3) becomeStable(draft, creature);
  else if (
    !creature.makesDeathSaves &&
    !creature.stable &&
    !lingersAtZero(influencesOn(creature, draft.rules))
  )
    die(draft, creature, 'dies');
}

function endBrokenConditions(draft: Draft, creature: Creature): void {
  if (creature.conditions.length === 0) return;
  const influences = influencesOn(creature, draft.rules);
  for (const { modifier, from } of ofKind(influences, 'endsWith'))
    if (findCondition(influences, modifier.name))
      endConditions(draft, creature, ({ id }) => id === from.condition?.id);
}

/** Ends what its state no longer allows. */
function reconcileEffects(draft: Draft, creature: Creature): void {
  const { counted, maximum } = gathered(creature, draft.rules);
  creature.hp = Math.min(creature.hp, maximum.value);
  // A vampire at 0 HP is awake, but it is mist.
  if (creature.hp === 0 || findCondition(counted, 'incapacitated'))
    releaseGrapples(draft, creature.id);
  const cause = creature.concentration !== null && findFlag(counted, 'noConcentration');
  if (cause) endConcentration(draft, creature, creature.dead ? undefined : cause.from.name);
}

/**
 * Draws the consequences of whatever changed, so that no command has to remember them. One who is
 * edited by a consequence comes round again.
 */
export function reconcile(draft: Draft): void {
  for (const id of draft.unreconciled) {
    draft.unreconciled.delete(id);
    // It was asked for as one to edit, so this is the draft's own copy.
    const creature = draft.campaign.creatures[id];
    if (!creature) continue;
    endSpentForm(draft, creature);
    reconcileLife(draft, creature);
    endBrokenConditions(draft, creature);
    reconcileEffects(draft, creature);
  }
}
