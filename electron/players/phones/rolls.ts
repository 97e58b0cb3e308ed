/** Which roll a character owes, in words that give nothing away, and the command that makes it. */
import { readFormula } from '@shared/dice';
import { mostSides, type PhoneRoll } from '@shared/phone';
import { WrongDice } from '@shared/refusal';
import { edgeOf, initiativeTest, type D20Test } from '@shared/rules/d20';
import { openQuestions, saveOf } from '@shared/rules/questions';
import { openEncounterOf } from '@shared/rules/roster';
import { injuryDie } from '@shared/rules/statistics';
import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import type { Creature } from '@shared/schema/creature';
import type { CreatureQuestion } from '@shared/schema/question';
import { recoveryDie } from '@shared/tables/default-rules';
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

/** Null for what is the DM's to decide. */
function diceOf(
  question: CreatureQuestion,
  { stats }: Creature,
  { rules }: Campaign,
): [name: string, dice: string, more?: string] | null {
  switch (question.kind) {
    case 'injuryDice': {
      const more = `, and ${rules.explode === 'add' ? 'one' : 'two'} more for each 1`;
      return ['Injury dice', `${question.severity}d${injuryDie(stats)}`, more];
    }
    case 'mendDie':
      return ['How far your injury eases', `1d${recoveryDie}`];
    case 'chartDie':
      return ['Injury Chart', '1d6'];
    case 'resuscitationDice':
      return ['Resuscitation', '2d6', ', and again for a single 6'];
    case 'wakeDie':
      return ['Hours until you come round', '1d4'];
    case 'hitDie':
      return ['Hit die', `1d${question.die}`];
    case 'recharge':
      return ['Recharge', '1d6'];
    case 'healingDice':
      return ['Healing', question.dice];
    default:
      return null;
  }
}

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
  const wanted = diceOf(question, creature, campaign);
  if (!wanted) return null;
  const [name, formula, more = ''] = wanted;
  const { dice } = readFormula(formula);
  const sides = Math.max(...dice.map((die) => die.sides));
  if (!dice.length || sides > mostSides) return null;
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
