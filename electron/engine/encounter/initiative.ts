import { Refusal } from '@shared/refusal';
import { initiativeTest } from '@shared/rules/combat/d20';
import { rowsOf } from '@shared/rules/encounter/groups';
import { nameOf } from '@shared/rules/names';
import { isCharacter } from '@shared/rules/roster';
import type { Creature, Seat } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { within } from '@shared/within';
import { rollD20 } from '../core/d20';
import type { Commands } from '../core/handlers';
import { openEncounter, seatOf } from './open-encounter';
import type { Draft } from '../core/draft';

export const lairInitiative = 20;

/** A lair loses its ties, and a seat with no initiative goes last. */
function rankOf(draft: Draft, encounter: Encounter, id: string): number {
  const creature = draft.campaign.creatures[id];
  const initiative = creature?.seats[encounter.id]?.initiative ?? -10_000;
  return creature?.lair ? initiative - 0.001 : initiative;
}

/** The sort is stable, so ties keep the order that the DM gave them. */
export function sortOrder(draft: Draft, encounter: Encounter): void {
  const ranks = new Map(encounter.order.map((id) => [id, rankOf(draft, encounter, id)]));
  encounter.order = encounter.order.toSorted((a, b) => (ranks.get(b) ?? 0) - (ranks.get(a) ?? 0));
}

/** Rolls for those of `ids` who have no initiative, or reads a real die. A group shares one roll. */
export function rollMissingInitiative(
  draft: Draft,
  encounter: Encounter,
  ids: string[],
  die?: number,
): void {
  const groups = new Map<string, number>();
  const seats = ids.map((id): [Creature, Seat] => {
    const creature = draft.creature(id);
    return [creature, seatOf(creature, encounter)];
  });
  for (const [, { group, initiative }] of seats)
    if (group && initiative !== null) groups.set(group, initiative);
  for (const [creature, seat] of seats) {
    seat.initiative ??= creature.lair ? lairInitiative : (groups.get(seat.group ?? '') ?? null);
    if (seat.initiative !== null) continue;
    const test = { ...initiativeTest(creature, draft.rules, seat.surprised), autoFail: false };
    const { total: rolled, text } = rollD20(draft, test, { die });
    const total = within(rolled, -999, 999);
    seat.initiative = total;
    if (seat.group) groups.set(seat.group, total);
    draft.tell(creature, 'plain', `rolls ${total} for initiative`, text);
  }
}

export const initiativeCommands = {
  rollInitiative(draft, { monstersOnly }) {
    const encounter = openEncounter(draft);
    if (encounter.status !== 'prepared') throw new Refusal('This fight has already begun.');
    const creatures = encounter.order.map((id) => draft.creature(id));
    const rolling = creatures.filter((creature) => !(monstersOnly && isCharacter(creature)));
    const seats = rolling.filter(({ lair }) => !lair).map((each) => seatOf(each, encounter));
    // With none missing, the DM wants them all rolled again.
    if (seats.every(({ initiative }) => initiative !== null))
      for (const seat of seats) seat.initiative = null;
    rollMissingInitiative(
      draft,
      encounter,
      rolling.map(({ id }) => id),
    );
    sortOrder(draft, encounter);
    return 'rolling initiative';
  },

  enterInitiativeDie(draft, { creatureId, die }) {
    const encounter = openEncounter(draft);
    const creature = draft.creature(creatureId);
    if (seatOf(creature, encounter).initiative !== null)
      throw new Refusal(`${nameOf(creature)} already has an initiative.`);
    rollMissingInitiative(draft, encounter, [creatureId], die);
    return `${nameOf(creature)}’s initiative`;
  },

  setInitiative(draft, { creatureId, initiative }) {
    const encounter = openEncounter(draft);
    const creature = draft.creature(creatureId);
    const seat = seatOf(creature, encounter);
    const begun = encounter.status !== 'prepared';
    if (begun && initiative === null) throw new Refusal('Initiative must be a number.');
    seat.initiative = initiative;
    for (const id of seat.group ? encounter.order : [])
      if (draft.campaign.creatures[id]?.seats[encounter.id]?.group === seat.group)
        seatOf(draft.creature(id), encounter).initiative = initiative;
    // Before the fight, rows stay put while the DM types down the list.
    if (begun) sortOrder(draft, encounter);
    return `${nameOf(creature)}’s initiative`;
  },

  moveInOrder(draft, { creatureId, to }) {
    const encounter = openEncounter(draft);
    const creature = draft.creature(creatureId);
    const seat = seatOf(creature, encounter);
    const rows = rowsOf(draft.campaign, encounter);
    const passed = encounter.order[Math.min(to, encounter.order.length - 1)] ?? creatureId;
    const moving = rows.find((row) => row.includes(creatureId)) ?? [];
    const index = rows.findIndex((row) => row.includes(passed));
    // It takes the count of the last one that it passed, so that the order and the numbers agree.
    const count = draft.campaign.creatures[passed]?.seats[encounter.id]?.initiative;
    if (typeof count === 'number' && seat.initiative !== null && count !== seat.initiative) {
      const group = seat.folded ? draft.newId('g') : undefined;
      for (const id of moving)
        Object.assign(seatOf(draft.creature(id), encounter), { initiative: count, group });
    }
    encounter.order = rows
      .filter((row) => row !== moving)
      .toSpliced(index, 0, moving)
      .flat();
    return `moving ${nameOf(creature)}`;
  },
} satisfies Partial<Commands>;
