import { clockText } from '@shared/clock';
import type { PreviewRow } from '@shared/ipc/transfer';
import { crText } from '@shared/rules/challenge';
import { nameOf } from '@shared/rules/names';
import { partyOf, runningFightOf } from '@shared/rules/roster';
import { subtitleOf } from '@shared/rules/statistics';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import type { StatBlock } from '@shared/schema/stat-block';
import { plural } from '@shared/words';

// How each thing in a file is described in the preview.

const row = (
  group: PreviewRow['group'],
  name: string,
  facts: (string | false | undefined)[],
  assumed: PreviewRow['assumed'] = [],
): PreviewRow => ({
  group,
  name,
  summary: facts.filter(Boolean).join(' · '),
  assumed,
  suggested: 'add',
});

export const rowOf = (group: PreviewRow['group'], stats: StatBlock): PreviewRow =>
  row(
    group,
    stats.name,
    [
      subtitleOf(stats),
      stats.cr !== null && `CR ${crText(stats.cr)}`,
      `${stats.maxHp} HP`,
      `AC ${stats.ac}`,
    ],
    stats.assumed,
  );

export function characterRow(creature: Creature): PreviewRow {
  const { summary, assumed } = rowOf('party', creature.stats);
  const injuries = creature.injuries.length + creature.chartInjuries.length;
  const facts = [
    creature.stats.kind === 'npc' && 'NPC',
    summary,
    injuries > 0 && plural(injuries, 'injury', 'injuries'),
  ];
  return row('party', nameOf(creature), facts, assumed);
}

export function encounterRow(
  { name, status, round }: Encounter,
  combatants: Creature[],
): PreviewRow {
  const state = {
    prepared: false,
    ended: 'over',
    paused: `round ${round}, comes in paused`,
  } as const;
  const facts = [
    plural(combatants.length, 'creature'),
    state[status === 'running' ? 'paused' : status],
  ];
  return row('encounters', name, facts, [
    ...new Set(combatants.flatMap(({ stats }) => stats.assumed)),
  ]);
}

export function campaignRow(campaign: Campaign): PreviewRow {
  const fight = runningFightOf(campaign);
  return row('campaign', campaign.name, [
    plural(partyOf(campaign).length, 'character'),
    plural(Object.keys(campaign.encounters).length, 'encounter'),
    clockText(campaign.clock),
    fight && `a fight in round ${fight.round}`,
  ]);
}
