import { turnsPerMinute } from '@shared/clock';
import { isBrief, waitLeft, waitOf, waitText, yieldsToSpell } from '@shared/rules/injuries/cures';
import { stageOf, tableInjuriesOf, tableInjuryName } from '@shared/rules/injuries/tables';
import type { Creature } from '@shared/schema/creature';
import type { TableInjury } from '@shared/schema/injury-table';
import type { WaitUnit } from '@shared/vocabulary';
import { capital } from '@shared/words';
import type { Draft } from '../../core/draft';
import { closeWound } from '../wound-history';

// The ends that come by themselves, with magic or with time.

export function cureBy(draft: Draft, creature: Creature, injury: TableInjury, means: string): void {
  closeWound(draft, creature, injury.id, `Cured by ${means}`);
  draft.tell(creature, 'mend', `’s ${tableInjuryName(injury)} is cured by ${means}`);
}

export function cureByNamedSpell(draft: Draft, targetIds: string[], spell: string): void {
  for (const id of targetIds) {
    const target = draft.campaign.creatures[id];
    for (const injury of target && !target.dead ? tableInjuriesOf(target, draft.rules) : [])
      if (yieldsToSpell(stageOf(injury).cures, spell))
        cureBy(draft, draft.creature(id), injury, spell);
  }
}

/** `amount` is in minutes for days, and otherwise a count. Any brief wait counts rounds. */
export function waitOut(draft: Draft, creature: Creature, unit: WaitUnit, amount = 1): void {
  if (unit === 'day') waitOut(draft, creature, 'round', amount * turnsPerMinute);
  for (const injury of tableInjuriesOf(creature, draft.rules)) {
    const wait = waitOf(stageOf(injury).cures);
    if (!wait || (isBrief(wait.unit) ? 'round' : wait.unit) !== unit) continue;
    injury.waited += amount;
    if (waitLeft(wait, injury) > 0) continue;
    const words = `healed after ${waitText(wait, { ...injury, waited: 0 })}`;
    closeWound(draft, creature, injury.id, capital(words));
    draft.tell(creature, 'mend', `’s ${tableInjuryName(injury)} has ${words}`);
  }
}
