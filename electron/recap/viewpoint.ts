import { conditionEndText } from '@shared/rules/effects/time-left';
import { difficultyOfEncounter } from '@shared/rules/encounter/encounter-outline';
import { nameOf, publicNameOf } from '@shared/rules/names';
import { partyOf, rosterOf } from '@shared/rules/roster';
import { isHealthOpen } from '@shared/rules/secrecy';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import type { Fact } from '@shared/schema/fact';
import type { Wound } from '@shared/schema/injury';
import { capital } from '@shared/words';
import { conditionsOf } from '../players/seen-creature';

/** Everything in which the two versions differ. A recap learns of the campaign through no other. */
export interface Viewpoint {
  label: string;
  /** The fact as this reader knows it, if at all. */
  knows(fact: Fact): Fact | [];
  /** Those whose wounds may be told. */
  cast: Creature[];
  nameOf(creature: Creature): string;
  knowsHealthOf(creature: Creature): boolean;
  conditionsOf(creature: Creature): string[];
  fightTitle(encounterId: string, nth: number, endedAs?: string): string;
  difficulty(encounterId: string): string | undefined;
  howDealt(wound: Wound): string[];
  howHealed(wound: Wound): string[];
}

export const dmViewpoint = (campaign: Campaign): Viewpoint => ({
  label: 'For the DM alone',
  knows: (fact) =>
    fact.kind === 'met' && fact.seenAs !== fact.name
      ? { ...fact, name: `${fact.name} (${fact.seenAs ? `as ${fact.seenAs}` : 'never seen'})` }
      : fact,
  cast: rosterOf(campaign),
  nameOf,
  knowsHealthOf: () => true,
  conditionsOf: ({ conditions, exhaustion, concentration }) => [
    ...conditions
      .filter(({ casting }) => !casting)
      .map((each) => [capital(each.name), conditionEndText(each)].filter(Boolean).join(', ')),
    ...(exhaustion ? [`Exhaustion ${exhaustion}`] : []),
    ...(concentration === null ? [] : [`Concentrating${concentration && ` on ${concentration}`}`]),
  ],
  fightTitle: (id, nth, endedAs) => campaign.encounters[id]?.name ?? endedAs ?? `Fight ${nth}`,
  difficulty: (id) =>
    campaign.encounters[id] && difficultyOfEncounter(campaign, campaign.encounters[id])?.text,
  howDealt: ({ detail, dealtBy }) => [detail, dealtBy && `from ${dealtBy}`],
  howHealed: ({ healed }) => [healed?.how ?? ''],
});

export const playersViewpoint = (campaign: Campaign): Viewpoint => ({
  label: 'For the players',
  knows(fact) {
    if ('seenAs' in fact) return fact.seenAs ? { ...fact, name: fact.seenAs } : [];
    return 'seen' in fact && !fact.seen ? [] : fact;
  },
  cast: partyOf(campaign).filter(({ hidden }) => !hidden),
  nameOf: publicNameOf,
  knowsHealthOf: isHealthOpen,
  conditionsOf,
  fightTitle: (_id, nth) => `Fight ${nth}`,
  difficulty: () => undefined,
  // Who dealt a wound, or treated it, may be someone hidden or disguised. A table's name may
  // say what it really is, so of the detail they get only the latest figures.
  howDealt: ({ detail }) => detail.match(/Severity \d+, Duration \d+/g)?.slice(-1) ?? [],
  howHealed: () => [],
});
