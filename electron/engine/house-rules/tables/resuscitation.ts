import { Refusal } from '@shared/refusal';
import { rowAt } from '@shared/rules/injuries/table-odds';
import { nameOf } from '@shared/rules/names';
import { isRecurring } from '@shared/rules/roster';
import { chart } from '@shared/tables/chart';
import { alternateDeathOn } from '@shared/tables/default-rules';
import { rollCheck } from '../../core/d20';
import { returnToLife } from '../../combat/death';
import type { Commands, QuestionRules } from '../../core/handlers';
import { requireNoFight } from '../../time/guards';
import { inflictRow } from './table-injuries';

export const resuscitationQuestions = {
  resuscitationDice: {
    roller: 'dice',
    forTheDead: true,
    settle(draft, creature) {
      const faces = [draft.dice.roll(6), draft.dice.roll(6)];
      let working = `2d6: ${faces.join(', ')}`;
      if (faces.every((face) => face === 6))
        return draft.tell(
          creature,
          'injury',
          'slips away under the healer’s hands, for good',
          working,
        );
      const rows = faces.map((face) => {
        let row = rowAt(chart, face);
        while (!row || row.harmless) {
          const again = draft.dice.roll(6);
          working += `; reroll: ${again}`;
          row = rowAt(chart, again);
        }
        return row;
      });
      returnToLife(draft, creature);
      creature.stable = { wakesAt: null };
      draft.tell(creature, 'mend', 'is resuscitated, and is stable at 0 HP', working);
      const cause = { dealtBy: 'Resuscitation', working: '', worse: true };
      for (const row of rows) inflictRow(draft, creature, chart, row, cause);
    },
  },
} satisfies Partial<QuestionRules>;

export const resuscitationCommands = {
  resuscitate(draft, { creatureId, healerId, roll }) {
    if (!alternateDeathOn(draft.rules)) throw new Refusal('Alternate Death is switched off.');
    requireNoFight(draft, 'Nobody can be resuscitated');
    const creature = draft.creature(creatureId);
    const name = nameOf(creature);
    if (!creature.dead) throw new Refusal(`${name} is not dead.`);
    if (!isRecurring(creature)) throw new Refusal('Only characters and NPCs can be resuscitated.');
    if (creature.dead.resuscitation === 'closed')
      throw new Refusal(`${name} is past resuscitation. Only magic can help now.`);

    creature.dead.resuscitation = 'closed';
    const check = rollCheck(draft, healerId, 'medicine', roll);
    const passed = check.total >= draft.rules.resuscitateDc;
    const detail = `Medicine DC ${draft.rules.resuscitateDc}; ${check.text}`;
    draft.tell(
      creature,
      passed ? 'mend' : 'injury',
      passed ? 'stirs' : 'cannot be resuscitated',
      detail,
    );
    if (passed) draft.raise({ kind: 'resuscitationDice', creatureId });
    return `resuscitating ${name}`;
  },
} satisfies Partial<Commands>;
