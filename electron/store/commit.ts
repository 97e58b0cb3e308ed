import type { Database } from 'better-sqlite3';
import { addToTotal, readTotal } from './rows';

/** The total that counts every commit since the database was made. */
export const commitsTotal = 'commits';

const confirmations = new WeakMap<Database, (commits: number) => void>();

/** `confirm` follows each commit, and throws if that must not be acknowledged. */
export const confirmCommits = (db: Database, confirm: (commits: number) => void): void =>
  void confirmations.set(db, confirm);

export const commitsIn = (db: Database): number => readTotal(db, commitsTotal);

/** The one way to write: all of the work or none. Within another commit, it joins that one. */
export function commit<T>(db: Database, work: () => T): T {
  if (db.inTransaction) return work();
  const [result, commits] = db.transaction(
    () => [work(), addToTotal(db, commitsTotal, 1)] as const,
  )();
  confirmations.get(db)?.(commits);
  return result;
}
