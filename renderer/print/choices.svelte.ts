import { screenPages } from '@shared/ipc/print';
import type { Orientation, Paper, PrintOrder, ScreenPage, Sheet } from '@shared/ipc/print';
import { partyOf } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';

/** Kept while the DM visits other screens. All is in unless left out, so newcomers are in too. */
export const choices = $state({
  sheet: 'pamphlet' as Sheet,
  blank: false,
  charactersOut: [] as string[],
  orientation: 'landscape' as Orientation,
  pagesOut: [] as ScreenPage[],
  encounterId: null as string | null,
});

export const pagesOn = ({ rules }: Campaign): ScreenPage[] =>
  screenPages.filter((page) => page !== 'effects' || rules.effectAndDuration);

export function orderOf(campaign: Campaign, paper: Paper): PrintOrder {
  const { sheet, blank, charactersOut, orientation, pagesOut, encounterId } = choices;
  switch (sheet) {
    case 'tracker':
      return { sheet, paper };
    case 'pamphlet': {
      const ids = blank ? [] : partyOf(campaign).map(({ id }) => id);
      return { sheet, paper, characterIds: ids.filter((id) => !charactersOut.includes(id)) };
    }
    case 'dm-screen':
      return {
        sheet,
        paper,
        orientation,
        pages: pagesOn(campaign).filter((page) => !pagesOut.includes(page)),
      };
    case 'encounter': {
      const chosen = encounterId && campaign.encounters[encounterId];
      return { sheet, paper, encounterId: chosen ? chosen.id : campaign.openEncounterId };
    }
  }
}
