import type { Campaign } from '../schema/campaign';
import type { WoundkeeperFile } from '../schema/file';
import type { LogStep } from '../schema/log';
import type { StatBlock } from '../schema/stat-block';
import { toFormat2 } from './format-2';
import { each, leniently } from './step';
import type { UpgradeStep } from './step';

// The one way from an older format to today's, for the database, its backups and exported files.
// Whoever calls these validates what they return.

/** The first takes format 1 to format 2. */
const steps: UpgradeStep[] = [toFormat2];

const stepsFrom = (format: number) => steps.slice(format - 1);

export interface LoggedCampaign {
  campaign: Campaign;
  /** Oldest first. */
  log: LogStep[];
}

/** The news joins the log's last step, so that the upgrade needs no clock. */
function withNews({ campaign, log }: LoggedCampaign, news: string[]): LoggedCampaign {
  if (news.length === 0) return { campaign, log };
  const serial = campaign.serial + 1;
  const notices = news.map((text, n) => ({
    id: `n${serial}.${n + 1}`,
    kind: 'reminder' as const,
    text,
  }));
  const last = log.at(-1) ?? { step: 0, at: 0, clock: campaign.clock, entries: [] };
  const entries = [...last.entries, ...news.map((text) => ({ tone: 'plain' as const, text }))];
  return {
    campaign: { ...campaign, serial, notices: [...campaign.notices, ...notices] },
    log: [...log.slice(0, -1), { ...last, entries }],
  };
}

function campaignAfter({ campaign, log }: LoggedCampaign, step: UpgradeStep): LoggedCampaign {
  const upgraded = { campaign: leniently(campaign, step.campaign), log: each(log, step.logStep) };
  return leniently(upgraded, () => withNews(upgraded, step.news(upgraded.campaign)));
}

function fileAfter(file: WoundkeeperFile, step: UpgradeStep): WoundkeeperFile {
  switch (file.kind) {
    case 'campaign':
      return { ...file, ...campaignAfter(file, step), library: each(file.library, step.statBlock) };
    case 'character':
      return {
        ...file,
        character: leniently(file.character, step.creature),
        questions: each(file.questions, step.question),
        locations: each(file.locations, step.location),
      };
    case 'encounter':
      return {
        ...file,
        encounter: leniently(file.encounter, step.encounter),
        creatures: each(file.creatures, step.creature),
        questions: each(file.questions, step.question),
        locations: each(file.locations, step.location),
      };
    case 'creature':
      return { ...file, stats: leniently(file.stats, step.statBlock) };
    default:
      return file;
  }
}

export const upgradeCampaign = (old: LoggedCampaign, format: number): LoggedCampaign =>
  stepsFrom(format).reduce(campaignAfter, old);

export const upgradeStatBlock = (old: StatBlock, format: number): StatBlock =>
  stepsFrom(format).reduce((stats, step) => leniently(stats, step.statBlock), old);

export const upgradeLogStep = (old: LogStep, format: number): LogStep =>
  stepsFrom(format).reduce((entry, step) => leniently(entry, step.logStep), old);

/** A file whose version is no older format is left as it is. */
export function upgradeFile(old: Record<string, unknown>): Record<string, unknown> {
  const { version } = old;
  if (typeof version !== 'number' || !steps[version - 1]) return old;
  const file = stepsFrom(version).reduce(fileAfter, old as WoundkeeperFile);
  return { ...file, version: steps.length + 1 };
}
