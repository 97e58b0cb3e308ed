import { Refusal } from '@shared/refusal';
import { passes, saveTest, skillTest } from '@shared/rules/combat/d20';
import { nameOf } from '@shared/rules/names';
import { saveOf } from '@shared/rules/questions';
import { abilityBonus } from '@shared/rules/statistics';
import type { Condition } from '@shared/schema/condition';
import { abilities, abilityNames } from '@shared/vocabulary';
import type { Skill } from '@shared/vocabulary';
import { within } from '@shared/within';
import { capital } from '@shared/words';
import { addBareResult } from '../combat/results';
import { rollCheck, rollD20 } from '../core/d20';
import type { Draft } from '../core/draft';
import type { Commands, QuestionRules } from '../core/handlers';
import { endConditions } from '../effects/condition-ends';
import { requireAble } from './features';

/** A grapple that names no DC is a contest in 2014, and has its grappler's DC in 2024. */
function grappleDc(draft: Draft, { sourceId = '' }: Condition): number {
  const grappler = draft.campaign.creatures[sourceId];
  if (!grappler)
    throw new Refusal(
      'Nobody is known to hold it. Roll the check yourself, and end the grapple with .-gr',
    );
  const { stats } = grappler;
  if (draft.rules.edition === '2024') return 8 + stats.proficiency + abilityBonus(stats, 'str');
  const { total, text } = rollCheck(draft, sourceId, 'athletics');
  draft.log({ tone: 'plain', text: `Athletics ${total} to hold on`, detail: text });
  return total + 1;
}

export const escapeQuestions = {
  escape: {
    roller: 'saves',
    stands: (draft, creature, question) => saveOf(question, creature, draft.campaign) !== null,
    settle(draft, creature, question, answer) {
      const check = saveOf(question, creature, draft.campaign);
      if (!check) return;
      const roll = rollD20(draft, check.test, answer);
      const passed = passes(check.test, check.dc, roll);
      draft.tell(
        creature,
        'plain',
        `${passed ? 'passes' : 'fails'} the ${check.name}`,
        `DC ${check.dc}; ${roll.text}`,
      );
      if (passed) endConditions(draft, creature, ({ id }) => id === question.conditionId);
    },
  },
} satisfies Partial<QuestionRules>;

export const checkCommands = {
  escape(draft, { creatureId, conditionId }) {
    const creature = draft.creature(creatureId);
    const condition = creature.conditions.find(({ id }) => id === conditionId);
    if (!condition) throw new Refusal('That condition has ended.');
    requireAble(draft, creature);
    const dc = within(condition.escape?.dc ?? grappleDc(draft, condition), 1, 100);
    draft.raise({ kind: 'escape', creatureId, conditionId, dc });
    return `${nameOf(creature)}’s escape`;
  },

  rollTest(draft, { creatureId, of }) {
    const creature = draft.creature(creatureId);
    const ability = abilities.find((each) => each === of);
    const name = ability ? `${abilityNames[ability]} save` : `${capital(of)} check`;
    const test = ability
      ? saveTest(draft.campaign, creature, ability)
      : skillTest(creature, draft.rules, of as Skill);
    const { total, text } = rollD20(draft, test);
    const result = Number.isFinite(total) ? `rolls ${total} on` : total > 0 ? 'passes' : 'fails';
    draft.tell(creature, 'plain', `${result} the ${name}`, text);
    const outcome = Number.isFinite(total) ? String(total) : result;
    addBareResult(draft, { name, byId: creatureId, outcome, working: text });
    return `${nameOf(creature)}’s ${name}`;
  },
} satisfies Partial<Commands>;
