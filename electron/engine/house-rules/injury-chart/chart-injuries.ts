import { Refusal } from '@shared/refusal';
import { nameOf } from '@shared/rules/names';
import type { Creature } from '@shared/schema/creature';
import type { ChartInjury } from '@shared/schema/injury';
import { chartEffect, chartInjuryName } from '@shared/tables/chart';
import { chartResults } from '@shared/vocabulary';
import type { Commands, QuestionRules } from '../../core/handlers';
import { amendWound, recordWound } from '../wound-history';
import type { Draft } from '../../core/draft';

export function chartInjuryOf(creature: Creature, id: string): ChartInjury {
  const injury = creature.chartInjuries.find((other) => other.id === id);
  if (!injury) throw new Refusal(`${nameOf(creature)} no longer has that injury.`);
  return injury;
}

export function inflictChartInjury(
  draft: Draft,
  creature: Creature,
  entry: Omit<ChartInjury, 'id'>,
  { dealtBy, working }: { dealtBy: string; working: string },
): void {
  const id = draft.newId('j');
  const name = chartInjuryName(entry);
  creature.chartInjuries.push({ id, ...entry });
  recordWound(draft, creature, { id, name, detail: 'Injury Chart', dealtBy });
  draft.tell(creature, 'injury', `: ${name}. ${chartEffect(entry).text}`, working);
}

export function changeChartInjury(
  draft: Draft,
  injury: ChartInjury,
  changes: Partial<ChartInjury>,
): void {
  Object.assign(injury, changes);
  amendWound(draft, injury.id, { name: chartInjuryName(injury) });
}

export const chartQuestions = {
  chartDie: {
    roller: 'dice',
    stands: (draft) => draft.rules.chart,
    settle(draft, creature, { dealtBy }) {
      const face = draft.dice.roll(6);
      const result = chartResults[face - 1];
      const working = `Injury Chart d6: ${face}`;
      if (!result) return draft.tell(creature, 'plain', 'is spared by the Injury Chart', working);
      inflictChartInjury(draft, creature, { result, complicated: false }, { dealtBy, working });
    },
  },
} satisfies Partial<QuestionRules>;

export const chartCommands = {
  addChartInjury(draft, { creatureId, result, complicated }) {
    const creature = draft.creature(creatureId);
    const cause = { dealtBy: '', working: 'added by the DM' };
    inflictChartInjury(draft, creature, { result, complicated }, cause);
    return `adding an injury to ${nameOf(creature)}`;
  },

  editChartInjury(draft, { creatureId, injuryId, result, complicated }) {
    const creature = draft.creature(creatureId);
    const injury = chartInjuryOf(creature, injuryId);
    const before = chartInjuryName(injury);
    changeChartInjury(draft, injury, { result, complicated });
    draft.tell(
      creature,
      'plain',
      `’s ${before} is now ${chartInjuryName(injury)}`,
      'edited by the DM',
    );
    return `editing ${nameOf(creature)}’s injury`;
  },
} satisfies Partial<Commands>;
