import '@fontsource/alegreya/700.css';
import '@fontsource/alegreya-sans/400.css';
import '@fontsource/alegreya-sans/400-italic.css';
import '@fontsource/alegreya-sans/700.css';
import { flushSync, mount, unmount } from 'svelte';
import type { Paper, SheetData } from '@shared/ipc/print';
import { printableOf } from './content/printable';
import { flow, type Measures } from './flow';
import type { Leaf, Part } from './model';
import Leaves from './parts/Leaves.svelte';
import blockStyles from './blocks.css?inline';
import pageStyles from './pages.css?inline';

/** In millimetres, upright. */
const paperSizes: Record<Paper, [number, number]> = { letter: [215.9, 279.4], a4: [210, 297] };

const faces = [
  '700 1em Alegreya',
  '400 1em "Alegreya Sans"',
  'italic 400 1em "Alegreya Sans"',
  '700 1em "Alegreya Sans"',
];

/** Pixels left free in each column, for rounding that differs between screen and paper. */
const slack = 2;

const styles = new CSSStyleSheet();
styles.replaceSync(pageStyles + blockStyles);

interface Size {
  width: number;
  height: number;
}

/** Draws into a shadow root, so that no style of the surrounding page reaches the paper. */
function draw(host: HTMLElement, leaves: Leaf[], size: Size) {
  const target = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  target.adoptedStyleSheets = [styles];
  const component = mount(Leaves, { target, props: { leaves, ...size } });
  flushSync();
  return { root: target, remove: () => void unmount(component) };
}

/** Sets all of a part's blocks in one overfull column, out of sight, and reads their heights. */
function measure(part: Part, paper: Size): Measures[] {
  const { sections, filler } = part;
  const blocks = [
    ...new Set([
      ...sections.flatMap((section) => [...section.blocks, ...section.resume]),
      ...(filler ? [...filler.head, filler.row] : []),
    ]),
  ];
  const columns = Array.from({ length: part.columns }, (_, index) => (index ? [] : blocks));
  const host = document.body.parentElement!.appendChild(document.createElement('div'));
  host.style.cssText = 'position: fixed; top: 0; left: 0; visibility: hidden';
  const { root, remove } = draw(host, [{ part, size: 0, columns, continued: true }], paper);
  const frames = columns.map((_, index) =>
    root.querySelector<HTMLElement>(`[data-column="${index}"]`)!,
  );
  const first = frames[0]!;
  const height = (element: Element) => element.getBoundingClientRect().height;

  const measures = part.sizes.map((size) => {
    first.style.fontSize = `${size}pt`;
    const heights = new Map([...first.children].map((child, at) => [blocks[at], height(child)]));
    const rooms = frames.map((frame) => height(frame) - slack);
    return { size, rooms, heightOf: (block) => heights.get(block) ?? 0 } satisfies Measures;
  });
  remove();
  host.remove();
  return measures;
}

export interface Typeset extends Size {
  title: string;
  pages: number;
  remove(): void;
}

/** Lays a document out and draws its pages in `host`. The preview and the printer both use this. */
export async function typeset(data: SheetData, host: HTMLElement): Promise<Typeset> {
  const { title, orientation, parts } = printableOf(data);
  const [short, long] = paperSizes[data.paper];
  const paper =
    orientation === 'portrait' ? { width: short, height: long } : { width: long, height: short };

  // Each alphabet is a file of its own, and nothing can be measured before it has loaded.
  const characters = [...new Set(JSON.stringify(parts))].join('');
  await Promise.all(faces.map((face) => document.fonts.load(face, characters)));

  const leaves = parts.flatMap((part) => flow(part, measure(part, paper)));
  const pages = leaves.reduce((sum, { part }) => sum + (part.layout === 'trifold' ? 2 : 1), 0);
  const { remove } = draw(host, leaves, paper);
  return { title, ...paper, pages, remove };
}
