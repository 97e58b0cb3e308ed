import { Refusal } from '@shared/refusal';
import { nameOf } from '@shared/rules/names';
import { chartEffect, chartInjuryName } from '@shared/tables/chart';
import { rollCheck } from '../../core/d20';
import type { Commands } from '../../core/handlers';
import { closeWound } from '../wound-history';
import { requireNoFight } from '../../time/guards';
import type { Draft } from '../../core/draft';
import { changeChartInjury, chartInjuryOf } from './chart-injuries';

function patient(draft: Draft, creatureId: string, injuryId: string) {
  if (!draft.rules.chart) throw new Refusal('The Injury Chart is switched off.');
  requireNoFight(draft, 'Injuries cannot be treated');
  const creature = draft.creature(creatureId);
  if (creature.dead) throw new Refusal(`${nameOf(creature)} is dead.`);
  const injury = chartInjuryOf(creature, injuryId);
  return { creature, injury, name: chartInjuryName(injury) };
}

export const treatmentCommands = {
  treatInField(draft, { creatureId, injuryId, healerId, roll }) {
    const { creature, injury, name } = patient(draft, creatureId, injuryId);
    if (injury.complicated) throw new Refusal('A complicated injury can be cured only in a town.');
    const check = rollCheck(draft, healerId, 'medicine', roll);
    const detail = `Medicine DC ${draft.rules.treatDc}; ${check.text}`;
    if (check.total >= draft.rules.treatDc) {
      const healer = healerId ? ` by ${nameOf(draft.creature(healerId))}` : '';
      closeWound(draft, creature, injuryId, `Treated in the field${healer}`);
      draft.tell(creature, 'mend', `’s ${name} is treated in the field`, detail);
    } else {
      changeChartInjury(draft, injury, { complicated: true });
      const words = `’s ${name} becomes complicated. ${chartEffect(injury).text}`;
      draft.tell(creature, 'injury', words, detail);
    }
    return `treating ${nameOf(creature)}`;
  },

  treatInTown(draft, { creatureId, injuryId, price }) {
    const { creature, name } = patient(draft, creatureId, injuryId);
    closeWound(draft, creature, injuryId, price ? `Treated in town: ${price}` : 'Treated in town');
    draft.tell(creature, 'mend', `’s ${name} is treated in town`, price);
    return `treating ${nameOf(creature)}`;
  },
} satisfies Partial<Commands>;
