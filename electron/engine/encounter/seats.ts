import { Refusal } from '@shared/refusal';
import { xpOf } from '@shared/rules/challenge';
import { actingIn } from '@shared/rules/encounter/groups';
import { isBeaten } from '@shared/rules/injuries/levels';
import { letterAt } from '@shared/rules/encounter/letters';
import { nameOf } from '@shared/rules/names';
import { givesXp, isRecurring } from '@shared/rules/roster';
import type { Creature, Seat } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';
import { namesOf } from '../core/labels';
import { withoutUndefined } from '../core/without-undefined';
import { endConcentration, endEmptySpells } from '../effects/concentration';
import { anchorCountdowns, handOverCountdowns, releaseGrapples } from '../effects/condition-ends';
import { introduceCopies, numberCopies } from './copies';
import { rollMissingInitiative, sortOrder } from './initiative';
import { openEncounter, seatOf } from './open-encounter';
import { setActing, startNextTurn } from './turns';
import { requireCanWait } from './waves';

/** An NPC brings neither its number nor its spent legendary actions from an earlier fight. */
export function enterFight(creature: Creature, fight: Encounter): void {
  creature.publicCopy = null;
  creature.spent.legendaryActions = 0;
  seatOf(creature, fight).beganHidden = creature.hidden;
}

/** Puts creatures into an encounter. In a fight under way, no turn starts or ends. */
export function seat(
  draft: Draft,
  encounter: Encounter,
  creatures: Creature[],
  given: Partial<Seat> = {},
): void {
  const joining = creatures.filter(({ seats }) => !seats[encounter.id]);
  const ids = joining.map(({ id }) => id);
  const { arrives } = given;
  if (arrives) for (const creature of joining) requireCanWait(encounter, creature, arrives);
  for (const creature of joining)
    creature.seats[encounter.id] = {
      initiative: null,
      surprised: false,
      ...withoutUndefined(given),
      ...(arrives && { waiting: true }),
      letter: letterAt(encounter.lettersUsed++),
      reactionUsed: false,
      joinedRound: encounter.round,
      lastRound: 0,
    };
  encounter.order = [...encounter.order, ...ids];
  numberCopies(draft, encounter);
  if (encounter.status === 'prepared') return;
  for (const creature of joining) enterFight(creature, encounter);
  introduceCopies(draft, encounter);
  for (const creature of arrives ? [] : joining) draft.tell(creature, 'plain', 'joins the fight');
  rollMissingInitiative(draft, encounter, ids);
  sortOrder(draft, encounter);
  anchorCountdowns(draft, encounter, ids);
}

export function countIfDefeated(
  { rules }: Draft,
  encounter: Encounter,
  creature: Creature,
  yielded = false,
): void {
  if (!givesXp(creature) || !(yielded || isBeaten(creature, rules))) return;
  const entry = { name: nameOf(creature), xp: xpOf(creature.stats) };
  encounter.defeated = [...encounter.defeated, entry];
}

/** Takes a creature out of the campaign, and with it whatever depended on its being there. */
export function discard(draft: Draft, creature: Creature): void {
  const { campaign } = draft;
  const others = ({ creatureId }: { creatureId?: string }) => creatureId !== creature.id;
  endConcentration(draft, creature);
  campaign.notices = campaign.notices.filter(others);
  campaign.announcements = campaign.announcements.filter(others);
  draft.remove('creatures', creature.id);
  endEmptySpells(draft, creature.conditions);
}

/** A monster exists only in its encounter, so it goes altogether. */
export function vacate(draft: Draft, encounter: Encounter, id: string): void {
  const creature = draft.creature(id);
  Reflect.deleteProperty(creature.seats, encounter.id);
  releaseGrapples(draft, id);
  if (!isRecurring(creature)) discard(draft, creature);
}

/** Takes creatures out of an encounter. If the active one goes, the next turn starts, or waits out a pause. */
export function unseat(draft: Draft, encounter: Encounter, ids: string[], defeated = false): void {
  const underWay = encounter.status === 'running' || encounter.status === 'paused';
  const acting = new Set(actingIn(encounter));
  // Those who are acting go last, so that the turn cannot pass to another who is leaving.
  for (const id of ids.toSorted((a, b) => Number(acting.has(a)) - Number(acting.has(b)))) {
    const creature = draft.creature(id);
    seatOf(creature, encounter);
    const index = encounter.order.indexOf(id);
    if (underWay) {
      handOverCountdowns(draft, encounter, id);
      countIfDefeated(draft, encounter, creature, defeated);
      draft.tell(creature, 'plain', 'leaves the fight');
    }
    encounter.order = encounter.order.toSpliced(index, 1);
    vacate(draft, encounter, id);
    if (!acting.has(id)) continue;
    setActing(
      draft,
      encounter,
      actingIn(encounter).filter((other) => other !== id),
    );
    if (encounter.status === 'running' && !encounter.activeId)
      startNextTurn(draft, encounter, index);
  }
}

export const seatCommands = {
  join(draft, { creatureIds, arrives }) {
    const creatures = creatureIds.map((id) => draft.creature(id));
    if (!creatures.every(isRecurring))
      throw new Refusal(
        'Only characters and NPCs move between encounters. Mark it as an NPC first.',
      );
    seat(draft, openEncounter(draft), creatures, { arrives });
    return `bringing in ${namesOf(draft, creatureIds)}`;
  },

  leave(draft, { creatureIds, defeated }) {
    const names = namesOf(draft, creatureIds);
    unseat(draft, openEncounter(draft), creatureIds, defeated);
    return `removing ${names}`;
  },

  editSeat(draft, { creatureId, surprised, reactionUsed }) {
    const creature = draft.creature(creatureId);
    const changes = withoutUndefined({ surprised, reactionUsed });
    Object.assign(seatOf(creature, openEncounter(draft)), changes);
    return `${nameOf(creature)}’s ${surprised === undefined ? 'reaction' : 'surprise'}`;
  },
} satisfies Partial<Commands>;
