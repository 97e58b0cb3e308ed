import { nameOf } from '../rules/names';
import { rosterOf } from '../rules/roster';
import { assumedSaves } from '../rules/statistics';
import type { Campaign, Notice } from '../schema/campaign';
import type { Creature } from '../schema/creature';
import type { Encounter } from '../schema/encounter';
import type { Blow, Rider } from '../schema/hit';
import type { LogStep } from '../schema/log';
import type { Question } from '../schema/question';
import type { Location, Rules } from '../schema/rules';
import type { StatBlock } from '../schema/stat-block';
import { chart } from '../tables/chart';
import { triggerNames } from '../tables/table-texts';
import { listed } from '../words';
import { withNewModifiers } from './format-1-modifiers';
import { each } from './step';
import type { UpgradeStep } from './step';

// From format 1 to format 2. A change to a stored model goes in that model's function, as in
// `({ ...old, added: [] })`. `old` has today's type, but holds only what format 1 did.

const statBlock = (old: StatBlock): StatBlock => old;

interface ChartInjury {
  id: string;
  result: string;
  complicated: boolean;
}

function tableInjury({ id, result, complicated }: ChartInjury) {
  const row = chart.rows.find((other) => other.id === result && !other.harmless);
  const ailment = row?.ailment;
  return { id, tableId: chart.id, rowId: result, ailment, worse: complicated, waited: 0 };
}

const creature = ({ chartInjuries, ...old }: Creature & { chartInjuries?: unknown }): Creature => ({
  ...old,
  stats: statBlock(old.stats),
  injuries: each(old.injuries, (injury) => ({
    ...injury,
    own: each(injury.own, withNewModifiers),
  })),
  tableInjuries: each(chartInjuries as object[], (injury: object) =>
    tableInjury(injury as ChartInjury),
  ) as Creature['tableInjuries'],
  conditions: each(old.conditions, withNewModifiers),
});

const encounter = (old: Encounter): Encounter => old;

function blow<T extends Blow>(old: T): T {
  const { condition, ...rest } = old as T & { condition?: Rider };
  // A magic weapon's rider was not itself magic.
  const magical = old.qualities?.includes('magical') && !old.parts.some(({ certain }) => certain);
  return {
    ...(rest as T),
    ...(condition && { conditions: [withNewModifiers(condition)] }),
    ...(magical && { magical }),
  };
}

function question(old: Question): Question {
  if ((old.kind as string) === 'chartDie')
    return { ...old, kind: 'tableDice', tableId: chart.id, reason: triggerNames.drops } as Question;
  return 'blow' in old ? { ...old, blow: blow(old.blow) } : old;
}

const location = (old: Location): Location => ({
  ...old,
  effects: each(old.effects, withNewModifiers),
});

/** Regeneration waited for a click. */
function notice(old: Notice): Notice {
  const { heal: amount, ...rest } = old as Notice & { heal?: number };
  if (!amount || !old.creatureId) return rest;
  return { ...rest, kind: 'offer', offer: { type: 'heal', targetIds: [old.creatureId], amount } };
}

const rules = (old: Rules): Rules => ({ ...old, locations: each(old.locations, location) });

/** Amend ends at an upgrade, as undo does, so the last hit is not kept. */
const campaign = ({ lastHit: _lastHit, ...old }: Campaign & { lastHit?: unknown }): Campaign => ({
  ...old,
  rules: rules(old.rules),
  creatures: each(old.creatures, creature),
  encounters: each(old.encounters, encounter),
  pastFights: {},
  pastStatBlocks: {},
  portraits: {},
  questions: each(old.questions, question),
  notices: each(old.notices, notice),
  report: old.report && {
    ...old.report,
    ...(old.questions.some(({ kind }) => kind === 'time') && { underWay: true }),
  },
  results: [],
});

const logStep = (old: LogStep): LogStep => old;

/** Whole sentences for the DM about the upgraded campaign. Each is logged, and shown once. */
function news(upgraded: Campaign): string[] {
  const names = rosterOf(upgraded)
    .filter(({ stats }) => assumedSaves(stats).length > 0)
    .map(nameOf);
  if (names.length === 0) return [];
  const has =
    names.length > 1
      ? 'have the saving throws of their classes'
      : 'has the saving throws of their class';
  return [
    `${listed(names)} now ${has}. These are marked as assumed, and can be switched off in the stat block editor.`,
  ];
}

export const toFormat2: UpgradeStep = {
  statBlock,
  creature,
  encounter,
  question,
  location,
  campaign,
  logStep,
  news,
};
