import { findFlag, influencesOn } from '@shared/rules/effects/influences';
import { maxHpOf } from '@shared/rules/injuries/levels';
import type { Creature } from '@shared/schema/creature';
import { deadlyExhaustion } from '@shared/tables/editions';
import { endConcentration } from '../combat/concentration';
import { becomeStable, die } from '../combat/death';
import type { Draft } from './draft';

function reconcileLife(draft: Draft, creature: Creature): void {
  creature.hp = Math.min(creature.hp, maxHpOf(creature, draft.rules));
  if (creature.dead) {
    creature.deathSaves = { successes: 0, failures: 0 };
    creature.tempHp = 0;
  } else if (creature.exhaustion >= deadlyExhaustion)
    die(draft, creature, 'dies of exhaustion', 'closed');
  else if (creature.hp > 0) {
    creature.deathSaves = { successes: 0, failures: 0 };
    creature.stable = null;
  } else if (creature.deathSaves.failures >= 3) die(draft, creature, 'dies');
  else if (creature.deathSaves.successes >= 3) becomeStable(draft, creature);
  else if (!creature.makesDeathSaves && !creature.stable) die(draft, creature, 'dies');
}

/** Draws the consequences of whatever changed, so that no command has to remember them. */
export function reconcile(draft: Draft): void {
  for (const id of draft.unreconciled) {
    if (draft.campaign.creatures[id]) {
      const creature = draft.creature(id);
      reconcileLife(draft, creature);
      if (creature.concentration !== null) {
        const cause = findFlag(influencesOn(creature, draft.rules), 'noConcentration');
        if (cause) endConcentration(draft, creature, creature.dead ? undefined : cause.source);
      }
    }
    draft.unreconciled.delete(id);
  }
}
