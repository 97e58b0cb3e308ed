import { breakDown, threatsOfDamage } from '@shared/rules/combat/damage';
import type { Breakdown } from '@shared/rules/combat/damage';
import { influencesOn, isImmuneTo } from '@shared/rules/effects/influences';
import { thresholdsOf } from '@shared/rules/injuries/levels';
import { levelAt } from '@shared/rules/injuries/thresholds';
import { nameOf } from '@shared/rules/names';
import type { Creature } from '@shared/schema/creature';
import type { Blow, Meeting } from '@shared/schema/hit';
import type { QuestionOf } from '@shared/schema/question';
import { listed } from '@shared/words';
import type { Draft } from '../core/draft';
import type { QuestionRules } from '../core/handlers';
import { asLine } from '../core/limits';
import { testConcentration } from '../effects/concentration';
import { endForm } from '../effects/forms';
import { playMoment } from '../effects/moments';
import { useUp } from '../effects/toggles';
import { offerRecovery } from '../house-rules/injury-levels/recovery-trait';
import { fireTriggers } from '../house-rules/injury-levels/triggers';
import { rollAfterHit } from '../house-rules/tables/rolling';
import { die, fall } from './death';
import { heal } from './healing';
import { noteImpact } from './results';
import { landRiders, splitAtSave } from './riders';
import { passOrFail } from './saves';

function sourceOf(draft: Draft, { attackerId, cause }: Blow): string {
  const attacker = attackerId && draft.campaign.creatures[attackerId];
  if (!attacker) return cause ?? '';
  return cause ? asLine(`${nameOf(attacker)} (${cause})`) : nameOf(attacker);
}

function reportDamage(draft: Draft, target: Creature, blow: Blow, result: Breakdown): void {
  const types = [...new Set(blow.parts.flatMap(({ type }) => type ?? []))];
  const source = sourceOf(draft, blow);
  const words = [`takes ${result.taken || 'no'}`, result.taken && listed(types), 'damage'];
  const detail = [
    blow.crit && 'critical hit',
    blow.calledShot && 'called shot',
    ...result.working,
    result.absorbed && `${result.absorbed} to temporary HP`,
    result.taken && `HP ${target.hp} → ${result.hp}`,
    result.skipped && result.taken && 'no damage type',
    source && `from ${source}`,
  ];
  draft.tell(target, 'harm', words.filter(Boolean).join(' '), detail.filter(Boolean).join('; '));
  noteImpact(draft, blow, target.id, (impact) => ({
    taken: impact.taken + result.taken,
    types: [...new Set([...impact.types, ...result.types])],
  }));
}

function loseHitPoints(draft: Draft, target: Creature, blow: Blow, result: Breakdown): void {
  if (draft.reported) reportDamage(draft, target, blow, result);
  if (result.healed) heal(draft, target, { amount: result.healed, detail: 'absorbed' });
  if (result.taken === 0) return;
  const known = { against: threatsOfDamage(blow, result) };
  const influences = influencesOn(target, draft.rules, known);
  target.tempHp -= result.absorbed;
  if (result.losesForm) endForm(draft, target);
  target.hp = result.hp;
  const { fate, endures } = result;
  if (endures) {
    draft.tell(target, 'mend', `stays up with 1 HP (${endures.by.from.name})`);
    useUp(draft, { creatureId: target.id, influence: endures.by });
  }

  if (fate === 'diesOutright') return die(draft, target, 'dies outright');
  if (result.failedDeathSaves && target.makesDeathSaves) {
    target.stable = null;
    target.deathSaves.failures = Math.min(3, target.deathSaves.failures + result.failedDeathSaves);
    const tally = `${target.deathSaves.failures} of 3`;
    draft.tell(
      target,
      'harm',
      `fails ${blow.crit ? 'two death saves' : 'a death save'} (${tally})`,
    );
  }
  if (fate === 'dies') return die(draft, target, 'dies');
  playMoment(draft, target.id, 'damaged', influences, known);
  if (fate === 'falls' || fate === 'lingers' || fate === 'knockedOut') fall(draft, target, fate);
}

