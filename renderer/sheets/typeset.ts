import '@fontsource/alegreya/700.css';
import '@fontsource/alegreya-sans/400.css';
import '@fontsource/alegreya-sans/400-italic.css';
import '@fontsource/alegreya-sans/700.css';
import { orientationOf, type Paper, type SheetData } from '@shared/ipc/print';
import { printableOf } from './content/printable';
import { draw, type Size } from './draw';
import { flow } from './flow';
import { measure } from './measure';

/** In millimetres, upright. */
const paperSizes: Record<Paper, [number, number]> = { letter: [215.9, 279.4], a4: [210, 297] };

const faces = [
  '700 1em Alegreya',
  '400 1em "Alegreya Sans"',
  'italic 400 1em "Alegreya Sans"',
  '700 1em "Alegreya Sans"',
];

export interface Typeset extends Size {
  title: string;
  pages: number;
  remove(): void;
}

/** Lays a document out and draws its pages in `host`. The preview and the printer both use this. */
export async function typeset(
  data: SheetData,
  host: HTMLElement,
  mostLeaves = Infinity,
): Promise<Typeset> {
  const { title, parts } = printableOf(data);
  const [short, long] = paperSizes[data.paper];
  const paper =
    orientationOf(data) === 'portrait'
      ? { width: short, height: long }
      : { width: long, height: short };

  // Each alphabet is a file of its own, and nothing can be measured before it has loaded.
  const characters = [...new Set(JSON.stringify(parts))].join('');
  await Promise.all(faces.map((face) => document.fonts.load(face, characters)));

  const leaves = parts
    .values()
    .flatMap((part) => flow(part, measure(part, paper)))
    .take(mostLeaves)
    .toArray();
  const pages = leaves.reduce((sum, { part }) => sum + (part.layout === 'trifold' ? 2 : 1), 0);
  const { remove } = draw(host, leaves, paper);
  return { title, ...paper, pages, remove };
}
