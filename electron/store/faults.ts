import type { Database } from 'better-sqlite3';

const messages = {
  damaged: 'Part of the saved data is damaged.',
  full: 'The disk is full, so this was not saved. Free some space and try again.',
  disk:
    'The disk could not be read or written, so this was not saved. ' +
    'Check that it is connected and not full, and try again.',
  denied:
    'The folder or a file in it is read-only or may not be opened. Nothing is damaged: ' +
    'check its permissions and try again.',
  locked: 'Another program has locked the saved data. Nothing is damaged: close it and try again.',
};

type Kind = keyof typeof messages;

/** A failure of the disk or the database, in words for the DM. */
export class StoreFault extends Error {
  readonly kind: Kind;

  constructor(kind: Kind, { message = messages[kind], cause }: Partial<Error> = {}) {
    super(message, { cause });
    this.kind = kind;
  }
}

const codes: [RegExp, Kind][] = [
  [/^SQLITE_(CORRUPT|NOTADB)/, 'damaged'],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/, 'full'],
  [/^(SQLITE_IOERR|EIO)/, 'disk'],
  [/^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/, 'denied'],
  [/^(SQLITE_BUSY|EBUSY)/, 'locked'],
];

export function faultKind(error: unknown): Kind | undefined {
  if (error instanceof StoreFault) return error.kind;
  if (!(error instanceof Error)) return undefined;
  // The only JSON that the store parses is its own rows.
  if (error instanceof SyntaxError || error.message === 'malformed JSON') return 'damaged';
  const code = 'code' in error ? String(error.code) : '';
  return codes.find(([pattern]) => pattern.test(code))?.[1];
}

/** Does work on the store, and names the cause if the disk or the database fails it. */
export function explained<T>(work: () => T, onDamage?: () => void): T {
  try {
    return work();
  } catch (cause) {
    const kind = faultKind(cause);
    if (!kind || cause instanceof StoreFault) throw cause;
    if (kind === 'damaged') onDamage?.();
    throw new StoreFault(kind, { cause });
  }
}

/** Makes every statement and transaction of a connection explain its failures. */
export function explainFaults(db: Database, onDamage?: () => void): void {
  const explaining = <Work extends (...args: never[]) => unknown>(work: Work): Work =>
    new Proxy(work, { apply: (...call) => explained(() => Reflect.apply(...call), onDamage) });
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
