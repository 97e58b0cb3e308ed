import { existsSync, readFileSync } from 'node:fs';
import { walFile } from './files';

// Reads rows straight from a database's pages (sqlite.org/fileformat.html). SQLite itself stops at
// the first bad page, and one bad page at the top of a table hides all the sound ones under it.

export type Cell = (string | number | null)[];

const pageSize = 4096;
const [walHeader, frameHeader] = [32, 24];
const [indexBranch, indexLeaf, tableLeaf] = [2, 10, 13];

type Pages = Map<number, Buffer>;

/** Lays the log's frames over the pages, up to its last commit, and steps over a damaged one. */
function applyLog(pages: Pages, wal: Buffer): void {
  const frames: Buffer[] = [];
  const size = frameHeader + pageSize;
  for (let at = walHeader; at + size <= wal.length; at += size)
    frames.push(wal.subarray(at, at + size));
  // Frames left over from before the log last began again have another salt.
  const salted = (salt: Buffer) => frames.filter((frame) => salt.equals(frame.subarray(8, 16)));
  const byHeader = salted(wal.subarray(16, 24));
  const live = byHeader.length ? byHeader : salted(wal.subarray(walHeader + 8, walHeader + 16));
  const end = live.findLastIndex((frame) => frame.readUInt32BE(4) > 0) + 1;
  for (const frame of live.slice(0, end))
    pages.set(frame.readUInt32BE(0), frame.subarray(frameHeader));
}

/** Free pages may still hold rows that were deleted. */
function dropFreePages(pages: Pages): void {
  const header = pages.get(1);
  if (header?.toString('latin1', 0, 6) !== 'SQLite') return;
  for (let trunk = header.readUInt32BE(32); ;) {
    const page = pages.get(trunk);
    // A trunk begins with a page number, whereas a page of rows begins with its kind.
    if (page?.[0] !== 0) return;
    pages.delete(trunk);
    trunk = page.readUInt32BE(0);
    const count = Math.min(page.readUInt32BE(4), pageSize / 4 - 2);
    for (let n = 0; n < count; n++) pages.delete(page.readUInt32BE(8 + 4 * n));
  }
}

class Reader {
  readonly bytes: Buffer;
  at: number;

  constructor(bytes: Buffer, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  varint(): number {
    for (let value = 0; ;) {
      const byte = this.bytes.readUInt8(this.at++);
      value = value * 128 + (byte & 127);
      if (byte < 128) return value;
    }
  }

  take(length: number): Buffer {
    if (this.at + length > this.bytes.length) throw new RangeError('Past the end');
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** We store only nulls, text and whole numbers of up to eight bytes. */
  value(type: number): Cell[number] {
    if (type === 0) return null;
    if (type <= 5) return this.take(type === 5 ? 6 : type).readIntBE(0, type === 5 ? 6 : type);
    if (type === 6) return Number(this.take(8).readBigInt64BE());
    if (type === 8 || type === 9) return type - 8;
    if (type < 13 || type % 2 === 0) throw new RangeError('Not ours');
    return this.take((type - 13) / 2).toString();
  }
}

function valuesOf(payload: Buffer): Cell {
  const header = new Reader(payload);
  const body = new Reader(payload, header.varint());
  const values: Cell = [];
  for (const end = body.at; header.at < end;) values.push(body.value(header.varint()));
  return values;
}

/** A long row keeps its start in the cell, and the rest in a chain of other pages. */
function payloadOf(pages: Pages, cell: Reader, size: number): Buffer {
  if (size <= pageSize - 35) return cell.take(size);
  if (size > pages.size * pageSize) throw new RangeError('Too long');
  const least = Math.floor(((pageSize - 12) * 32) / 255) - 23;
  const spill = least + ((size - least) % (pageSize - 4));
  const local = spill <= pageSize - 35 ? spill : least;
  const parts = [cell.take(local)];
  let next = cell.take(4).readUInt32BE();
  for (let left = size - local; left > 0; left -= pageSize - 4) {
    const page = pages.get(next);
    if (!page) throw new RangeError('No such page');
    parts.push(page.subarray(4));
    next = page.readUInt32BE();
  }
  return Buffer.concat(parts, size);
}

export interface Cells {
  /** The rows of all tables. Each table's are in the order that they were added. */
  rows: Cell[];
  /** The entries of all indexes. Each ends in its row's number. */
  entries: Cell[];
}

/** Whatever can be decoded. It is for the caller to judge which of it is sound. */
export function cellsIn(image: Buffer, wal: Buffer = Buffer.alloc(0)): Cells {
  const pages: Pages = new Map();
  for (let at = 0; at + pageSize <= image.length; at += pageSize)
    pages.set(at / pageSize + 1, image.subarray(at, at + pageSize));
  applyLog(pages, wal);
  dropFreePages(pages);
  const rows: [rowid: number, Cell][] = [];
  const entries: Cell[] = [];
  for (const page of pages.values()) {
    const [kind = 0] = page;
    if (![indexBranch, indexLeaf, tableLeaf].includes(kind)) continue;
    const [pointers, skip] = kind === indexBranch ? [12, 4] : [8, 0];
    for (let n = 0; n < Math.min(page.readUInt16BE(3), pageSize / 4); n++)
      try {
        const cell = new Reader(page, page.readUInt16BE(pointers + 2 * n) + skip);
        const size = cell.varint();
        if (kind === tableLeaf) rows.push([cell.varint(), valuesOf(payloadOf(pages, cell, size))]);
        else entries.push(valuesOf(cell.take(size)));
      } catch {
        // This cell is damaged, and its neighbours may not be.
      }
  }
  return { rows: rows.sort(([a], [b]) => a - b).map(([, row]) => row), entries };
}

export function cellsInFile(file: string): Cells {
  const bytesOf = (path: string) => (existsSync(path) ? readFileSync(path) : Buffer.alloc(0));
  return cellsIn(bytesOf(file), bytesOf(walFile(file)));
}
