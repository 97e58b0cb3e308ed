import { Refusal } from '@shared/refusal';
import { maxHpOf } from '@shared/rules/injuries/levels';
import type { Creature } from '@shared/schema/creature';
import { cureBySpell } from '../house-rules/effect-duration/injuries';
import type { Commands, QuestionRules } from '../core/handlers';
import { namesOf } from '../core/labels';
import { asPoints } from '../core/limits';
import type { Scene } from '../core/draft';

interface Healing {
  amount: number;
  detail?: string | undefined;
  spellLevel?: number | undefined;
}

export function heal(scene: Scene, creature: Creature, healing: Healing): void {
  if (creature.dead) return scene.tell(creature, 'plain', 'is dead, and healing does nothing');
  const before = creature.hp;
  creature.hp = Math.min(maxHpOf(creature, scene.rules), before + Math.max(0, healing.amount));
  const detail = [healing.detail, `HP ${before} → ${creature.hp}`].filter(Boolean).join('; ');
  scene.tell(creature, 'mend', `regains ${creature.hp - before} HP`, detail);
  if (healing.spellLevel) cureBySpell(scene, creature, healing.spellLevel);
}

function giveTemporaryHp(scene: Scene, creature: Creature, { amount, detail }: Healing): void {
  if (creature.dead || amount === 0) return;
  const kept = creature.tempHp >= amount;
  creature.tempHp = Math.max(creature.tempHp, amount);
  const words = `${kept ? 'keeps' : 'has'} ${creature.tempHp} temporary HP`;
  scene.tell(creature, 'mend', words, kept ? 'temporary hit points do not stack' : detail);
}

export const healingQuestions = {
  healingDice: {
    roller: 'dice',
    settle(scene, creature, { dice, cause }) {
      const { total, text } = scene.cup.formula(dice);
      heal(scene, creature, { amount: total, detail: `${cause}: ${text}` });
    },
  },
} satisfies Partial<QuestionRules>;

export const healingCommands = {
  heal(scene, { targetIds, amount, spellLevel, temporary }) {
    const { total: rolled, text } = scene.cup.formula(amount);
    const total = asPoints(rolled);
    const healing = { amount: total, detail: typeof amount === 'string' ? text : '', spellLevel };
    for (const id of targetIds) {
      const creature = scene.creature(id);
      if (creature.lair) throw new Refusal('A lair has no hit points.');
      (temporary ? giveTemporaryHp : heal)(scene, creature, healing);
    }
    return `${total} ${temporary ? 'temporary HP' : 'healing'} for ${namesOf(scene, targetIds)}`;
  },

  settleNotice(scene, { noticeId, accept }) {
    const { notices } = scene.campaign;
    const notice = notices.find(({ id }) => id === noticeId);
    scene.campaign.notices = notices.filter((other) => other !== notice);
    if (!accept || !notice?.heal) return 'dismissing a note';
    heal(scene, scene.creature(notice.creatureId), { amount: notice.heal, detail: 'Regeneration' });
    return 'regeneration';
  },
} satisfies Partial<Commands>;
