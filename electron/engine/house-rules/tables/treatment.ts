import { Refusal } from '@shared/refusal';
import { curesText, magicalCures, medicineDc } from '@shared/rules/injuries/cures';
import {
  canWorsen,
  stageOf,
  tableInjuriesOf,
  tableInjuryName,
} from '@shared/rules/injuries/tables';
import { nameOf } from '@shared/rules/names';
import { rollCheck } from '../../core/d20';
import type { Draft } from '../../core/draft';
import type { Commands } from '../../core/handlers';
import { requireNoFight } from '../../time/guards';
import { closeWound } from '../wound-history';
import { cureBy } from './mending';
import { tableInjuryOf, worsen } from './table-injuries';

function patient(draft: Draft, creatureId: string, injuryId: string) {
  const creature = draft.creature(creatureId);
  if (creature.dead) throw new Refusal(`${nameOf(creature)} is dead.`);
  const injury = tableInjuryOf(creature, injuryId);
  if (!tableInjuriesOf(creature, draft.rules).includes(injury))
    throw new Refusal('That injury’s table is switched off.');
  const name = tableInjuryName(injury);
  const { cures } = stageOf(injury);
  const refusal = (how: string) =>
    new Refusal(`${name} cannot be cured ${how}. ${curesText(cures, draft.rules, injury)}`);
  return { creature, injury, name, cures, refusal };
}

export const treatmentCommands = {
  treatInField(draft, { creatureId, injuryId, healerId, roll }) {
    requireNoFight(draft, 'Injuries cannot be treated');
    const { creature, injury, name, cures, refusal } = patient(draft, creatureId, injuryId);
    const dc = medicineDc(cures, draft.rules);
    if (!dc) throw refusal('in the field');
    const check = rollCheck(draft, healerId, 'medicine', roll);
    const detail = `Medicine DC ${dc}; ${check.text}`;
    if (check.total >= dc) {
      const healer = healerId ? ` by ${nameOf(draft.creature(healerId))}` : '';
      closeWound(draft, creature, injuryId, `Treated in the field${healer}`);
      draft.tell(creature, 'mend', `’s ${name} is treated in the field`, detail);
    } else if (canWorsen(injury)) worsen(draft, creature, injury, detail);
    else draft.tell(creature, 'plain', `’s ${name} is no better for the treatment`, detail);
    return `treating ${nameOf(creature)}`;
  },

  treatInTown(draft, { creatureId, injuryId, price }) {
    requireNoFight(draft, 'Injuries cannot be treated');
    const { creature, name, cures, refusal } = patient(draft, creatureId, injuryId);
    if (!cures.town) throw refusal('in a town');
    closeWound(draft, creature, injuryId, price ? `Treated in town: ${price}` : 'Treated in town');
    draft.tell(creature, 'mend', `’s ${name} is treated in town`, price);
    return `treating ${nameOf(creature)}`;
  },

  treatByMagic(draft, { creatureId, injuryId }) {
    const { creature, injury, cures, refusal } = patient(draft, creatureId, injuryId);
    if (magicalCures(cures).length === 0) throw refusal('by magic');
    cureBy(draft, creature, injury, 'magic');
    return `curing ${nameOf(creature)}`;
  },
} satisfies Partial<Commands>;
