import { isRecurring } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';

const byId = <T extends { id: string }>(records: T[]) =>
  Object.fromEntries(records.map((record) => [record.id, record]));

/** Ids such as `c12.1` are made from the serial, so it must not fall behind any of them. */
const lastSerialIn = (campaign: Campaign) =>
  [...JSON.stringify(campaign).matchAll(/"[a-z](\d+)\.\d+"/g)].reduce(
    (last, [, serial]) => Math.max(last, Number(serial)),
    campaign.serial,
  );

/**
 * Records from two moments may disagree on who is in a fight. Whoever both sides do not place there
 * leaves it, and what was waiting on a record that is out of date is dropped.
 */
export function fitTogether(campaign: Campaign, outOfDate: Set<string>): Campaign {
  const all = Object.values(campaign.encounters);
  const running = all.filter(({ status }) => status === 'running').map(({ id }) => id);
  const wasOpen = all.find(({ id }) => id === campaign.openEncounterId)?.id;
  const openEncounterId = running.find((id) => id === wasOpen) ?? running.at(-1) ?? wasOpen ?? null;

  const encounters = byId(
    all.map((encounter): Encounter => {
      const seatOf = (id: string) => campaign.creatures[id]?.seats[encounter.id];
      const order = encounter.order.filter(seatOf);
      const rounds = order.flatMap((id) => [
        seatOf(id)?.lastRound ?? 0,
        seatOf(id)?.joinedRound ?? 0,
      ]);
      const { activeId, status } = encounter;
      return {
        ...encounter,
        order,
        round: Math.max(encounter.round, ...rounds),
        activeId: activeId && (order.includes(activeId) ? activeId : (order[0] ?? null)),
        status: status === 'running' && encounter.id !== openEncounterId ? 'paused' : status,
      };
    }),
  );
  const creatures = byId(
    Object.values(campaign.creatures).flatMap((creature): Creature[] => {
      const seats = Object.entries(creature.seats).filter(([id]) =>
        encounters[id]?.order.includes(creature.id),
      );
      const stays = seats.length > 0 || isRecurring(creature);
      return stays ? [{ ...creature, seats: Object.fromEntries(seats) }] : [];
    }),
  );
  const pastFights = Object.values(campaign.pastFights)
    .filter(({ id }) => encounters[id]?.status === 'ended')
    .map((past) => ({
      ...past,
      monsters: past.monsters.filter(({ statsId }) => campaign.pastStatBlocks[statsId]),
    }));
  const isCurrent = (about: object) =>
    !('creatureId' in about) ||
    (Object.hasOwn(creatures, `${about.creatureId}`) && !outOfDate.has(`${about.creatureId}`));
  return {
    ...campaign,
    serial: lastSerialIn(campaign),
    creatures,
    encounters,
    pastFights: byId(pastFights),
    openEncounterId,
    questions: outOfDate.has('questions') ? [] : campaign.questions.filter(isCurrent),
    notices: campaign.notices.filter(isCurrent),
    announcements: campaign.announcements.filter(isCurrent),
    results: [],
  };
}
