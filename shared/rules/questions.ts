import { hasMagicResistance } from '../prose/traits';
import type { Creature } from '../schema/creature';
import type { CreatureQuestion, Question } from '../schema/question';
import type { Rules } from '../schema/rules';
import { deathSaveDc } from '../tables/default-rules';
import { abilityNames } from '../vocabulary';
import { deathSaveTest, saveTest } from './d20';
import type { D20Test } from './d20';
import { placeName } from './injuries/injury-effects';
import { recoveryDc, recoveryTest } from './injuries/recovery';
import { isSecret } from './secrecy';

/** No open question can change what these mean, so they never wait their turn. */
const independent: Question['kind'][] = ['injuryDice', 'location', 'chartDie'];

/** Time waits for everything ahead of it; a creature's questions wait for its own. */
export function mustWait(question: Question, ahead: readonly Question[]): boolean {
  if (question.kind === 'time') return ahead.length > 0;
  if (independent.includes(question.kind)) return false;
  return ahead.some((other) => other.kind !== 'time' && other.creatureId === question.creatureId);
}

/** The questions that the DM can answer now, oldest first. */
export const openQuestions = (questions: readonly Question[]): CreatureQuestion[] =>
  questions.filter(
    (question, index): question is CreatureQuestion =>
      question.kind !== 'time' && !mustWait(question, questions.slice(0, index)),
  );

export interface Save {
  /** "Recovery save (left arm)". */
  name: string;
  test: D20Test;
  dc: number;
  /** Its name gives away what players must not know. */
  secret?: boolean;
}

/** The saving throw that a question asks for, as it stands now; null when it asks for none. */
export function saveOf(question: CreatureQuestion, creature: Creature, rules: Rules): Save | null {
  switch (question.kind) {
    case 'deathSave':
      return { name: 'death save', test: deathSaveTest(creature, rules), dc: deathSaveDc };
    case 'concentration': {
      const test = saveTest(creature, rules, 'con', 'concentration');
      return { name: 'concentration save', test, dc: question.dc };
    }
    case 'recoverySave': {
      const injury = creature.injuries.find(({ id }) => id === question.injuryId);
      if (!injury) return null;
      const name = `Recovery save (${placeName(injury.place, rules).toLowerCase()})`;
      return { name, test: recoveryTest(creature, rules), dc: recoveryDc(injury.severity) };
    }
    case 'conditionSave': {
      const condition = creature.conditions.find(({ id }) => id === question.conditionId);
      if (condition?.ends?.until !== 'save') return null;
      const { ability, dc } = condition.ends;
      const name = `${abilityNames[ability]} save against being ${condition.name}`;
      return { name, test: saveTest(creature, rules, ability), dc, secret: isSecret(condition) };
    }
    case 'hitSave': {
      const { save, qualities, parts } = question.blow;
      if (!save) return null;
      const test = saveTest(creature, rules, save.ability);
      // The rider of a magic weapon's hit is not itself a spell.
      const magic = qualities?.includes('magical') && !parts.some(({ certain }) => certain);
      if (magic && hasMagicResistance(creature.stats)) {
        test.advantage = true;
        test.why.push('Magic Resistance: advantage');
      }
      return { name: `${abilityNames[save.ability]} save`, test, dc: save.dc };
    }
    default:
      return null;
  }
}
