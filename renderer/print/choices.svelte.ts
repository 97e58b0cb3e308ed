import { pagesOn } from '@shared/ipc/print';
import type { Orientation, Paper, PrintOrder, ScreenPage, Sheet } from '@shared/ipc/print';
import { partyOf } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';

/** All is in unless left out, so newcomers are in too. The dead are out unless put in. */
class Choices {
  sheet = $state<Sheet>('pamphlet');
  blank = $state(false);
  /** By character id, where the DM has said. */
  ticked = $state<Record<string, boolean>>({});
  orientation = $state<Orientation>('landscape');
  pagesOut = $state<ScreenPage[]>([]);
  /** Null for the open one. */
  encounterId = $state<string | null>(null);
}

const byCampaign: Record<string, Choices> = {};

/** They are kept while the DM visits other screens and other campaigns. */
export const choicesFor = (campaignId: string): Choices =>
  (byCampaign[campaignId] ??= new Choices());

export function orderOf(choices: Choices, campaign: Campaign, paper: Paper): PrintOrder {
  const { sheet, blank, ticked, orientation, pagesOut, encounterId } = choices;
  switch (sheet) {
    case 'tracker':
      return { sheet, paper };
    case 'pamphlet': {
      const chosen = blank ? [] : partyOf(campaign).filter(({ id, dead }) => ticked[id] ?? !dead);
      return { sheet, paper, characterIds: chosen.map(({ id }) => id) };
    }
    case 'dm-screen':
      return {
        sheet,
        paper,
        orientation,
        pages: pagesOn(campaign.rules).filter((page) => !pagesOut.includes(page)),
      };
    case 'encounter': {
      const chosen = encounterId && campaign.encounters[encounterId];
      return { sheet, paper, encounterId: chosen ? chosen.id : campaign.openEncounterId };
    }
  }
}
