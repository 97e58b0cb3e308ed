import type { SeenCreature, SeenHealth } from '@shared/ipc/player';
import { effectTexts, placeName } from '@shared/rules/injuries/injury-effects';
import { isMakingDeathSaves, levelOf, maxHpOf } from '@shared/rules/injuries/levels';
import { publicNameOf } from '@shared/rules/names';
import { isCharacter } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import type { Rules } from '@shared/schema/rules';
import { chartEffect, chartInjuryName } from '@shared/tables/chart';
import { isSrdCondition } from '@shared/tables/conditions';
import { capital } from '@shared/words';

/** One that conceals its state does not let on even that its level has changed. */
export const learnedLevel = ({ shown, concealing }: Creature): SeenCreature['level'] =>
  shown && { name: shown.level, stale: shown.stale && !concealing };

function healthOf(creature: Creature, rules: Rules): SeenHealth {
  const { successes, failures } = creature.deathSaves;
  return {
    hp: creature.hp,
    maxHp: maxHpOf(creature, rules),
    tempHp: creature.tempHp,
    deathSaves: isMakingDeathSaves(creature) ? { successes, failures } : null,
    stable: !!creature.stable && !creature.dead,
    injuries: [
      ...(rules.effectAndDuration ? creature.injuries : []).map((injury) => ({
        name: placeName(injury.place, rules),
        course: { severity: injury.severity, duration: injury.duration },
        effects: effectTexts(injury, creature.stats, rules),
      })),
      ...(rules.chart ? creature.chartInjuries : []).map((injury) => ({
        name: chartInjuryName(injury),
        course: null,
        effects: [chartEffect(injury).text],
      })),
    ],
  };
}

/** Names only: a condition's source and its end may name someone hidden. */
function conditionsOf(creature: Creature): string[] {
  const names = [...new Set(creature.conditions.map(({ name }) => name))];
  if (isCharacter(creature))
    return [
      ...names.map(capital),
      ...(creature.exhaustion ? [`Exhaustion ${creature.exhaustion}`] : []),
      ...(creature.concentration === null ? [] : ['Concentrating']),
    ];
  // The DM's own words are a note, and what a trigger gives would betray the level.
  const triggered = creature.stats.triggers.map(({ condition }) => condition?.trim().toLowerCase());
  return names.filter((name) => isSrdCondition(name) && !triggered.includes(name)).map(capital);
}

export function seenCreature(creature: Creature, rules: Rules): SeenCreature {
  const party = isCharacter(creature);
  const open = party && (!creature.concealing || creature.hp === 0);
  return {
    name: publicNameOf(creature),
    party,
    fallen: !!creature.dead,
    level: open ? { name: levelOf(creature, rules), stale: false } : learnedLevel(creature),
    conditions: creature.dead ? [] : conditionsOf(creature),
    health: open ? healthOf(creature, rules) : null,
  };
}
