import type { DeletedStatBlock, Listing } from '@shared/ipc/library';
import { isSrd } from '@shared/srd';
import { Refusal } from '@shared/refusal';
import { raisedCr } from '@shared/rules/challenge';
import type { StatBlock } from '@shared/schema/stat-block';
import { send } from '../shell/ipc';
import { database } from '../store/connection';
import { LibraryStore, newEntry, pack, type Entry, type Packed } from '../store/library';

const store = () => new LibraryStore(database());
const srd = async () => (await import('./bestiary')).bestiary;

function listingOf({ id, stats }: Entry): Listing {
  const { name, kind, type, source, maxHp, ac } = stats;
  return { id, name, kind, cr: raisedCr(stats), type, source, maxHp, ac };
}

function refuseSrd(id: string): void {
  if (isSrd(id)) throw new Refusal('SRD monsters cannot be changed. Copy this one instead.');
}

/** Saves all of them or none. */
export function saveAll(entries: Packed[]): void {
  store().savePacked(entries);
  send('dm', 'library.changed', { saved: entries.map(listingOf), removed: [] });
}

export async function list(): Promise<Listing[]> {
  const monsters = [...(await srd())].map(([id, stats]) => ({ id, stats }));
  return [...store().outlines(), ...monsters].map(listingOf);
}

export async function get(id: string): Promise<StatBlock> {
  const stats = isSrd(id) ? (await srd()).get(id) : store().get(id);
  if (!stats) throw new Refusal('That stat block is no longer in the library.');
  return stats;
}

export function save(stats: StatBlock, id = newEntry(stats).id): string {
  refuseSrd(id);
  saveAll([pack({ id, stats })]);
  return id;
}

export const deleted = (): DeletedStatBlock[] => store().deleted();

export function markDeleted(id: string, isDeleted: boolean): void {
  refuseSrd(id);
  const stats = store().markDeleted(id, isDeleted);
  if (!stats) throw new Refusal('That stat block is no longer in the library.');
  const saved = isDeleted ? [] : [listingOf({ id, stats })];
  send('dm', 'library.changed', { saved, removed: isDeleted ? [id] : [] });
}

export function removeAll(ids: string[]): void {
  store().removeAll(ids);
  send('dm', 'library.changed', { saved: [], removed: ids });
}
