import { Refusal } from '@shared/refusal';
import { deathSaveTest } from '@shared/rules/d20';
import { isMakingDeathSaves, maxHpOf } from '@shared/rules/injuries/levels';
import { nameOf } from '@shared/rules/names';
import type { Creature } from '@shared/schema/creature';
import { deathSaveDc, stabiliseDc } from '@shared/tables/default-rules';
import { deadlyExhaustion } from '@shared/tables/editions';
import { plural } from '@shared/words';
import { rollCheck, rollD20 } from '../core/d20';
import type { Commands, QuestionRules } from '../core/handlers';
import type { Scene } from '../core/draft';

export function die(
  scene: Scene,
  creature: Creature,
  words: string,
  resuscitation: 'open' | 'closed' = 'open',
): void {
  creature.dead = { resuscitation };
  creature.hp = creature.tempHp = 0;
  creature.stable = null;
  creature.deathSaves = { successes: 0, failures: 0 };
  creature.conditions = [];
  scene.tell(creature, 'injury', words);
}

export function returnToLife(scene: Scene, creature: Creature): void {
  creature.dead = null;
  creature.exhaustion = Math.min(creature.exhaustion, deadlyExhaustion - 1);
  // Death withdrew these questions, but the injuries are still there.
  for (const { id: injuryId, place } of creature.injuries)
    if (!place) scene.raise({ kind: 'location', creatureId: creature.id, injuryId });
}

/** Being unconscious follows from 0 HP; lying prone outlasts it, so that is stored. */
export function fall(scene: Scene, creature: Creature, knockedOut: boolean): void {
  const lying = creature.conditions.some(({ name, ends }) => name === 'prone' && !ends);
  if (!lying && !creature.stats.conditionImmunities.includes('prone'))
    creature.conditions.push({ id: scene.newId('s'), name: 'prone' });
  if (knockedOut) creature.stable = { wakesAt: null };
  scene.tell(creature, 'injury', knockedOut ? 'is knocked out' : 'goes down and is Dying');
}

export function becomeStable(scene: Scene, creature: Creature, detail?: string): void {
  creature.stable = { wakesAt: null };
  creature.deathSaves = { successes: 0, failures: 0 };
  scene.tell(creature, 'mend', 'is stable', detail);
}

function dyingCreature(scene: Scene, id: string): Creature {
  const creature = scene.creature(id);
  if (!isMakingDeathSaves(creature))
    throw new Refusal(`${nameOf(creature)} is not making death saves.`);
  return creature;
}

export const deathQuestions = {
  deathSave: {
    roller: 'saves',
    stands: (_scene, creature) => isMakingDeathSaves(creature),
    settle(scene, creature, _question, answer) {
      const {
        die: face,
        total,
        text,
      } = rollD20(scene, deathSaveTest(creature, scene.rules), answer);
      if (face === 20) {
        creature.hp = 1;
        return scene.tell(creature, 'mend', 'rolls a 20 on a death save and has 1 HP', text);
      }
      const saves = creature.deathSaves;
      if (face !== 1 && total >= deathSaveDc) {
        saves.successes++;
        return scene.tell(creature, 'mend', `passes a death save (${saves.successes} of 3)`, text);
      }
      saves.failures = Math.min(3, saves.failures + (face === 1 ? 2 : 1));
      const what = face === 1 ? 'two death saves' : 'a death save';
      scene.tell(creature, 'harm', `fails ${what} (${saves.failures} of 3)`, text);
    },
  },

  wakeDie: {
    roller: 'dice',
    stands: (_scene, creature) => creature.stable?.wakesAt === null,
    settle(scene, creature) {
      const hours = scene.cup.roll(4);
      creature.stable = { wakesAt: scene.campaign.clock + hours * 60 };
      scene.tell(creature, 'plain', `will come round in ${plural(hours, 'hour')}`, `d4: ${hours}`);
    },
  },
} satisfies Partial<QuestionRules>;

export const deathCommands = {
  callDeathSave(scene, { creatureId }) {
    const creature = dyingCreature(scene, creatureId);
    if (scene.isDue('deathSave', creatureId))
      throw new Refusal(`${nameOf(creature)} already has a death save to make.`);
    scene.raise({ kind: 'deathSave', creatureId, asked: true });
    return `${nameOf(creature)}’s death save`;
  },

  stabilise(scene, { creatureId, check }) {
    const creature = dyingCreature(scene, creatureId);
    const roll = check && rollCheck(scene, check.healerId, 'medicine', check.roll);
    const detail = roll && `Medicine DC ${stabiliseDc}; ${roll.text}`;
    if (!roll || roll.total >= stabiliseDc) becomeStable(scene, creature, detail);
    else scene.tell(creature, 'plain', 'could not be stabilised', detail);
    return `stabilising ${nameOf(creature)}`;
  },

  kill(scene, { creatureId }) {
    const creature = scene.creature(creatureId);
    if (creature.dead || creature.lair) throw new Refusal(`${nameOf(creature)} is not alive.`);
    die(scene, creature, 'dies');
    return `${nameOf(creature)}’s death`;
  },

  revive(scene, { creatureId, hp }) {
    const creature = scene.creature(creatureId);
    if (!creature.dead) throw new Refusal(`${nameOf(creature)} is not dead.`);
    returnToLife(scene, creature);
    creature.hp = Math.min(hp, maxHpOf(creature, scene.rules));
    scene.tell(creature, 'mend', `is brought back to life with ${creature.hp} HP`);
    return `reviving ${nameOf(creature)}`;
  },
} satisfies Partial<Commands>;
