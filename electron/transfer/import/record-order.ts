import type { Campaign } from '@shared/schema/campaign';

const numbering = new Intl.Collator('en', { numeric: true });

/** The letter says only what it is, and one history holds wounds of both systems. */
const numberOf = (id: string) => id.replace(/^[a-z]+/, '');

const byId = <T>(records: Record<string, T>): Record<string, T> =>
  Object.fromEntries(
    Object.entries(records).sort(([a], [b]) => numbering.compare(numberOf(a), numberOf(b))),
  );

/** Lists follow the order of these keys, which JSON does not keep. Ids say which came first. */
export const inOrderMade = (campaign: Campaign): Campaign => ({
  ...campaign,
  creatures: byId(campaign.creatures),
  encounters: byId(campaign.encounters),
  history: byId(campaign.history),
  pastFights: byId(campaign.pastFights),
  pastStatBlocks: byId(campaign.pastStatBlocks),
  portraits: byId(campaign.portraits),
});
