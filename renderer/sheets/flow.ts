import type { Block, Leaf, Part, Section } from './model';

/** How a part measures at one type size. */
export interface Measures {
  size: number;
  /** The height of each column of one sheet, in reading order. */
  rooms: number[];
  heightOf(block: Block): number;
}

/** From the best looking to the most compact. */
const manners = ['planned', 'whole', 'packed'] as const;
type Manner = (typeof manners)[number];

/** The points of type size that each manner is worth giving up to avoid. */
const cost: Record<Manner, number> = { planned: 0, whole: 1.25, packed: 1.75 };

const total = (blocks: Block[], { heightOf }: Measures) =>
  blocks.reduce((sum, block) => sum + heightOf(block), 0);

const roomOf = (index: number, { rooms }: Measures) => rooms[index % rooms.length] ?? 0;

function runsOf({ blocks }: Section): Block[][] {
  const runs: Block[][] = [];
  for (const block of blocks) {
    const last = runs.at(-1);
    if (last?.at(-1)?.keep) last.push(block);
    else runs.push([block]);
  }
  return runs;
}

/** Pours sections into columns. No column grows past `limit` unless one run alone does. */
function pour(sections: Section[], measures: Measures, manner: Manner, limit = Infinity) {
  let column: Block[] = [];
  const columns = [column];
  const shortest = Math.min(...measures.rooms);
  const fits = (blocks: Block[]) =>
    total([...column, ...blocks], measures) <=
    Math.min(limit, roomOf(columns.length - 1, measures));
  const turn = () => column.length > 0 && columns.push((column = []));

  for (const section of sections) {
    const { blocks, resume, fresh, splittable } = section;
    const couldStayWhole =
      !splittable && manner !== 'packed' && total(blocks, measures) <= shortest;
    if (fresh && manner === 'planned') turn();
    const loosened = (run: Block[]) =>
      total([...resume, ...run], measures) <= shortest ? [run] : run.map((block) => [block]);
    const runs = couldStayWhole ? [blocks] : runsOf(section).flatMap(loosened);
    for (const [index, run] of runs.entries()) {
      if (!fits(run) && turn() && index > 0) column.push(...resume);
      column.push(...run);
    }
  }
  return columns;
}

/** The same sheets with their columns as even as they can be. */
function balanced(part: Part, measures: Measures, manner: Manner, sheets: number): Block[][] {
  let [low, high] = [0, Math.max(...measures.rooms)];
  while (high - low > 1) {
    const limit = (low + high) / 2;
    if (pour(part.sections, measures, manner, limit).length > sheets * part.columns) low = limit;
    else high = limit;
  }
  return pour(part.sections, measures, manner, high);
}

function filled(column: Block[], room: number, { filler }: Part, measures: Measures): Block[] {
  if (!filler) return column;
  const left = room - total([...column, ...filler.head], measures);
  const count = Math.floor(left / measures.heightOf(filler.row));
  if (count < filler.least) return column;
  return [...column, ...filler.head, ...Array<Block>(count).fill(filler.row)];
}

/** Lays a part out on the fewest sheets, and of those ways takes the most readable. */
export function flow(part: Part, sizes: Measures[]): Leaf[] {
  const ways = sizes.flatMap((measures) =>
    manners.map((manner) => {
      const columns = pour(part.sections, measures, manner);
      const sheets = Math.ceil(columns.length / part.columns);
      return { measures, manner, columns, sheets, worth: measures.size - cost[manner] };
    }),
  );
  const best = ways.reduce((a, b) => ((b.sheets - a.sheets || a.worth - b.worth) < 0 ? b : a));
  const { measures, manner, sheets } = best;
  const columns = part.filler ? best.columns : balanced(part, measures, manner, sheets);

  return Array.from({ length: sheets }, (_, sheet) => ({
    part,
    size: measures.size,
    continued: sheet > 0,
    columns: measures.rooms.map((room, index) =>
      filled(columns[sheet * part.columns + index] ?? [], room, part, measures),
    ),
  }));
}
