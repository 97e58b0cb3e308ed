/** Which roll a character owes, in words that give nothing away, and the command that makes it. */
import { readFormula } from '@shared/dice';
import type { PhoneRoll } from '@shared/phone';
import { WrongDice } from '@shared/refusal';
import { edgeOf, initiativeTest, type D20Test } from '@shared/rules/combat/d20';
import { diceAsked } from '@shared/rules/dice-asked';
import { openQuestions, saveOf } from '@shared/rules/questions';
import { openEncounterOf } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import type { Creature } from '@shared/schema/creature';
import type { CreatureQuestion } from '@shared/schema/question';
import { abilityNames } from '@shared/vocabulary';
import { capital } from '@shared/words';

type RollDie = (sides: number) => number;

export interface DueRoll {
  roll: PhoneRoll;
  /** What it is for. It never leaves the main process. */
  subject: unknown;
  /** The command for these dice or for none, and the dice in words. */
  make(faces: number[] | undefined, rollDie: RollDie): { command: Command; dice: string };
}

const d20Texts = {
  plain: 'Roll a d20.',
  advantage: 'Roll two d20 and take the higher.',
  disadvantage: 'Roll two d20 and take the lower.',
};

function d20Roll(
  name: string,
  test: D20Test,
  subject: unknown,
  command: (die: number) => Command,
): DueRoll {
  const edge = edgeOf(test);
  return {
    roll: { name, how: d20Texts[edge ?? 'plain'], sides: 20, several: false },
    subject,
    make(typed, rollDie) {
      if (typed && typed.length > 1) throw new WrongDice('Send only the d20 that counts.');
      if (typed?.some((face) => face > 20)) throw new WrongDice(`A d20 cannot show ${typed}.`);
      const faces = typed ?? (edge ? [20, 20] : [20]).map((sides) => rollDie(sides));
      const die = edge === 'advantage' ? Math.max(...faces) : Math.min(...faces);
      const both = faces.length > 1 ? ` (${faces.join(' and ')}, with ${edge})` : '';
      return { command: command(die), dice: `${typed ? '' : 'rolled '}${die} on the d20${both}` };
    },
  };
}

/** The part of a save's name that is the roller's own business. What it is against is cut off. */
const plainName = new RegExp(
  `^(?:(?:${Object.values(abilityNames).join('|')}|Athletics|Acrobatics|death|concentration) (?:save|check)|Recovery save \\(.*\\))`,
);

function questionRoll(
  question: CreatureQuestion,
  creature: Creature,
  campaign: Campaign,
): DueRoll | null {
  if ('failed' in question && question.failed) return null;
  const asked = { type: 'answer', questionId: question.id } as const;
  const save = saveOf(question, creature, campaign);
  if (save) {
    const name = capital(plainName.exec(save.name)?.[0] ?? 'saving throw');
    return d20Roll(name, save.test, question, (die) => ({ ...asked, answer: { die } }));
  }
  const wanted = diceAsked(question, creature, campaign.rules);
  if (!wanted) return null;
  const { name, dice: formula, more = '' } = wanted;
  const { dice } = readFormula(formula);
  const sides = Math.max(...dice.map((die) => die.sides));
  if (!dice.length) return null;
  const how = `Roll ${dice.map((die) => `${die.count}d${die.sides}`).join(', then ')}${more}.`;
  return {
    roll: { name, how, sides, several: !!more || dice.length > 1 || dice[0]?.count !== 1 },
    subject: question,
    make: (faces) => ({
      command: { ...asked, answer: { faces } },
      dice: faces?.join(', ') ?? 'rolled by the app',
    }),
  };
}

/** Its initiative, if the open encounter is yet to begin and lacks it. */
export function initiativeRoll(campaign: Campaign, creature: Creature): DueRoll | null {
  const encounter = openEncounterOf(campaign);
  if (encounter?.status !== 'prepared' || creature.dead) return null;
  const seat = creature.seats[encounter.id];
  if (seat?.initiative !== null) return null;
  const test = initiativeTest(creature, campaign.rules, seat.surprised);
  return d20Roll('Initiative', test, encounter.id, (die) => ({
    type: 'enterInitiativeDie',
    creatureId: creature.id,
    die,
  }));
}

/** A prepared fight is the DM's secret, so initiative is due only once it is called for. */
export function dueRoll(campaign: Campaign, creature: Creature, called: boolean): DueRoll | null {
  const isOwn = (question: object) =>
    'creatureId' in question && question.creatureId === creature.id;
  const own = campaign.questions.some(isOwn) ? openQuestions(campaign.questions).filter(isOwn) : [];
  for (const question of own) {
    const due = questionRoll(question, creature, campaign);
    if (due) return due;
  }
  return called ? initiativeRoll(campaign, creature) : null;
}
