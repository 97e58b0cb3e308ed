import { Refusal } from '@shared/refusal';
import { deathSaveTest, passes } from '@shared/rules/combat/d20';
import { findCondition, influencesOn, isImmuneTo } from '@shared/rules/effects/influences';
import { isMakingDeathSaves, levelName, maxHpOf } from '@shared/rules/injuries/levels';
import { nameOf } from '@shared/rules/names';
import type { Creature } from '@shared/schema/creature';
import { deathSaveDc, stabiliseDc } from '@shared/tables/default-rules';
import { deadlyExhaustion } from '@shared/tables/editions';
import { plural } from '@shared/words';
import { rollCheck, rollD20 } from '../core/d20';
import type { Draft } from '../core/draft';
import type { Commands, QuestionRules } from '../core/handlers';
import { endEmptySpells } from '../effects/concentration';
import { giveCondition } from '../effects/conditions';
import { leaveForm } from '../effects/forms';
import { atMoment, playMoment } from '../effects/moments';
import { rollAfterDeathSave } from '../house-rules/tables/rolling';
import { excuseFromRolls } from '../time/guards';

export function die(
  draft: Draft,
  creature: Creature,
  words: string,
  resuscitation: 'open' | 'closed' = 'open',
): void {
  const influences = influencesOn(creature, draft.rules);
  const { conditions } = creature;
  leaveForm(draft, creature, conditions);
  creature.dead = { resuscitation };
  creature.hp = creature.tempHp = 0;
  creature.stable = null;
  creature.deathSaves = { successes: 0, failures: 0 };
  creature.conditions = [];
  draft.tell(creature, 'injury', words);
  endEmptySpells(draft, conditions);
  playMoment(draft, creature.id, 'death', influences);
}

export function returnToLife(draft: Draft, creature: Creature): void {
  creature.dead = null;
  creature.exhaustion = Math.min(creature.exhaustion, deadlyExhaustion - 1);
  // Death withdrew these questions, but the injuries are still there.
  for (const { id: injuryId, place } of creature.injuries)
    if (!place) draft.raise({ kind: 'location', creatureId: creature.id, injuryId });
}

/** Being unconscious follows from 0 HP; lying prone outlasts it, so that is stored. */
export function fall(
  draft: Draft,
  creature: Creature,
  fate: 'falls' | 'lingers' | 'knockedOut',
): void {
  if (fate === 'knockedOut' && creature.hp > 0)
    giveCondition(draft, creature, { name: 'Knocked out' });
  const stays = !findCondition(influencesOn(creature, draft.rules), 'unconscious');
  const lying = creature.conditions.some(({ name, ends }) => name === 'prone' && !ends);
  if (!lying && !stays && !isImmuneTo(creature, draft.rules, 'prone'))
    creature.conditions.push({ id: draft.newId('s'), name: 'prone' });
  if (creature.hp > 0) return;
  // A monster falls only to be healed by its Dying trigger, and lies stable until then.
  if (fate === 'knockedOut' || (fate === 'falls' && !creature.makesDeathSaves))
    creature.stable = { wakesAt: null };
  const dying = levelName('dying', draft.rules);
  const words = {
    falls: `goes down and is ${dying}`,
    lingers: 'is at 0 HP, but not dead',
    knockedOut: 'is knocked out',
  };
  draft.tell(creature, 'injury', words[fate]);
  atMoment(draft, creature, 'zeroHp');
}

export function becomeStable(draft: Draft, creature: Creature, detail?: string): void {
  creature.stable = { wakesAt: null };
  creature.deathSaves = { successes: 0, failures: 0 };
  draft.tell(creature, 'mend', 'is stable', detail);
}

function dyingCreature(draft: Draft, id: string): Creature {
  const creature = draft.creature(id);
  if (!isMakingDeathSaves(creature))
    throw new Refusal(`${nameOf(creature)} is not making death saves.`);
  return creature;
}

export const deathQuestions = {
  deathSave: {
    skip: excuseFromRolls,
    roller: 'saves',
    stands: (_scene, creature) => isMakingDeathSaves(creature),
    settle(draft, creature, _question, answer) {
      const test = deathSaveTest(draft.campaign, creature);
      const roll = rollD20(draft, test, answer);
      const { die: face, text } = roll;
      if (face === 20) {
        creature.hp = 1;
        return draft.tell(creature, 'mend', 'rolls a 20 on a death save and has 1 HP', text);
      }
      const saves = creature.deathSaves;
      if (passes(test, deathSaveDc, roll)) {
        saves.successes++;
        return draft.tell(creature, 'mend', `passes a death save (${saves.successes} of 3)`, text);
      }
      saves.failures = Math.min(3, saves.failures + (face === 1 ? 2 : 1));
      const what = face === 1 ? 'two death saves' : 'a death save';
      draft.tell(creature, 'harm', `fails ${what} (${saves.failures} of 3)`, text);
      rollAfterDeathSave(draft, creature, roll.total);
    },
  },

  wakeDie: {
    skip: excuseFromRolls,
    roller: 'dice',
    stands: (_scene, creature) => creature.stable?.wakesAt === null,
    settle(draft, creature) {
      const hours = draft.dice.roll(4);
      creature.stable = { wakesAt: draft.campaign.clock + hours * 60 };
      draft.tell(creature, 'plain', `will come round in ${plural(hours, 'hour')}`, `d4: ${hours}`);
    },
  },
} satisfies Partial<QuestionRules>;

export const deathCommands = {
  callDeathSave(draft, { creatureId }) {
    const creature = dyingCreature(draft, creatureId);
    if (draft.isDue('deathSave', creatureId))
      throw new Refusal(`${nameOf(creature)} already has a death save to make.`);
    draft.raise({ kind: 'deathSave', creatureId, asked: true });
    return `${nameOf(creature)}’s death save`;
  },

  stabilise(draft, { creatureId, check }) {
    const creature = dyingCreature(draft, creatureId);
    const roll = check && rollCheck(draft, check.healerId, 'medicine', check.roll);
    const detail = roll && `Medicine DC ${stabiliseDc}; ${roll.text}`;
    if (!roll || roll.total >= stabiliseDc) becomeStable(draft, creature, detail);
    else draft.tell(creature, 'plain', 'could not be stabilised', detail);
    return `stabilising ${nameOf(creature)}`;
  },

  kill(draft, { creatureId }) {
    const creature = draft.creature(creatureId);
    if (creature.dead || creature.lair) throw new Refusal(`${nameOf(creature)} is not alive.`);
    die(draft, creature, 'dies');
    return `${nameOf(creature)}’s death`;
  },

  revive(draft, { creatureId, hp }) {
    const creature = draft.creature(creatureId);
    if (!creature.dead) throw new Refusal(`${nameOf(creature)} is not dead.`);
    returnToLife(draft, creature);
    creature.hp = Math.min(hp, maxHpOf(creature, draft.rules));
    draft.tell(creature, 'mend', `is brought back to life with ${creature.hp} HP`);
    return `reviving ${nameOf(creature)}`;
  },
} satisfies Partial<Commands>;
