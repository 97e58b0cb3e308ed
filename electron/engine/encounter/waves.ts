import { Refusal } from '@shared/refusal';
import { actingIn, rowOf, rowsOf } from '@shared/rules/encounter/groups';
import { nameOf } from '@shared/rules/names';
import { isCharacter } from '@shared/rules/roster';
import type { Arrival, Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { listed } from '@shared/words';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';
import { namesOf } from '../core/labels';
import { introduceCopies } from './copies';
import { openEncounter, seatOf } from './open-encounter';

export function requireCanWait(encounter: Encounter, creature: Creature, arrives: Arrival): void {
  if (isCharacter(creature)) throw new Refusal('A character cannot be part of a wave.');
  if (actingIn(encounter).includes(creature.id))
    throw new Refusal(`It is ${nameOf(creature)}’s turn. Pass it first.`);
  if (arrives !== 'word' && arrives <= encounter.round)
    throw new Refusal(`Round ${arrives} has already begun.`);
}

function arrive(draft: Draft, fight: Encounter, creatures: Creature[], joinedRound: number): void {
  for (const creature of creatures) {
    const seat = seatOf(creature, fight);
    delete seat.waiting;
    // Before the fight, it is simply there from the start.
    if (fight.status === 'prepared') delete seat.arrives;
    else {
      Object.assign(seat, { joinedRound, beganHidden: creature.hidden });
      draft.tell(creature, 'plain', 'arrives');
    }
  }
  introduceCopies(draft, fight);
}

/** A round has begun, and those who come with it have their turn in it. */
export function bringInWaves(draft: Draft, fight: Encounter): void {
  const due = fight.order
    .filter((id) => {
      const { waiting, arrives = 'word' } = draft.campaign.creatures[id]?.seats[fight.id] ?? {};
      return waiting && arrives !== 'word' && arrives <= fight.round;
    })
    .map((id) => draft.creature(id));
  const [first] = due;
  if (!first) return;
  arrive(draft, fight, due, fight.round - 1);
  const kinds = [...Map.groupBy(due, ({ stats }) => stats.name)].map(([name, alike]) =>
    alike.length > 1 ? `${alike.length} × ${name}` : name,
  );
  draft.notify('reminder', first, `Arriving in round ${fight.round}: ${listed(kinds)}.`);
}

export const waveCommands = {
  setArrival(draft, { creatureIds, arrives }) {
    const encounter = openEncounter(draft);
    const named = creatureIds.map((id) => draft.creature(id));
    // A row comes as one, so those who part from theirs are unfolded.
    const parting = named.filter(
      ({ id }) => !rowOf(draft.campaign, encounter, id).every((each) => creatureIds.includes(each)),
    );
    for (const creature of parting) delete seatOf(creature, encounter).folded;
    encounter.order = rowsOf(draft.campaign, encounter).flat();
    if (arrives === null) {
      const waiting = named.filter((creature) => seatOf(creature, encounter).waiting);
      arrive(draft, encounter, waiting, encounter.round);
      return `bringing in ${namesOf(draft, creatureIds)}`;
    }
    for (const creature of named) {
      requireCanWait(encounter, creature, arrives);
      Object.assign(seatOf(creature, encounter), { arrives, waiting: true });
    }
    return `holding back ${namesOf(draft, creatureIds)}`;
  },
} satisfies Partial<Commands>;
