import { lingersAtZero } from '@shared/rules/combat/damage';
import { findCondition, findFlag, influencesOn, ofKind } from '@shared/rules/effects/influences';
import { maxHpOf } from '@shared/rules/injuries/levels';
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

/** Ends what its state no longer allows. */
function reconcileEffects(draft: Draft, creature: Creature): void {
  const influences = influencesOn(creature, draft.rules);
  if (creature.conditions.length > 0) {
    const broken = ofKind(influences, 'endsWith').filter(({ modifier }) =>
      findCondition(influences, modifier.name),
    );
    endConditions(draft, creature, ({ id }) =>
      broken.some(({ from }) => from.condition?.id === id),
    );
  }
  // A vampire at 0 HP is awake, but it is mist.
  if (creature.hp === 0 || findCondition(influences, 'incapacitated'))
    releaseGrapples(draft, creature.id);
  const cause = creature.concentration !== null && findFlag(influences, 'noConcentration');
  if (cause) endConcentration(draft, creature, creature.dead ? undefined : cause.from.name);
  if (creature.hp > 0) creature.hp = Math.min(creature.hp, maxHpOf(creature, draft.rules));
}

/** Draws the consequences of whatever changed, so that no command has to remember them. */
export function reconcile(draft: Draft): void {
  for (const id of draft.unreconciled) {
    if (draft.campaign.creatures[id]) {
      const creature = draft.creature(id);
      endSpentForm(draft, creature);
      reconcileLife(draft, creature);
      reconcileEffects(draft, creature);
    }
    draft.unreconciled.delete(id);
  }
}
