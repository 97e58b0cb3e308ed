import type { Recap, RecapLine } from '@shared/ipc/recap';
import type { Block, Part } from '../model';
import { pieces, section, sizesBetween } from './blocks';

const blocksOf = ({ term, text, indented }: RecapLine): Block[] =>
  pieces(text).map((piece, at) => ({
    kind: 'line',
    term: at ? undefined : term,
    text: piece,
    indented,
  }));

export const recapPart = ({ title, subtitle, sections }: Recap): Part => ({
  layout: 'insert',
  title,
  subtitle,
  credits: [],
  columns: 2,
  sizes: sizesBetween(12, 8),
  sections: sections.map(({ heading, lines }) => section(heading, lines.flatMap(blocksOf))),
});
