import { findFlag, influencesOn } from '@shared/rules/effects/influences';
import { maxHpOf } from '@shared/rules/injuries/levels';
import type { Creature } from '@shared/schema/creature';
import { deadlyExhaustion } from '@shared/tables/editions';
import { endConcentration } from '../combat/concentration';
import { becomeStable, die } from '../combat/death';
import type { Scene } from './draft';

function reconcileLife(scene: Scene, creature: Creature): void {
  creature.hp = Math.min(creature.hp, maxHpOf(creature, scene.rules));
  if (creature.dead) {
    creature.deathSaves = { successes: 0, failures: 0 };
    creature.tempHp = 0;
  } else if (creature.exhaustion >= deadlyExhaustion)
    die(scene, creature, 'dies of exhaustion', 'closed');
  else if (creature.hp > 0) {
    creature.deathSaves = { successes: 0, failures: 0 };
    creature.stable = null;
  } else if (creature.deathSaves.failures >= 3) die(scene, creature, 'dies');
  else if (creature.deathSaves.successes >= 3) becomeStable(scene, creature);
  else if (!creature.makesDeathSaves && !creature.stable) die(scene, creature, 'dies');
}

/** Draws the consequences of whatever changed, so that no command has to remember them. */
export function reconcile(scene: Scene): void {
  for (const id of scene.unreconciled) {
    if (scene.campaign.creatures[id]) {
      const creature = scene.creature(id);
      reconcileLife(scene, creature);
      if (creature.concentration !== null) {
        const cause = findFlag(influencesOn(creature, scene.rules), 'noConcentration');
        if (cause) endConcentration(scene, creature, creature.dead ? undefined : cause.source);
      }
    }
    scene.unreconciled.delete(id);
  }
}
