import type { Creature } from '../../schema/creature';
import type { Injury } from '../../schema/injury';
import type { TableInjury } from '../../schema/injury-table';
import type { Rules } from '../../schema/rules';
import { findFlag, influencesOn } from '../effects/influences';
import { reasonOf } from '../effects/numbers';
import { yieldsToHealing } from '../injuries/cures';
import { maxHpOf } from '../injuries/levels';
import { curingLevel } from '../injuries/recovery';
import { stageOf, tableInjuriesOf } from '../injuries/tables';

/** What healing does to one creature. The preview and the engine both read this. */
export interface Mending {
  hp: number;
  tempHp: number;
  /** Why it does nothing. */
  barred: string | null;
  cured: Injury[];
  curedOfTables: TableInjury[];
}

export interface Healing {
  amount: number;
  /** The most that its dice could have given. */
  highest?: number | undefined;
  temporary?: boolean | undefined;
  /** 0 for magic that uses no slot. Absent for healing that is not magic. */
  spellLevel?: number | undefined;
}

export function mendingOf(creature: Creature, rules: Rules, healing: Healing): Mending {
  const { hp, tempHp } = creature;
  const { temporary, spellLevel = 0 } = healing;
  const influences = influencesOn(creature, rules);
  const bar = findFlag(influences, temporary ? 'noTemporaryHp' : 'noHealing');
  const barred = creature.dead ? 'it is dead' : bar ? reasonOf(bar) : null;
  const unchanged = { hp, tempHp, barred, cured: [], curedOfTables: [] };
  if (barred) return unchanged;
  if (temporary) return { ...unchanged, tempHp: Math.max(tempHp, healing.amount) };
  const amount = (findFlag(influences, 'fullHealing') && healing.highest) || healing.amount;
  const cured = rules.effectAndDuration
    ? creature.injuries.filter((injury) => curingLevel(injury) <= spellLevel)
    : [];
  const curedOfTables = tableInjuriesOf(creature, rules).filter((injury) =>
    yieldsToHealing(stageOf(injury).cures, healing.spellLevel),
  );
  // A wound that it cures no longer holds the maximum down.
  const mended = {
    ...creature,
    injuries: creature.injuries.filter((injury) => !cured.includes(injury)),
    tableInjuries: creature.tableInjuries.filter((injury) => !curedOfTables.includes(injury)),
  };
  return {
    ...unchanged,
    hp: Math.min(maxHpOf(mended, rules), hp + Math.max(0, amount)),
    cured,
    curedOfTables,
  };
}