/** What follows once from a whole hit, in the order of the rules. */
function takeConsequences(draft: Draft, target: Creature, blow: Blow, result: Breakdown): void {
  if (result.whole.taken === 0) return;
  const hpBefore = result.whole.form?.ownHp ?? result.whole.hp;
  const levelBefore = levelAt(hpBefore, thresholdsOf(target, draft.rules));
  if (target.dead)
    return result.whole.hp > 0 ? fireTriggers(draft, target, levelBefore) : undefined;
  const about = { creatureId: target.id, dealtBy: sourceOf(draft, blow) };
  const reasons = result.injuryReasons;
  if (reasons.length > 0) {
    const damageType = blow.parts.toSorted((a, b) => b.amount - a.amount)[0]?.type ?? null;
    const { place } = blow;
    draft.raise({
      kind: 'injuryDice',
      ...about,
      severity: reasons.length,
      die: result.whole.form?.die,
      reasons,
      place,
      damageType,
    });
  }
  rollAfterHit(draft, target, result, about.dealtBy);
  testConcentration(draft, target, result.whole.taken);
  offerRecovery(draft, target, levelBefore);
  fireTriggers(draft, target, levelBefore);
}

/** All that is still to land of a blow, once any save against it is known. */
export function land(
  draft: Draft,
  target: Creature,
  blow: Blow,
  met: Meeting,
  endured?: boolean,
): void {
  const result = breakDown(target, draft.rules, blow, met, endured);
  const dc = result.endures?.dc;
  if (dc) return draft.raise({ kind: 'endure', creatureId: target.id, blow, met, dc });
  if (met.saved !== undefined) noteImpact(draft, blow, target.id, () => ({ saved: met.saved }));
  if (blow.parts.length > 0) loseHitPoints(draft, target, blow, result);
  takeConsequences(draft, target, blow, result);
  landRiders(draft, target, blow, met, result);
}

/** A bite lands before the save against its poison, and the two still injure as one hit. */
export function landAheadOfSave(draft: Draft, target: Creature, blow: Blow, met: Meeting): void {
  const [sure, rest] = splitAtSave(blow);
  const result = breakDown(target, draft.rules, sure, met);
  // Only the whole hit can set the DC of a save to stay up.
  if (result.endures || (sure.parts.length === 0 && !sure.conditions?.length))
    return draft.raise({ kind: 'hitSave', creatureId: target.id, blow, met });
  if (sure.parts.length > 0) loseHitPoints(draft, target, sure, result);
  landRiders(draft, target, sure, met, result);
  draft.raise({
    kind: 'hitSave',
    creatureId: target.id,
    blow: rest,
    met: { landed: result.whole },
  });
}

export const damageQuestions = {
  hitSave: {
    ...passOrFail<QuestionOf<'hitSave'>>(
      (draft, creature, { blow, met }, saved, failedBy) =>
        land(draft, creature, blow, { ...met, saved, failedBy }),
      ({ rules }, creature, { blow }) =>
        breakDown(creature, rules, blow).taken >
          breakDown(creature, rules, blow, { saved: true }).taken ||
        !!blow.drain ||
        !!blow.conditions?.some(({ name }) => !isImmuneTo(creature, rules, name)),
    ),
    // With no save against the poison, the bite has still landed.
    skip(draft, creature, { blow, met, failed }) {
      land(draft, creature, failed ? blow : splitAtSave(blow)[0], { ...met, saved: !failed });
    },
  },

  endure: {
    ...passOrFail<QuestionOf<'endure'>>((draft, creature, { blow, met }, passed) =>
      land(draft, creature, blow, met, passed),
    ),
    skip: (draft, creature, { blow, met }) => land(draft, creature, blow, met, false),
  },
} satisfies Partial<QuestionRules>;
