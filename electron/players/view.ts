import type { PlayersView } from '@shared/ipc/player';
import { foldOf } from '@shared/rules/encounter/groups';
import { publicKindOf, publicNameOf, withName } from '@shared/rules/names';
import { combatantsOf, partyOf, runningFightOf } from '@shared/rules/roster';
import { isInSight } from '@shared/rules/secrecy';
import { seenTurn } from '@shared/rules/encounter/seen-turn';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { facesAmong } from './faces';
import { seenCreature } from './seen-creature';

const shownAnnouncements = 2;

/** The latest line about each one in sight, for as long as it holds. */
function announcementsOf(campaign: Campaign, inSight: Creature[]): string[] {
  if (!campaign.rules.announce) return [];
  return campaign.announcements
    .toReversed()
    .filter(({ creatureId }, at, all) => all.findIndex((a) => a.creatureId === creatureId) === at)
    .flatMap(({ creatureId, line }) => {
      const creature = inSight.find(({ id }) => id === creatureId);
      const holds = creature?.shown?.stale === false && !creature.concealing;
      return holds ? [withName(line, publicNameOf(creature))] : [];
    })
    .slice(0, shownAnnouncements);
}

/** The running fight in its order, or else the party. */
export function inSightOf(campaign: Campaign): Creature[] {
  const fight = runningFightOf(campaign);
  const present = fight
    ? combatantsOf(campaign, fight)
    : partyOf(campaign).filter(({ benched }) => !benched);
  return present.filter((each) => (fight ? isInSight(each, fight) : !each.hidden));
}

/** The first position in each one's group. An alias stands apart, and one alone is no group. */
function groupsAmong(inSight: Creature[], fight: Encounter): Map<number, { group: number }> {
  const rows = Map.groupBy(inSight.entries(), ([place, each]) =>
    foldOf(each, fight) ? `${foldOf(each, fight)} ${publicKindOf(each)}` : place,
  );
  return new Map(
    [...rows.values()].flatMap((row) =>
      row.length > 1 ? row.map(([place]) => [place, { group: row[0]![0] }] as const) : [],
    ),
  );
}

/** An allowlist: each field is copied by name, so that a new one is secret until added here. */
export function playersView(campaign: Campaign | undefined): PlayersView {
  if (!campaign) return { fight: null, creatures: [], announcements: [] };
  const fight = runningFightOf(campaign);
  const inSight = inSightOf(campaign);
  const faceOf = facesAmong(campaign, inSight);
  const groups = fight && groupsAmong(inSight, fight);
  return {
    fight: fight ? seenTurn(campaign, fight, inSight) : null,
    creatures: inSight.map((each, place) => ({
      ...seenCreature(each, campaign.rules, faceOf(each)),
      ...groups?.get(place),
    })),
    announcements: announcementsOf(campaign, inSight),
  };
}
