import type { Database, Statement } from 'better-sqlite3';

const prepared = new WeakMap<Database, Map<string, Statement>>();

/** Prepares a statement once per connection. */
export function sql<Row = unknown>(db: Database, source: string): Statement<unknown[], Row> {
  const statements = prepared.get(db) ?? new Map<string, Statement>();
  prepared.set(db, statements);
  if (!statements.has(source)) statements.set(source, db.prepare(source));
  return statements.get(source) as Statement<unknown[], Row>;
}
