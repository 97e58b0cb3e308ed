import * as v from 'valibot';
import { applyPatches } from '@shared/patch';
import { nameOf } from '@shared/rules/names';
import { Campaign } from '@shared/schema/campaign';
import { upgradeCampaign } from '@shared/upgrades/upgrade';
import { listed, plural } from '@shared/words';
import { newCampaign } from '../../engine/campaign/campaign';
import { hasShape } from '../../store/contents';
import { campaignOf, collections, recordAt, recordKeysOf } from '../../store/records';
import type { RecordKey } from '../../store/records';
import { inOrderMade } from '../../transfer/import/record-order';
import { checkCampaign } from '../../transfer/import/references';
import { fitTogether } from './fit-together';
import { replay } from './replay';
import type { Traces } from './traces';

export const namelessCampaign = 'A campaign whose name is lost';

const pathOf = ([field, id]: RecordKey) => (id ? [field, id] : [field]);
const keyText = (key: RecordKey) => key.join(' ');

const withRecords = (base: Campaign, source: Campaign, keys: RecordKey[]) =>
  applyPatches(
    base,
    keys.map((key) => ({ path: pathOf(key), value: recordAt(source, key) })),
  );

const upgraded = (campaign: Campaign, format: number) =>
  upgradeCampaign({ campaign, log: [] }, format).campaign;

/** A new campaign without the rows that came with later formats: an upgrade makes those. */
function blankIn(format: number): Campaign {
  const blank = newCampaign(namelessCampaign);
  const isLater = (key: RecordKey) =>
    recordAt(upgraded(applyPatches(blank, [{ path: pathOf(key) }]), format), key) !== undefined;
  const later = recordKeysOf(blank).filter(isLater);
  return applyPatches(
    blank,
    later.map((key) => ({ path: pathOf(key) })),
  );
}

/** The keys of the records that are whole, and neither fragments nor strays. */
function soundKeys(partial: Campaign, format: number): RecordKey[] {
  const isRetired = (field: string) =>
    !(field in upgraded({ ...newCampaign(namelessCampaign), [field]: null }, format));
  const keys = recordKeysOf(partial).filter(
    ([field]) => field in Campaign.entries || isRetired(field),
  );
  const whole = upgraded(withRecords(newCampaign(namelessCampaign), partial, keys), format);
  const faults = (v.safeParse(Campaign, whole).issues ?? [])
    .filter(({ kind }) => kind === 'schema')
    .map(({ path = [] }) => path.map(({ key }) => key));
  return keys.filter(([field, id]) => !faults.some(([a, b]) => a === field && (!id || b === id)));
}

function isPlayable(campaign: Campaign, format: number): boolean {
  try {
    const today = upgraded(campaign, format);
    checkCampaign(today, []);
    return hasShape(Campaign, today);
  } catch {
    return false;
  }
}

const fieldNames: Record<string, string> = {
  name: 'its name',
  rules: 'its house rules',
  clock: 'its clock',
  questions: 'the questions that were waiting',
};

const kindNames: Record<string, string> = {
  creatures: 'creature',
  encounters: 'encounter',
  history: 'wound record',
  pastFights: 'past fight’s monster list',
  portraits: 'portrait',
  pastStatBlocks: 'past monster’s stat block',
};

/** Names records by whichever of the campaigns has them, and counts those that none has. */
function named(keys: RecordKey[], sources: Campaign[]): string {
  const nameIn = ({ creatures, encounters }: Campaign, [field, id]: RecordKey) => {
    if (field === 'creatures') return creatures[id]?.stats?.name && nameOf(creatures[id]);
    return field === 'encounters' ? encounters[id]?.name : fieldNames[field];
  };
  const nameFor = (key: RecordKey) => sources.map((each) => nameIn(each, key)).find(Boolean);
  const nameless = Map.groupBy(
    keys.filter((key) => !nameFor(key)),
    ([field]) => kindNames[field] ?? 'other detail',
  );
  return listed([
    ...keys.flatMap((key) => nameFor(key) || []),
    ...[...nameless].map(([kind, { length }]) => plural(length, kind)),
  ]);
}

