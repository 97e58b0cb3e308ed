import type { Rules } from '../schema/rules';

export interface Book {
  /** Open5e's key for it. */
  key: string;
  title: string;
  publisher: string;
  licence: string;
  edition: Rules['edition'];
  /** About how many Open5e has. */
  monsters: number;
}

const wizards = { publisher: 'Wizards of the Coast', licence: 'CC BY 4.0' };
const kobold = { publisher: 'Kobold Press', licence: 'OGL 1.0a', edition: '2014' } as const;

/** It comes with the app. */
export const builtInBook: Book = {
  key: 'srd-2014',
  title: 'SRD 5.1',
  ...wizards,
  edition: '2014',
  monsters: 322,
};

/** Written out here, so that the list shows without the internet. An SRD outranks the books after it. */
export const books: readonly Book[] = [
  { key: 'srd-2024', title: 'SRD 5.2', ...wizards, edition: '2024', monsters: 331 },
  builtInBook,
  {
    key: 'a5e-mm',
    title: 'Monstrous Menagerie',
    publisher: 'EN Publishing',
    licence: 'OGL 1.0a',
    edition: '2014',
    monsters: 586,
  },
  { key: 'bfrd', title: 'Black Flag', ...kobold, licence: 'ORC', monsters: 360 },
  { key: 'tob-2023', title: 'Tome of Beasts (2023)', ...kobold, monsters: 408 },
  { key: 'tob', title: 'Tome of Beasts', ...kobold, monsters: 391 },
  { key: 'tob2', title: 'Tome of Beasts 2', ...kobold, monsters: 383 },
  { key: 'tob3', title: 'Tome of Beasts 3', ...kobold, monsters: 397 },
  { key: 'ccdx', title: 'Creature Codex', ...kobold, monsters: 356 },
  {
    key: 'tdcs',
    title: 'Tal’Dorei Campaign Setting',
    publisher: 'Green Ronin',
    licence: 'OGL 1.0a',
    edition: '2014',
    monsters: 4,
  },
];
