import { nameOf } from '@shared/rules/names';
import type { Campaign, Notice } from '@shared/schema/campaign';

export interface NoticeLine {
  /** Its first notice's text, or what its offers say before each names its target. */
  text: string;
  notices: (Notice & { targetId: string | undefined })[];
}

function targetOf({ offer }: Notice): string | undefined {
  if (offer?.type === 'hit') return offer.targets[0]?.id;
  return offer && 'targetIds' in offer ? offer.targetIds[0] : undefined;
}

/** The latest first. One offer to each member of a group shares a line. */
export function noticeLines({ notices, creatures }: Campaign): NoticeLine[] {
  const read = notices.map((notice) => {
    const targetId = targetOf(notice);
    const target = creatures[targetId ?? ''];
    const name = target && nameOf(target);
    const lead = name && notice.text.endsWith(name) ? notice.text.slice(0, -name.length) : null;
    return { ...notice, targetId, lead };
  });
  const alike = Map.groupBy(read, ({ id, creatureId, lead }) => (lead ? creatureId + lead : id));
  return [...alike.values()].toReversed().map((each) => ({
    text: (each.length > 1 ? each[0]?.lead : each[0]?.text) ?? '',
    notices: each,
  }));
}
