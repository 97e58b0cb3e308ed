import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { orientations, papers, screenPages } from '@shared/ipc/print';
import type { PrintOrder } from '@shared/ipc/print';
import { Refusal } from '@shared/refusal';
import { partyOf } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import { pdfOf } from '../print/print-window';
import { savePdf } from '../print/save-pdf';
import { sheetData } from '../print/sheet-data';
import { settings } from '../shell/settings';

const sheets = ['tracker', 'pamphlet', 'dm-screen', 'encounter'] as const;

const parse = (args: string[]) =>
  parseArgs({
    args,
    allowPositionals: true,
    options: {
      out: { type: 'string' },
      paper: { type: 'string' },
      campaign: { type: 'string' },
      character: { type: 'string', multiple: true },
      blank: { type: 'boolean' },
      orientation: { type: 'string' },
      pages: { type: 'string' },
      encounter: { type: 'string' },
    },
  });
type Options = ReturnType<typeof parse>['values'];

const sheetOf = {
  character: 'pamphlet',
  blank: 'pamphlet',
  orientation: 'dm-screen',
  pages: 'dm-screen',
  encounter: 'encounter',
};

/** The choice with that name: as written if there is one, or else in any case. */
function pick<T>(
  what: string,
  wanted: string,
  choices: readonly T[],
  nameOf: (one: T) => string = String,
): T {
  const found =
    choices.find((one) => nameOf(one) === wanted) ??
    choices.find((one) => nameOf(one).toLowerCase() === wanted.trim().toLowerCase());
  if (found !== undefined) return found;
  const offer =
    choices.length > 0 ? ` Choose from: ${choices.map((one) => nameOf(one)).join(', ')}.` : '';
  throw new Refusal(`There is no ${what} named “${wanted}”.${offer}`);
}

function orderFor(
  sheet: PrintOrder['sheet'],
  options: Options,
  campaign: Campaign | null,
): PrintOrder {
  const paper = pick('paper', options.paper ?? settings().paper, papers);
  switch (sheet) {
    case 'tracker':
      return { sheet, paper };
    case 'pamphlet': {
      const party = campaign ? partyOf(campaign) : [];
      const named = options.character?.map((name) =>
        pick('character', name, party, ({ stats }) => stats.name),
      );
      const chosen = named ?? (options.blank ? [] : party.filter(({ dead }) => !dead));
      return { sheet, paper, characterIds: chosen.map(({ id }) => id) };
    }
    case 'dm-screen': {
      const orientation = pick('orientation', options.orientation ?? 'landscape', orientations);
      const pages = options.pages?.split(',').map((page) => pick('page', page, screenPages));
      return { sheet, paper, orientation, pages: pages ?? [...screenPages] };
    }
    case 'encounter': {
      const encounters = Object.values(campaign?.encounters ?? {});
      const named =
        options.encounter && pick('encounter', options.encounter, encounters, ({ name }) => name);
      return { sheet, paper, encounterId: named ? named.id : (campaign?.openEncounterId ?? null) };
    }
  }
}

export async function run(args: string[]): Promise<void> {
  const { values: options, positionals } = parse(args);
  const [name, ...more] = positionals;
  if (!name || more.length > 0) throw new Refusal(`Name one sheet: ${sheets.join(', ')}.`);
  const sheet = pick('sheet', name, sheets);
  if (!options.out) throw new Refusal('Say where to save the PDF with --out FILE.');
  for (const [option, its] of Object.entries(sheetOf))
    if (option in options && its !== sheet) throw new Refusal(`--${option} is only for ${its}.`);

  // A blank sheet needs no store.
  const campaign =
    options.campaign === undefined
      ? null
      : await (await import('./campaign-named')).campaignNamed(options.campaign);
  const path = resolve(options.out);
  await savePdf(path, await pdfOf(sheetData(orderFor(sheet, options, campaign), campaign)));
  console.log(`Saved ${path}`);
}
