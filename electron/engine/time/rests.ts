import { Refusal } from '@shared/refusal';
import { findFlag, influencesOn } from '@shared/rules/effects/influences';
import { isMakingDeathSaves, maxHpOf } from '@shared/rules/injuries/levels';
import { nameOf } from '@shared/rules/names';
import { hitDieBar } from '@shared/rules/rests';
import { isRecurring } from '@shared/rules/roster';
import { abilityBonus, hitDiceCount } from '@shared/rules/statistics';
import { nothingSpent } from '@shared/rules/unhurt';
import { hitDiceOf } from '@shared/rules/uses';
import type { Creature } from '@shared/schema/creature';
import { editions } from '@shared/tables/editions';
import type { HitDieSize } from '@shared/vocabulary';
import { listed, plural, signed } from '@shared/words';
import { restoreFeatures } from '../actions/features';
import { heal } from '../combat/healing';
import type { Draft } from '../core/draft';
import type { Commands, QuestionRules } from '../core/handlers';
import { endConditions } from '../effects/condition-ends';
import { endForm } from '../effects/forms';
import { waitOut } from '../house-rules/tables/mending';
import { requireNoFight } from './guards';

/** What a rest gave back of all that it had spent. */
function regained(before: Creature['spent'], after: Creature['spent']): string[] {
  const total = (slots: number[]) => slots.reduce((sum, count) => sum + count, 0);
  const dice = before.hitDice.length - after.hitDice.length;
  const slots = total(before.slots) - total(after.slots);
  const back = [
    ...(dice ? [plural(dice, 'hit die', 'hit dice')] : []),
    ...(slots ? [plural(slots, 'spell slot')] : []),
    ...new Set(before.features.filter((name) => !after.features.includes(name))),
    ...(before.recovery > after.recovery ? ['Recovery'] : []),
  ];
  return back.length ? [`gets ${listed(back)} back`] : [];
}

export function finishShortRest(draft: Draft, creature: Creature): void {
  waitOut(draft, creature, 'shortRest');
  const before = { ...creature.spent };
  restoreFeatures(creature, ({ limit }) => limit?.per === 'rest');
  for (const gain of regained(before, creature.spent))
    draft.tell(creature, 'mend', gain, 'short rest');
}

export function finishLongRest(draft: Draft, creature: Creature): void {
  endConditions(draft, creature, ({ ends }) => ends?.until === 'longRest');
  endForm(draft, creature);
  waitOut(draft, creature, 'shortRest');
  waitOut(draft, creature, 'longRest');
  const gains: string[] = [];
  const share = editions[draft.rules.edition].hitDiceBack;
  const allowed = Math.max(1, Math.floor(hitDiceCount(creature.stats) * share));
  const before = creature.spent;
  const spent = before.hitDice.toSorted((a, b) => b - a);
  creature.spent = { ...nothingSpent(), hitDice: spent.slice(allowed) };
  if (isRecurring(creature)) creature.restedAt = draft.campaign.clock;
  delete creature.hpWithheld;
  const hadTempHp = creature.tempHp > 0;
  creature.tempHp = 0;
  const rested = creature.exhaustion > 0;
  if (rested) creature.exhaustion--;
  const maxHp = maxHpOf(creature, draft.rules);
  if (creature.hp < maxHp) gains.push(`regains ${maxHp - creature.hp} HP`);
  creature.hp = maxHp;
  gains.push(...regained(before, creature.spent));
  if (hadTempHp) gains.push('loses the temporary HP');
  if (rested) gains.push('loses a level of exhaustion');
  if (gains.length) draft.tell(creature, 'mend', listed(gains), 'long rest');
}

const hasHitDie = (creature: Creature, size: HitDieSize): boolean =>
  hitDiceOf(creature).some(({ die, left }) => die === size && left > 0);

function spendHitDie(draft: Draft, creature: Creature, die: HitDieSize): void {
  const influences = influencesOn(creature, draft.rules);
  const halved = findFlag(influences, 'halfHitDie');
  const sapped = findFlag(influences, 'noHitDieBonus');
  const face = draft.dice.roll(die);
  const con = abilityBonus(creature.stats, 'con');
  const bonus = sapped ? Math.min(0, con) : con;
  const least = editions[draft.rules.edition].leastHitDieHealing;
  const amount = Math.max(least, (halved ? Math.floor(face / 2) : face) + bonus);
  const why = (halved ?? sapped)?.from.name;
  creature.spent.hitDice.push(die);
  const detail = `hit die d${die}: ${face}${halved ? ' halved' : ''} ${signed(bonus)}`;
  heal(draft, creature, { amount, detail: why ? `${detail} (${why})` : detail });
}

export const restQuestions = {
  hitDie: {
    roller: 'dice',
    // Dice that turn out not to be needed are kept.
    stands: (draft, creature, { die }) =>
      hasHitDie(creature, die) &&
      !isMakingDeathSaves(creature) &&
      creature.hp < maxHpOf(creature, draft.rules),
    settle: (draft, creature, { die }) => spendHitDie(draft, creature, die),
  },
} satisfies Partial<QuestionRules>;

export const restCommands = {
  spendHitDie(draft, { creatureId, die, face }) {
    requireNoFight(draft, 'Hit dice cannot be spent');
    const creature = draft.creature(creatureId);
    const name = nameOf(creature);
    const bar = hitDieBar(creature);
    if (bar) throw new Refusal(bar);
    const size = die ?? hitDiceOf(creature).find(({ left }) => left > 0)?.die;
    if (!size || !hasHitDie(creature, size)) throw new Refusal(`${name} has no such hit die left.`);
    draft.dice.using(face ? [face] : undefined, () => spendHitDie(draft, creature, size));
    return `${name}’s hit die`;
  },
} satisfies Partial<Commands>;