export interface RecoveredState {
  campaign: Campaign;
  /** Empty if it is just as last played. */
  losses: string[];
}

/**
 * A campaign's present state, in the format that it was stored in: every record that reads, and the
 * others made again from the backup and the undo steps. Null if no playable campaign comes of it.
 */
export function recoverState(
  found: Traces,
  backup: Traces | undefined,
  { step, format }: { step: number; format: number },
): RecoveredState | null {
  const read = campaignOf(found.records);
  const matchesTotal = (campaign: Campaign) =>
    found.addsUp(
      'records',
      recordKeysOf(campaign).map((key) => [...key, JSON.stringify(recordAt(campaign, key))]),
    );
  const addsUp = matchesTotal(read);
  if (addsUp) return { campaign: read, losses: [] };

  const readKeys = soundKeys(read, format);
  const isRead = new Set(readKeys.map(keyText));
  const replayed = replay(found, backup, step);
  const replayedKeys = soundKeys(replayed.campaign, format);
  const isReplayed = new Set(replayedKeys.map(keyText));

  // The index tells a lost record from one that the DM has deleted, if it is whole itself.
  const isListed = new Set(found.listedRecords.map(keyText));
  const indexIsWhole = readKeys.length > 0 && readKeys.every((key) => isListed.has(keyText(key)));
  const isExact = Boolean(backup) && replayed.unbroken;
  const wanted = indexIsWhole && !isExact ? found.listedRecords : replayedKeys;
  const missing = wanted.filter((key) => !isRead.has(keyText(key)));
  const remade = missing.filter((key) => isReplayed.has(keyText(key)));
  const gone = missing.filter((key) => !isReplayed.has(keyText(key)));

  const whole = withRecords(withRecords(campaignOf([]), read, readKeys), replayed.campaign, remade);
  // Checksummed steps are the better witness, since a record may be sound but out of date.
  const campaign = inOrderMade(isExact && addsUp === false ? replayed.campaign : whole);
  const blank = blankIn(format);
  // The total can prove that a lost record had not changed since the backup, or since the start.
  if (matchesTotal({ ...blank, ...campaign }))
    return { campaign: { ...blank, ...campaign }, losses: [] };
  const outOfDate = replayed.unbroken ? [] : remade;
  const isAccountedFor = isExact || addsUp === undefined || missing.length > 0;
  const doubts = isAccountedFor ? [] : ['part of it may be missing or out of date'];
  if (gone.length + outOfDate.length === 0 && isPlayable(campaign, format))
    return { campaign, losses: doubts };

  if (!readKeys.some(([field]) => collections.includes(field)) && !replayed.unbroken) return null;
  const reset = recordKeysOf(blank).filter((key) => recordAt(campaign, key) === undefined);
  const stale = new Set(outOfDate.map(([field, id]) => id || field));
  const fitted = fitTogether({ ...blank, ...campaign }, stale);
  if (!isPlayable(fitted, format)) return null;
  const isKept = (key: RecordKey) => recordAt(fitted, key) !== undefined;
  const dropped = recordKeysOf(campaign).filter((key) => !isKept(key));
  const lost = new Map([...gone, ...reset, ...dropped].map((key) => [keyText(key), key]));
  const older = outOfDate.filter(isKept);
  const sources = [campaign, replayed.campaign];
  const losses = [
    ...(older.length ? [`${named(older, sources)} may lack changes made since the backup`] : []),
    ...(lost.size ? [`${named([...lost.values()], sources)} could not be recovered`] : []),
  ];
  return {
    campaign: fitted,
    losses: losses.length ? losses : ['a fight may have lost a combatant'],
  };
}
