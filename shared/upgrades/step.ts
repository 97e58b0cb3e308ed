import type { Campaign } from '../schema/campaign';
import type { Creature } from '../schema/creature';
import type { Encounter } from '../schema/encounter';
import type { LogStep } from '../schema/log';
import type { Question } from '../schema/question';
import type { Location } from '../schema/rules';
import type { StatBlock } from '../schema/stat-block';

/** Takes each model that is stored or exported by itself from one format to the next. */
export interface UpgradeStep {
  statBlock: (old: StatBlock) => StatBlock;
  creature: (old: Creature) => Creature;
  encounter: (old: Encounter) => Encounter;
  question: (old: Question) => Question;
  location: (old: Location) => Location;
  campaign: (old: Campaign) => Campaign;
  logStep: (old: LogStep) => LogStep;
  news: (upgraded: Campaign) => string[];
}

/** What is too broken to upgrade stays as it is, so that validation can name the broken field. */
export function leniently<T>(old: T, upgrade: (old: T) => T): T {
  try {
    return old && typeof old === 'object' && !Array.isArray(old) ? upgrade(old) : old;
  } catch {
    return old;
  }
}

/** Upgrades every entry of a list, or of a record by id. */
export function each<T, All extends T[] | Record<string, T>>(
  all: All & (T[] | Record<string, T>),
  upgrade: (old: T) => T,
): All {
  if (Array.isArray(all)) return all.map((old) => leniently(old, upgrade)) as All;
  return leniently<Record<string, T>>(all, (byId) =>
    Object.fromEntries(Object.entries(byId).map(([id, old]) => [id, leniently(old, upgrade)])),
  ) as All;
}
