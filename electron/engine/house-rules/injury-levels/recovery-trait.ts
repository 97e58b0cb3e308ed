import { Refusal } from '@shared/refusal';
import { levelOf } from '@shared/rules/injuries/levels';
import { isWorse } from '@shared/rules/injuries/thresholds';
import { hasSpellcasting } from '@shared/rules/statistics';
import { recoverableSlots, recoveryUsesLeft } from '@shared/rules/uses';
import type { Creature } from '@shared/schema/creature';
import { recoveryTraitDie } from '@shared/tables/default-rules';
import { add, advantage } from '@shared/tables/modifiers';
import type { InjuryLevel } from '@shared/vocabulary';
import { aLevel } from '@shared/words';
import type { Draft } from '../../core/draft';
import type { QuestionRules } from '../../core/handlers';
import { giveCondition } from '../../effects/conditions';

const canRecover = (draft: Draft, creature: Creature): boolean =>
  recoveryUsesLeft(creature) > 0 && levelOf(creature, draft.rules) === 'critical';

export function offerRecovery(draft: Draft, creature: Creature, levelBefore: InjuryLevel): void {
  if (isWorse('critical', levelBefore) && canRecover(draft, creature))
    draft.raise({ kind: 'recoveryOffer', creatureId: creature.id });
}

function regainSlot(draft: Draft, creature: Creature, chosen: number | undefined): void {
  const levels = recoverableSlots(creature);
  const level = chosen ?? levels[0];
  if (level === undefined) return;
  if (!levels.includes(level)) throw new Refusal('Recovery cannot bring that slot back.');
  creature.spent.slots = creature.spent.slots.map((n, i) => (i === level - 1 ? n - 1 : n));
  draft.tell(creature, 'mend', `regains ${aLevel(level)} spell slot`);
}

export const recoveryTraitQuestions = {
  recoveryOffer: {
    roller: 'dm',
    stands: canRecover,
    settle(draft, creature, _question, { accept, slot }) {
      if (accept === false) return;
      const { id, stats } = creature;
      creature.spent.recovery++;
      draft.tell(creature, 'mend', 'uses Recovery', `${recoveryUsesLeft(creature)} left today`);
      draft.raise({
        kind: 'healingDice',
        creatureId: id,
        dice: `${stats.proficiency}d${recoveryTraitDie}`,
        cause: 'Recovery',
      });
      if (hasSpellcasting(stats)) return regainSlot(draft, creature, slot);
      giveCondition(draft, creature, {
        name: 'Recovery’s surge',
        modifiers: [...advantage('attacks'), ...add(stats.proficiency, 'damage')],
        lasts: { until: 'turn', whose: id, edge: 'start' },
      });
    },
  },
} satisfies Partial<QuestionRules>;
