import type { PrintedInjury } from '@shared/ipc/print';

export interface Cell {
  text: string;
  /** Smaller, beneath the text. */
  note?: string;
}

/** A piece of a sheet that is never split between columns. */
export type Block = {
  /** It stays with the block after it. */
  keep?: boolean;
} & (
  | { kind: 'heading' | 'subheading' | 'aside'; text: string }
  | { kind: 'line'; term?: string; text: string; ticked?: boolean; indented?: boolean }
  | { kind: 'pair'; term: string; text: string; head?: boolean }
  | { kind: 'tier'; tier: number | null; text: string; or: boolean }
  | { kind: 'face'; face: string; text: string }
  | { kind: 'nameplate'; name: string | null; subtitle: string; picture?: string | undefined }
  | { kind: 'figures'; figures: { label: string; value: string }[] }
  | { kind: 'injury'; injury: PrintedInjury | null }
  | { kind: 'row'; columns: string; cells: Cell[]; head?: boolean; marked?: boolean }
  | { kind: 'rounds'; past: number }
  | { kind: 'injuryHead' | 'strip' | 'writingLine' }
);

/** Blocks that read best in one column. */
export interface Section {
  blocks: Block[];
  /** Repeated at the top of each further column that it runs into. */
  resume: Block[];
  /** It starts a column when there is room for that. */
  fresh?: boolean;
  /** It starts where it falls, and runs on if it must. */
  splittable?: boolean;
}

/** Content that starts on a new sheet of paper and takes as many as it needs. */
export interface Part {
  layout: 'trifold' | 'insert' | 'strips';
  title: string;
  subtitle: string;
  credits: string[];
  /** On one sheet of paper. A trifold has six. */
  columns: number;
  /** Type sizes in points, best first. */
  sizes: number[];
  sections: Section[];
  /** The title and credits of one sheet, where they depend on what falls on it. */
  headOf?: (blocks: Block[]) => Pick<Part, 'title' | 'credits'>;
  /** Space left at the foot of a column becomes room to write. */
  filler?: { head: Block[]; row: Block; least: number };
}

export interface Printable {
  title: string;
  parts: Part[];
}

/** One sheet of paper, laid out. */
export interface Leaf {
  part: Part;
  size: number;
  /** In reading order. */
  columns: Block[][];
  continued: boolean;
}
