import { draw, type Size } from './draw';
import type { Measures } from './flow';
import type { Block, Part } from './model';

/** Pixels left free in each column, for rounding that differs between screen and paper. */
const slack = 2;

/**
 * A block's height at each type size, or the heights of a sheet's columns. Pamphlets share most of
 * their blocks, and little changes between two visits.
 */
const known = new Map<string, number[]>();
const mostKnown = 5000;

/** A row's digits are all one width, so a thousand numbered goblins are measured as a few. */
const shapeOf = (block: Block) =>
  JSON.stringify(block, (key, value) =>
    block.kind === 'row' && key === 'text' ? value.replace(/\d/g, '0') : value,
  );

/** Sets blocks in one overfull column, out of sight, and reads their heights. */
function readHeights(part: Part, paper: Size, blocks: Block[]) {
  const columns = Array.from({ length: part.columns }, (_, index) => (index ? [] : blocks));
  const host = document.body.parentElement!.appendChild(document.createElement('div'));
  host.style.cssText = 'position: fixed; top: 0; left: 0; visibility: hidden';
  const { root, remove } = draw(
    host,
    [{ part, size: part.sizes[0]!, columns, continued: true }],
    paper,
  );
  const frames = columns.map((_, index) =>
    root.querySelector<HTMLElement>(`[data-column="${index}"]`)!,
  );
  const first = frames[0]!;
  const height = (element: Element) => element.getBoundingClientRect().height;
  const rooms = frames.map((frame) => height(frame) - slack);
  const bySize = part.sizes.map((size) => {
    first.style.fontSize = `${size}pt`;
    return [...first.children].map(height);
  });
  remove();
  host.remove();
  return { rooms, heights: blocks.map((_, at) => bySize.map((heights) => heights[at]!)) };
}

/** How a part measures at each of its type sizes. Its fonts must have loaded. */
export function measure(part: Part, paper: Size): Measures[] {
  const { sections, filler, layout, columns, sizes, title, subtitle, credits } = part;
  const setting = JSON.stringify([paper, devicePixelRatio, layout, columns, sizes]);
  const sheetKey = setting + JSON.stringify([title, subtitle, credits]);
  const keys = new Map(
    [
      ...sections.flatMap((section) => [...section.blocks, ...section.resume]),
      ...(filler ? [...filler.head, filler.row] : []),
    ].map((block) => [block, setting + shapeOf(block)]),
  );

  if (known.size > mostKnown) known.clear();
  const unknown = new Map(
    [...keys].flatMap(([block, key]) => (known.has(key) ? [] : [[key, block] as const])),
  );
  if (unknown.size > 0 || !known.has(sheetKey)) {
    const { rooms, heights } = readHeights(part, paper, [...unknown.values()]);
    known.set(sheetKey, rooms);
    for (const [at, key] of [...unknown.keys()].entries()) known.set(key, heights[at]!);
  }

  const rooms = known.get(sheetKey)!;
  const heights = new Map([...keys].map(([block, key]) => [block, known.get(key)!]));
  return sizes.map((size, at) => ({
    size,
    rooms,
    heightOf: (block) => heights.get(block)?.[at] ?? 0,
  }));
}
