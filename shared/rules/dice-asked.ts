import type { Creature } from '../schema/creature';
import type { CreatureQuestion } from '../schema/question';
import type { Rules } from '../schema/rules';
import { recoveryDie } from '../tables/default-rules';
import { tableTitle } from '../tables/table-texts';
import { tableOn } from './injuries/tables';
import { injuryDie } from './statistics';

export interface DiceAsked {
  dice: string;
  /** Follows the dice, for the DM: "for a hit die". It may name a secret. */
  purpose: string;
  /** What a player may be told that it is. */
  name: string;
  /** When further dice are rolled. */
  more?: string;
}

/** The dice that a question wants. Null for a save, and for what is the DM's to decide. */
export function diceAsked(
  question: CreatureQuestion,
  { stats }: Creature,
  rules: Rules,
): DiceAsked | null {
  switch (question.kind) {
    case 'injuryDice':
      return {
        dice: `${question.severity}d${question.die ?? injuryDie(stats)}`,
        purpose: `for the injury (${question.reasons.join(' + ')})`,
        name: 'Injury dice',
        more: `, and ${rules.explode === 'add' ? 'one' : 'two'} more for each 1`,
      };
    case 'mendDie':
      return {
        dice: `1d${recoveryDie}`,
        purpose: 'for how far the injury eases',
        name: 'How far your injury eases',
      };
    case 'tableDice': {
      const table = tableOn(rules, question.tableId);
      if (!table) return null;
      const purpose = `on ${tableTitle(table)}, for ${question.reason}`;
      return { dice: table.dice, purpose, name: 'Injury table' };
    }
    case 'resuscitationDice':
      return {
        dice: '2d6',
        purpose: 'for the resuscitation',
        name: 'Resuscitation',
        more: ', and again for a single 6',
      };
    case 'wakeDie':
      return {
        dice: '1d4',
        purpose: 'for the hours until it comes round',
        name: 'Hours until you come round',
      };
    case 'hitDie':
      return { dice: `1d${question.die}`, purpose: 'for a hit die', name: 'Hit die' };
    case 'recharge':
      return { dice: '1d6', purpose: `to recharge ${question.feature}`, name: 'Recharge' };
    case 'healingDice':
      return { dice: question.dice, purpose: `of healing (${question.cause})`, name: 'Healing' };
    default:
      return null;
  }
}
