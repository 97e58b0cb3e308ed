import type { Database } from 'better-sqlite3';
import { Failure } from '@shared/refusal';

const messages = {
  damaged: 'Part of the saved data is damaged.',
  full: 'The disk is full, so this was not saved. Free some space and try again.',
  disk:
    'The disk could not be read or written, so this was not saved. ' +
    'Check that it is connected and not full, and try again.',
  moved:
    'The data folder was moved or replaced just then, so this was not saved. ' +
    'Check that it is in its place, and try again.',
  denied:
    'The data folder or a file in it is read-only or may not be opened. Nothing is damaged: ' +
    'check its permissions and try again.',
  locked: 'Another program has locked the saved data. Nothing is damaged: close it and try again.',
};

type Kind = keyof typeof messages;

/** A failure of the disk or the database, in words for the DM. */
export class StoreFault extends Failure {
  readonly kind: Kind;

  constructor(kind: Kind, { message = messages[kind], cause }: Partial<Error> = {}) {
    super(message, { cause });
    this.kind = kind;
  }
}

const codes: [RegExp, Kind][] = [
  [/^SQLITE_(CORRUPT|NOTADB|CONSTRAINT_(?!TRIGGER))/, 'damaged'],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/, 'full'],
  [/^(SQLITE_IOERR|EIO|ENODEV|ENXIO|ESTALE)/, 'disk'],
  [/^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/, 'denied'],
  [/^(SQLITE_BUSY|EBUSY)/, 'locked'],
];

/** What SQLite says when the damage lies in JSON, in its header or in its list of tables. */
const damageWords =
  /^(malformed JSON|unsupported file format|no such (table|column)|table \w+ has \d+ columns)/;

export function faultKind(error: unknown): Kind | undefined {
  if (error instanceof StoreFault) return error.kind;
  if (!(error instanceof Error)) return undefined;
  // The only JSON that the store parses is its own rows.
  if (error instanceof SyntaxError || damageWords.test(error.message)) return 'damaged';
  const code = 'code' in error ? String(error.code) : '';
  return codes.find(([pattern]) => pattern.test(code))?.[1];
}

type FaultWatcher = (fault: StoreFault) => void;

/** Does work on the store, and names the cause if the disk or the database fails it. */
export function explained<T>(work: () => T, onFault?: FaultWatcher): T {
  try {
    return work();
  } catch (cause) {
    const kind = faultKind(cause);
    if (!kind || cause instanceof StoreFault) throw cause;
    const fault = new StoreFault(kind, { cause });
    onFault?.(fault);
    throw fault;
  }
}

/** Undefined if the work ran into damage. Locked, unreadable and newer are not damage, and throw. */
export function unlessDamaged<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (faultKind(error) === 'damaged') return undefined;
    throw error;
  }
}

const watchers = new WeakMap<Database, FaultWatcher | undefined>();

/** The fault to throw for damage that our own checks find. The connection's watcher hears of it. */
export function damageIn(db: Database): StoreFault {
  const fault = new StoreFault('damaged');
  watchers.get(db)?.(fault);
  return fault;
}

/** Makes every statement and transaction of a connection explain its failures. */
export function explainFaults(db: Database, onFault?: FaultWatcher): void {
  watchers.set(db, onFault);
  const explaining = <Work extends (...args: never[]) => unknown>(work: Work): Work =>
    new Proxy(work, { apply: (...call) => explained(() => Reflect.apply(...call), onFault) });
  const prepare = explaining(db.prepare.bind(db));
  const transaction = db.transaction.bind(db);
  db.transaction = (work) => explaining(transaction(work));
  db.prepare = ((source: string) => {
    const statement = prepare(source);
    const { run, get, all } = statement;
    return Object.assign(statement, {
      run: explaining(run),
      get: explaining(get),
      all: explaining(all),
    });
  }) as Database['prepare'];
}
