import { levelName, levelOf } from '@shared/rules/injuries/levels';
import { isWorse } from '@shared/rules/injuries/thresholds';
import { nameOf } from '@shared/rules/names';
import type { Creature } from '@shared/schema/creature';
import type { LevelTrigger } from '@shared/schema/stat-block';
import type { InjuryLevel } from '@shared/vocabulary';
import type { Draft } from '../../core/draft';
import type { QuestionRules } from '../../core/handlers';
import { giveCondition } from '../../effects/conditions';

/** Returns what the log calls it. */
function showTrigger(draft: Draft, creature: Creature, { level, note }: LevelTrigger): string {
  const cause = `${levelName(level, draft.rules)} trigger`;
  const text = `${nameOf(creature)}: ${note || cause}`;
  draft.log({ tone: 'injury', text, detail: cause });
  draft.notify('trigger', creature, text);
  return cause;
}

export function fireTriggers(draft: Draft, creature: Creature, levelBefore: InjuryLevel): void {
  if (creature.stats.triggers.length === 0) return;
  const level = levelOf(creature, draft.rules);
  if (!isWorse(level, levelBefore)) return;
  creature.stats.triggers.forEach((trigger, index) => {
    if (isWorse(trigger.level, level) || creature.spent.triggers.includes(index)) return;
    // One that is killed has passed through dying, but is beyond any healing or condition.
    if (creature.dead && trigger.level !== 'dying') return;
    creature.spent.triggers.push(index);
    if (creature.dead) showTrigger(draft, creature, trigger);
    else draft.raise({ kind: 'trigger', creatureId: creature.id, index });
  });
}

export const triggerQuestions = {
  trigger: {
    roller: 'nobody',
    settle(draft, creature, { index }) {
      const trigger = creature.stats.triggers[index];
      if (!trigger) return;
      const cause = showTrigger(draft, creature, trigger);
      if (trigger.condition) giveCondition(draft, creature, { name: trigger.condition });
      if (trigger.heal)
        draft.raise({ kind: 'healingDice', creatureId: creature.id, dice: trigger.heal, cause });
    },
  },
} satisfies Partial<QuestionRules>;
