import { Refusal } from '@shared/refusal';
import { maxHpOf } from '@shared/rules/injuries/levels';
import type { Creature } from '@shared/schema/creature';
import { cureBySpell } from '../house-rules/effect-duration/injuries';
import type { Commands, QuestionRules } from '../core/handlers';
import { namesOf } from '../core/labels';
import { asPoints } from '../core/limits';
import type { Draft } from '../core/draft';

interface Healing {
  amount: number;
  detail?: string | undefined;
  spellLevel?: number | undefined;
}

export function heal(draft: Draft, creature: Creature, healing: Healing): void {
  if (creature.dead) return draft.tell(creature, 'plain', 'is dead, and healing does nothing');
  const before = creature.hp;
  creature.hp = Math.min(maxHpOf(creature, draft.rules), before + Math.max(0, healing.amount));
  const detail = [healing.detail, `HP ${before} → ${creature.hp}`].filter(Boolean).join('; ');
  draft.tell(creature, 'mend', `regains ${creature.hp - before} HP`, detail);
  if (healing.spellLevel) cureBySpell(draft, creature, healing.spellLevel);
}

function giveTemporaryHp(draft: Draft, creature: Creature, { amount, detail }: Healing): void {
  if (creature.dead || amount === 0) return;
  const kept = creature.tempHp >= amount;
  creature.tempHp = Math.max(creature.tempHp, amount);
  const words = `${kept ? 'keeps' : 'has'} ${creature.tempHp} temporary HP`;
  draft.tell(creature, 'mend', words, kept ? 'temporary hit points do not stack' : detail);
}

export const healingQuestions = {
  healingDice: {
    roller: 'dice',
    settle(draft, creature, { dice, cause }) {
      const { total, text } = draft.dice.formula(dice);
      heal(draft, creature, { amount: total, detail: `${cause}: ${text}` });
    },
  },
} satisfies Partial<QuestionRules>;

export const healingCommands = {
  heal(draft, { targetIds, amount, spellLevel, temporary }) {
    const { total: rolled, text } = draft.dice.formula(amount);
    const total = asPoints(rolled);
    const healing = { amount: total, detail: typeof amount === 'string' ? text : '', spellLevel };
    for (const id of targetIds) {
      const creature = draft.creature(id);
      if (creature.lair) throw new Refusal('A lair has no hit points.');
      (temporary ? giveTemporaryHp : heal)(draft, creature, healing);
    }
    return `${total} ${temporary ? 'temporary HP' : 'healing'} for ${namesOf(draft, targetIds)}`;
  },

  settleNotice(draft, { noticeId, accept }) {
    const { notices } = draft.campaign;
    const notice = notices.find(({ id }) => id === noticeId);
    draft.campaign.notices = notices.filter((other) => other !== notice);
    if (!accept || !notice?.heal || !notice.creatureId) return 'dismissing a note';
    heal(draft, draft.creature(notice.creatureId), { amount: notice.heal, detail: 'Regeneration' });
    return 'regeneration';
  },
} satisfies Partial<Commands>;
