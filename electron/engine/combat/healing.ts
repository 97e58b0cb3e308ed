import { highestOf } from '@shared/dice';
import { Refusal } from '@shared/refusal';
import { mendingOf } from '@shared/rules/combat/healing';
import type { Healing } from '@shared/rules/combat/healing';
import { nameOf } from '@shared/rules/names';
import type { Creature } from '@shared/schema/creature';
import { aLevel } from '@shared/words';
import type { Draft } from '../core/draft';
import type { Commands, QuestionRules } from '../core/handlers';
import { namesOf } from '../core/labels';
import { asLine, asPoints } from '../core/limits';
import { atMoment } from '../effects/moments';
import { cureBySpell } from '../house-rules/effect-duration/injuries';
import { cureBy } from '../house-rules/tables/mending';
import { addBareResult } from './results';

export function rollHealing(draft: Draft, dice: string | number) {
  const { total, text } = draft.dice.formula(dice);
  return {
    amount: asPoints(total),
    highest: asPoints(highestOf(String(dice))),
    detail: typeof dice === 'string' ? text : '',
  };
}

export function heal(
  draft: Draft,
  creature: Creature,
  healing: Healing & { detail?: string | undefined },
): void {
  const { hp, tempHp, barred, cured, curedOfTables } = mendingOf(creature, draft.rules, healing);
  if (creature.dead) return draft.tell(creature, 'plain', 'is dead, and healing does nothing');
  if (barred) return draft.tell(creature, 'plain', 'gets nothing from the healing', barred);
  if (healing.temporary) {
    const kept = creature.tempHp >= healing.amount;
    creature.tempHp = tempHp;
    const words = `${kept ? 'keeps' : 'has'} ${tempHp} temporary HP`;
    if (healing.amount)
      draft.tell(
        creature,
        'mend',
        words,
        kept ? 'temporary hit points do not stack' : healing.detail,
      );
    return;
  }
  const before = creature.hp;
  creature.hp = hp;
  const detail = [healing.detail, `HP ${before} → ${hp}`].filter(Boolean).join('; ');
  draft.tell(creature, 'mend', `regains ${hp - before} HP`, detail);
  for (const injury of cured) cureBySpell(draft, creature, injury, healing.spellLevel ?? 0);
  const magic = healing.spellLevel ? `${aLevel(healing.spellLevel)} spell` : 'magical healing';
  for (const injury of curedOfTables) cureBy(draft, creature, injury, magic);
  if (hp > before) atMoment(draft, creature, 'healed');
}

/** Heals each in turn, and shows what they gained for the DM to read out. */
export function healAndShow(
  draft: Draft,
  roll: { name: string; byId?: string; working: string },
  targetIds: string[],
  healOne: (creature: Creature) => void,
): void {
  const gains = targetIds.map((id) => {
    const creature = draft.creature(id);
    const { hp, tempHp } = creature;
    healOne(creature);
    const gain = creature.tempHp > tempHp ? `${creature.tempHp} temporary` : creature.hp - hp;
    return `${gain} HP to ${nameOf(creature)}`;
  });
  if (gains.length) addBareResult(draft, { ...roll, outcome: asLine(gains.join(', ')) });
}

export const healingQuestions = {
  healingDice: {
    roller: 'dice',
    settle(draft, creature, { dice, cause }) {
      const rolled = rollHealing(draft, dice);
      heal(draft, creature, { ...rolled, detail: `${cause}: ${rolled.detail}` });
    },
  },
} satisfies Partial<QuestionRules>;

export const healingCommands = {
  heal(draft, { targetIds, amount, spellLevel, temporary }) {
    const rolled = rollHealing(draft, amount);
    const healOne = (creature: Creature) => {
      if (creature.lair) throw new Refusal('A lair has no hit points.');
      heal(draft, creature, { ...rolled, spellLevel, temporary });
    };
    if (rolled.detail)
      healAndShow(draft, { name: 'Healing', working: rolled.detail }, targetIds, healOne);
    else for (const id of targetIds) healOne(draft.creature(id));
    return `${rolled.amount} ${temporary ? 'temporary HP' : 'healing'} for ${namesOf(draft, targetIds)}`;
  },
} satisfies Partial<Commands>;
