import { clockText } from '@shared/clock';
import type { PreviewRow } from '@shared/ipc/transfer';
import { isUnread } from '@shared/prose/activities/read-activities';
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

const unreadIn = (stats: StatBlock) =>
  stats.features.filter((feature) => isUnread(stats, feature)).map(({ name }) => name);

const row = (
  group: PreviewRow['group'],
  name: string,
  facts: (string | false | undefined)[],
  blocks: StatBlock[] = [],
): PreviewRow => ({
  group,
  name,
  summary: facts.filter(Boolean).join(' · '),
  assumed: [...new Set(blocks.flatMap(({ assumed }) => assumed))],
  unread: [...new Set(blocks.flatMap(unreadIn))],
  suggested: 'add',
});

export const summaryOf = (stats: StatBlock, hp = stats.maxHp): string =>
  [
    subtitleOf(stats),
    ...(stats.cr === null ? [] : [`CR ${crText(stats.cr)}`]),
    `${hp < stats.maxHp ? `${hp} of ` : ''}${stats.maxHp} HP`,
    `AC ${stats.ac}`,
  ].join(' · ');

/** One that the library holds already, word for word, brings nothing new to check. */
export const libraryRow = (stats: StatBlock, isNews = true): PreviewRow =>
  row('library', stats.name, [summaryOf(stats)], isNews ? [stats] : []);

export function characterRow(creature: Creature): PreviewRow {
  const { stats, hp, tempHp } = creature;
  const injuries = creature.injuries.length + creature.tableInjuries.length;
  const facts = [
    stats.kind === 'npc' && 'NPC',
    summaryOf(stats, hp),
    tempHp > 0 && `${tempHp} temporary HP`,
    injuries > 0 && plural(injuries, 'injury', 'injuries'),
  ];
  return row('party', nameOf(creature), facts, [stats]);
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
  const kinds = new Map(combatants.map(({ stats }) => [stats.name, stats]));
  return row('encounters', name, facts, [...kinds.values()]);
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
