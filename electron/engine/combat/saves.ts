import { canPass, passes } from '@shared/rules/combat/d20';
import { saveOf } from '@shared/rules/questions';
import { isCharacter } from '@shared/rules/roster';
import { legendaryResistanceOf, usesLeft } from '@shared/rules/uses';
import type { Creature } from '@shared/schema/creature';
import type { QuestionOf } from '@shared/schema/question';
import { rollD20 } from '../core/d20';
import type { Draft } from '../core/draft';
import type { QuestionRule } from '../core/handlers';

type Resistible = QuestionOf<
  'concentration' | 'conditionSave' | 'hitSave' | 'endure' | 'tableSave'
>;

function resistanceLeft(creature: Creature): string | null {
  const feature = legendaryResistanceOf(creature.stats);
  return feature && usesLeft(creature, feature) > 0 ? feature.name : null;
}

/** The rule for a save that simply passes or fails, with the offer of Legendary Resistance. */
export const passOrFail = <Q extends Resistible>(
  then: (draft: Draft, creature: Creature, question: Q, passed: boolean, failedBy?: number) => void,
  matters: (draft: Draft, creature: Creature, question: Q) => boolean = () => true,
): QuestionRule<Q> => ({
  roller: 'saves',
  stands: (draft, creature, question) => saveOf(question, creature, draft.campaign) !== null,
  foregone(draft, creature, question) {
    const save = saveOf(question, creature, draft.campaign);
    if (!save) return false;
    const { test, dc } = save;
    // A player may have a die to add that the app does not know of, and a toggle may yet help.
    const hopeless = !isCharacter(creature) && test.toggles.length === 0 && !canPass(test, dc);
    return test.autoFail || test.autoPass || hopeless;
  },
  // Skipping the offer of Legendary Resistance declines it.
  skip(draft, creature, question) {
    if (question.failed) then(draft, creature, question, false);
  },

  settle(draft, creature, question, answer) {
    const resistance = resistanceLeft(creature);
    if (question.failed) {
      const resists = resistance !== null && answer.accept !== false;
      if (resists) {
        creature.spent.features.push(resistance);
        draft.tell(creature, 'plain', 'uses Legendary Resistance and succeeds instead');
      }
      return then(draft, creature, question, resists);
    }
    const save = saveOf(question, creature, draft.campaign);
    if (!save) return;
    const roll = rollD20(draft, save.test, answer);
    const passed = passes(save.test, save.dc, roll);
    const detail = `DC ${save.dc}; ${roll.text}`;
    const words = `${passed ? 'passes' : 'fails'} the ${save.name}`;
    draft.tell(creature, 'plain', words, detail, save.secret ? null : words);
    if (!passed && resistance && !answer.force && matters(draft, creature, question))
      draft.raise({ ...question, failed: true });
    else
      then(
        draft,
        creature,
        question,
        passed,
        Number.isFinite(roll.total) ? Math.max(0, save.dc - roll.total) : 0,
      );
  },
});
