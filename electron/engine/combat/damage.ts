import { Refusal } from '@shared/refusal';
import { breakDown } from '@shared/rules/damage';
import type { Breakdown } from '@shared/rules/damage';
import { levelOf } from '@shared/rules/injuries/levels';
import { isImmuneTo } from '@shared/rules/effects/influences';
import { nameOf } from '@shared/rules/names';
import { runningFightOf } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import type { Blow, Hit } from '@shared/schema/hit';
import type { QuestionOf } from '@shared/schema/question';
import { listed } from '@shared/words';
import { testConcentration } from './concentration';
import { giveCondition } from './conditions';
import { die, fall } from './death';
import { requirePlace } from '../house-rules/effect-duration/injuries';
import type { Commands, QuestionRules } from '../core/handlers';
import { offerRecovery } from '../house-rules/injury-levels/recovery-trait';
import { fireTriggers } from '../house-rules/injury-levels/triggers';
import { namesOf } from '../core/labels';
import { asLine, asPoints } from '../core/limits';
import { passOrFail } from './saves';
import type { Draft } from '../core/draft';

function sourceOf(draft: Draft, { attackerId, cause }: Blow): string {
  const attacker = attackerId && draft.campaign.creatures[attackerId];
  if (!attacker) return cause ?? '';
  return cause ? asLine(`${nameOf(attacker)} (${cause})`) : nameOf(attacker);
}

function logDamage(draft: Draft, target: Creature, blow: Blow, result: Breakdown): void {
  const types = [...new Set(blow.parts.flatMap(({ type }) => type ?? []))];
  const source = sourceOf(draft, blow);
  const words = [`takes ${result.taken || 'no'}`, result.taken && listed(types), 'damage'];
  const detail = [
    blow.crit && 'critical hit',
    blow.calledShot && 'called shot',
    ...result.working,
    result.absorbed && `${result.absorbed} to temporary HP`,
    result.taken && `HP ${target.hp} → ${result.hp}`,
    result.skipped && `untyped, though it ${result.skipped.replace(/^(?=[iv])/, 'is ')}`,
    source && `from ${source}`,
  ];
  draft.tell(target, 'harm', words.filter(Boolean).join(' '), detail.filter(Boolean).join('; '));
}

function takeDamage(draft: Draft, target: Creature, blow: Blow, saved: boolean): void {
  const result = breakDown(target, draft.rules, blow, saved);
  const levelBefore = levelOf(target, draft.rules);
  logDamage(draft, target, blow, result);
  if (result.taken === 0) return;
  target.tempHp -= result.absorbed;
  target.hp = result.hp;

  if (result.fate === 'diesOutright') return die(draft, target, 'dies outright');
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
  if (result.fate === 'dies') return die(draft, target, 'dies');
  if (result.fate === 'falls' || result.fate === 'knockedOut')
    fall(draft, target, result.fate === 'knockedOut');

  const about = { creatureId: target.id, dealtBy: sourceOf(draft, blow) };
  const reasons = result.injuryReasons;
  if (reasons.length > 0) {
    const damageType = blow.parts.toSorted((a, b) => b.amount - a.amount)[0]?.type ?? null;
    const { place } = blow;
    draft.raise({
      kind: 'injuryDice',
      ...about,
      severity: reasons.length,
      reasons,
      place,
      damageType,
    });
  }
  if (result.rollsChart) draft.raise({ kind: 'chartDie', ...about });
  testConcentration(draft, target, result.taken);
  offerRecovery(draft, target, levelBefore);
  fireTriggers(draft, target, levelBefore);
}

function land(draft: Draft, target: Creature, blow: Blow, saved: boolean): void {
  if (blow.parts.length > 0) takeDamage(draft, target, blow, saved);
  if (blow.condition && !saved) giveCondition(draft, target, blow.condition);
}

/** A called shot counts against its attacker's one for the turn, hit or miss. */
export function callShot(draft: Draft, attackerId: string | undefined): void {
  const running = runningFightOf(draft.campaign);
  if (!running || !attackerId) return;
  if (running.calledShots.includes(attackerId))
    throw new Refusal(`${namesOf(draft, [attackerId])} has already called a shot this turn.`);
  draft.encounter(running.id).calledShots = [...running.calledShots, attackerId];
}

/** Every hit comes through here, typed or rolled, so that any of them can be amended. */
export function dealHit(draft: Draft, dealt: Hit): void {
  const { targets: named, ...blow } = draft.amendment ?? dealt;
  const targets = [...new Map(named.map((target) => [target.id, target])).values()];
  if (draft.amendment) draft.log({ tone: 'plain', text: 'The hit, as amended:' });
  if (blow.place) requirePlace(draft, blow.place);
  draft.campaign.lastHit = { ...blow, targets };
  for (const { id, saved } of targets) {
    const target = draft.creature(id);
    if (target.lair) throw new Refusal('A lair cannot be hit.');
    if (target.dead) draft.tell(target, 'plain', 'is already dead');
    else if (blow.save && saved === undefined)
      draft.raise({ kind: 'hitSave', creatureId: id, blow });
    else land(draft, target, blow, saved ?? false);
  }
}

export const damageQuestions = {
  hitSave: {
    ...passOrFail<QuestionOf<'hitSave'>>(
      (draft, creature, { blow }, passed) => land(draft, creature, blow, passed),
      ({ rules }, creature, { blow }) =>
        breakDown(creature, rules, blow).taken > breakDown(creature, rules, blow, true).taken ||
        (!!blow.condition && !isImmuneTo(creature, rules, blow.condition.name)),
    ),
    // With no save against the poison, the bite has still landed.
    skip(draft, creature, { blow, failed }) {
      const parts = blow.parts.filter(({ certain }) => certain);
      land(draft, creature, failed ? blow : { ...blow, parts }, !failed);
    },
  },
} satisfies Partial<QuestionRules>;

export const damageCommands = {
  hit(draft, { type: _type, ...hit }) {
    if (hit.calledShot) callShot(draft, hit.attackerId);
    const parts = hit.parts.map((part) => {
      if (typeof part.amount === 'number') return { ...part, amount: part.amount };
      const { total, text } = draft.dice.formula(part.amount, hit.crit);
      draft.log({ tone: 'plain', text: `Rolled ${total}`, detail: text });
      return { ...part, amount: asPoints(total) };
    });
    dealHit(draft, { ...hit, parts });
    const total = parts.reduce((sum, { amount }) => sum + amount, 0);
    const ids = [...new Set(hit.targets.map(({ id }) => id))];
    return `${parts.length ? `${total} damage to` : 'an effect on'} ${namesOf(draft, ids)}`;
  },
} satisfies Partial<Commands>;
