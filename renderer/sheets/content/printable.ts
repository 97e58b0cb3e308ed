import type { SheetData } from '@shared/ipc/print';
import { credits } from '@shared/tables/credits';
import { trackerStrips } from '../boxes';
import type { Block, Part, Printable } from '../model';
import { screenParts } from './dm-screen';
import { encounterPart } from './encounter';
import { pamphletPart } from './pamphlet';
import { recapPart } from './recap';

const tracker: Part = {
  layout: 'strips',
  title: 'Injury tracker',
  subtitle: '',
  credits: [credits.effectAndDuration],
  columns: 1,
  sizes: [9],
  sections: [{ blocks: Array<Block>(trackerStrips).fill({ kind: 'strip' }), resume: [] }],
};

export function printableOf(data: SheetData): Printable {
  const titled = (name: string) => `${name} · ${data.campaign ?? 'Woundkeeper'}`;
  switch (data.sheet) {
    case 'tracker':
      return { title: titled('Injury tracker'), parts: [tracker] };
    case 'pamphlet':
      return {
        title: titled('Injury pamphlet'),
        parts: data.copies.map(({ rules, patient }) => pamphletPart(rules, patient, data.campaign)),
      };
    case 'recap':
      return { title: data.recap.title, parts: [recapPart(data.recap)] };
    case 'dm-screen':
      return {
        title: titled('DM screen'),
        parts: screenParts(data),
      };
    case 'encounter':
      return {
        title: titled(data.name ?? 'Encounter'),
        parts: [encounterPart(data)],
      };
  }
}
