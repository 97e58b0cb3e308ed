import type { Recap } from '@shared/ipc/recap';
import type { Part } from '../model';
import { lineBlocks, section, sizesBetween } from './blocks';

export const recapPart = ({ title, subtitle, sections }: Recap): Part => ({
  layout: 'insert',
  title,
  subtitle,
  credits: [],
  columns: 2,
  sizes: sizesBetween(12, 8),
  sections: sections.map(({ heading, lines }) =>
    section(
      heading,
      lines.flatMap((line) => lineBlocks(line, line.indented)),
    ),
  ),
});
