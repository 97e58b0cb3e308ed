import { Refusal } from '@shared/refusal';
import { nameOf } from '@shared/rules/names';
import { chartEffect, chartInjuryName } from '@shared/tables/chart';
import { rollCheck } from '../../core/d20';
import type { Commands } from '../../core/handlers';
import { closeWound } from '../wound-history';
import { requirePeace } from '../../time/guards';
import type { Scene } from '../../core/draft';
import { changeChartInjury, chartInjuryOf } from './chart-injuries';

function patient(scene: Scene, creatureId: string, injuryId: string) {
  if (!scene.rules.chart) throw new Refusal('The Injury Chart is switched off.');
  requirePeace(scene, 'Injuries cannot be treated');
  const creature = scene.creature(creatureId);
  if (creature.dead) throw new Refusal(`${nameOf(creature)} is dead.`);
  const injury = chartInjuryOf(creature, injuryId);
  return { creature, injury, name: chartInjuryName(injury) };
}

export const treatmentCommands = {
  treatInField(scene, { creatureId, injuryId, healerId, roll }) {
    const { creature, injury, name } = patient(scene, creatureId, injuryId);
    if (injury.complicated) throw new Refusal('A complicated injury can be cured only in a town.');
    const check = rollCheck(scene, healerId, 'medicine', roll);
    const detail = `Medicine DC ${scene.rules.treatDc}; ${check.text}`;
    if (check.total >= scene.rules.treatDc) {
      const healer = healerId ? ` by ${nameOf(scene.creature(healerId))}` : '';
      closeWound(scene, creature, injuryId, `Treated in the field${healer}`);
      scene.tell(creature, 'mend', `’s ${name} is treated in the field`, detail);
    } else {
      changeChartInjury(scene, injury, { complicated: true });
      const words = `’s ${name} becomes complicated. ${chartEffect(injury).text}`;
      scene.tell(creature, 'injury', words, detail);
    }
    return `treating ${nameOf(creature)}`;
  },

  treatInTown(scene, { creatureId, injuryId, price }) {
    const { creature, name } = patient(scene, creatureId, injuryId);
    closeWound(scene, creature, injuryId, price ? `Treated in town: ${price}` : 'Treated in town');
    scene.tell(creature, 'mend', `’s ${name} is treated in town`, price);
    return `treating ${nameOf(creature)}`;
  },
} satisfies Partial<Commands>;
