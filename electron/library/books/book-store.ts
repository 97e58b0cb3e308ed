import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '@shared/refusal';
import { databaseFile } from '../../store/database';
import { saveFile } from '../../store/save-file';
import { decodeBook } from './book-file';
import type { StoredBook } from './book-file';

type Held = { book?: StoredBook; damaged?: true };

/** The downloaded books, a file each. They stay out of the database, and so out of its backups. */
export class BookStore {
  readonly #dataFolder: string;
  readonly #folder: string;
  readonly #held = new Map<string, Promise<Held>>();

  constructor(dataFolder: string) {
    this.#dataFolder = dataFolder;
    this.#folder = join(dataFolder, 'books');
  }

  #fileOf(key: string): string {
    return join(this.#folder, `${key}.jsonl.gz`);
  }

  /** A book is read when first wanted, and then kept. */
  get(key: string): Promise<Held> {
    const held =
      this.#held.get(key) ??
      readFile(this.#fileOf(key))
        .then(decodeBook)
        .then(
          (book): Held => ({ book }),
          ({ code }): Held => (code === 'ENOENT' || code === 'ENOTDIR' ? {} : { damaged: true }),
        );
    this.#held.set(key, held);
    return held;
  }

  /** Replaces a book whole, or not at all. */
  async save(key: string, bytes: Buffer): Promise<void> {
    await mkdir(this.#folder, { recursive: true }).catch(() => {
      throw new Refusal(`The folder “${this.#folder}” could not be made.`);
    });
    await saveFile(this.#fileOf(key), bytes, databaseFile(this.#dataFolder));
    this.#held.delete(key);
  }

  /** Returns the bytes, with which `save` undoes this. */
  async remove(key: string): Promise<Buffer | undefined> {
    const file = this.#fileOf(key);
    const bytes = await readFile(file).catch(() => undefined);
    await rm(file, { force: true }).catch(() => {
      throw new Refusal(`“${file}” could not be removed. Another program may have it open.`);
    });
    this.#held.delete(key);
    return bytes;
  }
}
