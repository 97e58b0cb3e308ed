import { findCondition, influencesOn } from '@shared/rules/effects/influences';
import { nameOf } from '@shared/rules/names';
import { openEncounterOf } from '@shared/rules/roster';
import { isSecret } from '@shared/rules/secrecy';
import { placesToCome } from '@shared/rules/encounter/turn-order';
import type { Condition, Lasting } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { isSrdCondition } from '@shared/tables/conditions';
import type { Draft } from '../core/draft';
import { endEmptySpells } from './concentration';
import { mostRounds } from '@shared/limits';
import { actingIn } from '@shared/rules/encounter/groups';
import { leaveForm } from './forms';

type Countdown = Extract<Condition['ends'], { until: 'countdown' }>;

/** Logs a sentence that names a condition. */
export const tellOfCondition = (
  draft: Draft,
  creature: Creature,
  condition: Pick<Condition, 'name' | 'shown'>,
  words: string,
  detail?: string,
) => draft.tell(creature, 'plain', words, detail, isSecret(condition) ? null : words);

function endingOf(draft: Draft, creature: Creature, name: string): string {
  if (!isSrdCondition(name)) return `: ${name} ends`;
  const lingers = findCondition(influencesOn(creature, draft.rules), name);
  return lingers ? `is still ${name}, though one cause of it ends` : `is no longer ${name}`;
}

export function endConditions(
  draft: Draft,
  { id, conditions }: Creature,
  ends: (condition: Condition) => boolean,
): void {
  if (!conditions.some(ends)) return;
  const creature = draft.creature(id);
  const ended = creature.conditions.filter(ends);
  creature.conditions = creature.conditions.filter((condition) => !ends(condition));
  if (ended.some(({ form }) => form)) leaveForm(draft, creature, ended);
  const told = new Map(ended.filter(({ casting }) => !casting).map((each) => [each.name, each]));
  for (const [name, condition] of told)
    tellOfCondition(draft, creature, condition, endingOf(draft, creature, name));
  endEmptySpells(draft, ended);
}

/** Edits the countdowns that fit, and ends any that has run out. */
function editCountdowns(
  draft: Draft,
  creatureIds: string[],
  fits: (countdown: Countdown) => boolean,
  edit: (countdown: Countdown, bearerId: string) => void,
): void {
  const fitting = ({ ends }: Condition) =>
    ends?.until === 'countdown' && fits(ends) ? [ends] : [];
  for (const id of creatureIds) {
    if (!draft.campaign.creatures[id]?.conditions.some((entry) => fitting(entry).length)) continue;
    const creature = draft.creature(id);
    for (const countdown of creature.conditions.flatMap(fitting)) edit(countdown, id);
    endConditions(draft, creature, ({ ends }) => ends?.until === 'countdown' && ends.left <= 0);
  }
}

/** Those in a fight who have any condition. Found once, however many turns then pass. */
export const bearersIn = ({ campaign }: Draft, fight: Encounter): string[] =>
  fight.order.filter((id) => campaign.creatures[id]?.conditions.length);

/** The start or the end of one creature's turn passes. */
export const passTurnEdge = (
  draft: Draft,
  bearers: string[],
  id: string,
  edge: Countdown['edge'],
) =>
  editCountdowns(
    draft,
    bearers,
    (ends) => ends.whose === id && ends.edge === edge,
    (ends) => ends.left--,
  );

/** Rounds pass for one creature outside a fight. */
export const passRounds = (draft: Draft, id: string, rounds: number) =>
  editCountdowns(
    draft,
    [id],
    () => true,
    (ends) => (ends.left -= rounds),
  );

/** What waited on a leaver's turn now waits on the start of the turn that would have followed it. */
export function handOverCountdowns(draft: Draft, fight: Encounter, leaverId: string): void {
  const bearers = bearersIn(draft, fight);
  if (bearers.length === 0) return;
  const coming = [...placesToCome(draft.campaign, fight), ...fight.order];
  editCountdowns(
    draft,
    bearers,
    ({ whose }) => whose === leaverId,
    (countdown) => {
      const ending = actingIn(fight).includes(leaverId) && countdown.edge === 'end';
      const own = ending ? -1 : coming.indexOf(leaverId);
      const heirId = coming.slice(own + 1).find((id) => id !== leaverId) ?? leaverId;
      // The heir may have turns before that one.
      const sooner = coming.slice(0, own + 1).filter((id) => id === heirId).length;
      Object.assign(countdown, {
        whose: heirId,
        edge: 'start',
        left: Math.min(mostRounds, countdown.left + sooner),
      });
    },
  );
}

/** One who dies, leaves or is incapacitated lets go. */
export function releaseGrapples(draft: Draft, grapplerId: string): void {
  for (const id in draft.campaign.creatures) {
    const held = draft.look(id);
    if (held.conditions.length > 0 && id !== grapplerId)
      endConditions(
        draft,
        held,
        ({ name, sourceId }) => name === 'grappled' && sourceId === grapplerId,
      );
  }
}

/** A countdown brought in from elsewhere runs on its bearer's own turns. */
export function anchorCountdowns(draft: Draft, fight: Encounter, creatureIds: string[]): void {
  editCountdowns(
    draft,
    creatureIds,
    ({ whose }) => !fight.order.includes(whose),
    (countdown, bearerId) => (countdown.whose = bearerId),
  );
}

/** The end of one of its turns counts against what a save may end sooner. */
export function wearOff(draft: Draft, creature: Creature): void {
  if (creature.conditions.length === 0) return;
  for (const { ends } of creature.conditions)
    if (ends?.until === 'save' && ends.rounds) ends.rounds--;
  endConditions(draft, creature, ({ ends }) => ends?.until === 'save' && ends.rounds === 0);
}

export function endOf(draft: Draft, bearer: Creature, lasts: Lasting): Condition['ends'] {
  const open = openEncounterOf(draft.campaign);
  const fight = open?.order.includes(bearer.id) ? open : undefined;
  const activeId = fight?.activeId;
  if (lasts.until === 'save' || lasts.until === 'longRest') return { ...lasts };
  if (lasts.until === 'rounds')
    return { until: 'countdown', whose: activeId ?? bearer.id, edge: 'start', left: lasts.rounds };
  const { whose = bearer.id, edge } = lasts;
  const label = `until the ${edge} of ${nameOf(draft.creature(whose))}’s next turn`;
  // Someone outside the fight has no turn to wait for.
  const counted = fight?.activeId && !fight.order.includes(whose) ? bearer.id : whose;
  // The end of the turn under way is not the end of its next turn.
  const left = edge === 'end' && fight && actingIn(fight).includes(counted) ? 2 : 1;
  return { until: 'countdown', whose: counted, edge, left, label };
}
