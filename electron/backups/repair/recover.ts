import type { Repair } from '@shared/ipc/backups';
import { plural } from '@shared/words';
import type { StoredCampaign } from '../../store/campaigns';
import { commitsTotal } from '../../store/commit';
import type { Contents } from '../../store/contents';
import { campaignOf } from '../../store/records';
import type { Salvage } from '../../store/salvage';
import { recoverJournal } from './recover-journal';
import { recoverLibrary } from './recover-library';
import { namelessCampaign, recoverState } from './recover-state';
import { stepReached } from './replay';
import { campaignIdsIn, tracesIn } from './traces';
import type { Traces } from './traces';

interface Recovered {
  stored: StoredCampaign;
  isAsLastPlayed: boolean;
  losses: string[];
}

function recoverCampaign(
  id: string,
  found: Traces,
  backup: Traces | undefined,
  format: number,
): Recovered | null {
  if (!found.head && found.records.length + found.steps.size === 0) return null;
  const step = stepReached(found, backup);
  const state = recoverState(found, backup, { step, format });
  if (!state) return null;
  const { campaign } = state;
  const { steps, log, losses } = recoverJournal(found, backup, step, format);
  const lastStepAt = Math.max(found.steps.get(step)?.at ?? 0, backup?.head?.[2] ?? 0);
  const [, , playedAt = lastStepAt, deletedAt = backup?.head?.[3] ?? null] = found.head ?? [];
  const stored = { id, step, playedAt, deletedAt, campaign, log, steps };
  if (state.losses.length === 0) return { stored, isAsLastPlayed: true, losses };
  // The undo steps describe a state that is no longer this one.
  return {
    stored: { ...stored, steps: [], log: log.filter((entry) => entry.step <= step) },
    isAsLastPlayed: false,
    losses: [
      ...state.losses,
      ...losses.filter((loss) => loss.includes('log')),
      'undo starts afresh',
    ],
  };
}

const commitsIn = (rows: Salvage | undefined) =>
  rows?.totals.find(([name]) => name === commitsTotal)?.[1];

export interface Sources {
  found: Salvage;
  backup: Salvage | undefined;
  /** The format that both are in. */
  format: number;
  /** How many commits were acknowledged, if the app did not close cleanly. */
  noted: number;
}

/** Puts together all that can be had, in the format that it was stored in, and says what cannot. */
export function recover({ found, backup, format, noted }: Sources) {
  // Format 1 counted none, and is what remains if the upgrade itself was in the part that was lost.
  const foundCommits = found.hasChecksums ? commitsIn(found) : 0;
  const backupCommits = commitsIn(backup) ?? 0;
  // A write-ahead log that was cut short can leave the database behind its own backup.
  const backupIsAhead = backupCommits > (foundCommits ?? Infinity) && noted >= backupCommits;
  const report: Omit<Repair, 'setAsideIn'> = { kept: [], restored: [], losses: [] };
  const tell = (subject: string, losses: string[]) =>
    losses.length && report.losses.push(`${subject}: ${losses.join('; ')}.`);

  const commits = Math.max(foundCommits ?? 0, backupCommits);
  const rewound = foundCommits === undefined ? 0 : noted - commits;
  if (rewound > 0)
    report.losses.push(
      `The last ${plural(rewound, 'change')} before Woundkeeper stopped could not be read. ` +
        'The log shows where play now stands.',
    );

  if (foundCommits === undefined && noted > backupCommits)
    report.losses.push(
      'The last changes before Woundkeeper stopped may be missing: check the log.',
    );

  const campaigns: StoredCampaign[] = [];
  for (const id of new Set([...(backup ? campaignIdsIn(backup) : []), ...campaignIdsIn(found)])) {
    const traces = tracesIn(found, id);
    const inBackup = backup && tracesIn(backup, id);
    const backedUp = inBackup?.head ? inBackup : undefined;
    const latest = backupIsAhead && backedUp ? null : recoverCampaign(id, traces, backedUp, format);
    const recovered = latest ?? (backedUp && recoverCampaign(id, backedUp, undefined, format));
    if (!recovered) {
      tell(campaignOf(traces.records).name ?? namelessCampaign, ['it could not be recovered']);
      continue;
    }
    const { stored, isAsLastPlayed, losses } = recovered;
    const { name } = stored.campaign;
    campaigns.push(stored);
    const since = stepReached(traces, backedUp) - stored.step;
    if (since > 0)
      losses.push(`${plural(since, 'step')} played since the backup could not be recovered`);
    tell(stored.deletedAt ? `${name} (deleted)` : name, losses);
    if (stored.deletedAt) continue;
    if (!latest) report.restored.push(name);
    else if (isAsLastPlayed && rewound <= 0) report.kept.push(name);
  }

  const { library, losses } = recoverLibrary(
    backupIsAhead && backup ? backup : found,
    backup,
    format,
  );
  tell('Library', losses);
  const contents: Contents = { campaigns, library };
  return { contents, commits: Math.max(commits, noted), report };
}
