import type { DeletedStatBlock, Listing } from '@shared/ipc/library';
import { isSrd } from '@shared/srd';
import { Refusal } from '@shared/refusal';
import { bookOf } from '@shared/rules/books';
import type { StatBlock } from '@shared/schema/stat-block';
import { database } from '../store/connection';
import { LibraryStore, newEntry } from '../store/library';
import { announceStatBlocks } from './announce';
import { bookListings, bookMonster } from './books/downloaded';
import { listingOf } from './listing';

const store = () => new LibraryStore(database());
const srd = async () => (await import('./bestiary')).bestiary;

const gone = () => new Refusal('That stat block is no longer in the library.');

function refuseBook(id: string): void {
  if (bookOf(id)) throw new Refusal('A book’s monsters cannot be changed. Copy this one instead.');
}

export async function list(): Promise<Listing[]> {
  const [builtIn, downloaded] = await Promise.all([srd(), bookListings()]);
  const monsters = [...builtIn].map(([id, stats]) => ({ id, stats }));
  return [...[...store().outlines(), ...monsters].map(listingOf), ...downloaded];
}

export async function get(id: string): Promise<StatBlock> {
  const stats = isSrd(id)
    ? (await srd()).get(id)
    : bookOf(id)
      ? await bookMonster(id)
      : store().get(id);
  if (!stats) throw gone();
  return stats;
}

export function save(stats: StatBlock, id = newEntry(stats).id): string {
  refuseBook(id);
  store().saveAll([{ id, stats }]);
  announceStatBlocks([listingOf({ id, stats })]);
  return id;
}

export const deleted = (): DeletedStatBlock[] => store().deleted();

export function markDeleted(id: string, isDeleted: boolean): void {
  refuseBook(id);
  const stats = store().markDeleted(id, isDeleted);
  if (!stats) throw gone();
  if (isDeleted) announceStatBlocks([], [id]);
  else announceStatBlocks([listingOf({ id, stats })]);
}
