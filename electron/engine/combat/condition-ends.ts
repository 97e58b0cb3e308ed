import { findCondition, influencesOn } from '@shared/rules/effects/influences';
import { isSecret } from '@shared/rules/secrecy';
import { mostRounds } from '@shared/schema/condition';
import type { Condition } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { isSrdCondition } from '@shared/tables/conditions';
import type { Draft } from '../core/draft';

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
  const ended = new Map(creature.conditions.filter(ends).map((each) => [each.name, each]));
  creature.conditions = creature.conditions.filter((condition) => !ends(condition));
  for (const [name, condition] of ended)
    tellOfCondition(draft, creature, condition, endingOf(draft, creature, name));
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

/** What waited on a leaver's turn now waits on the start of the next one, at the same place. */
export function handOverCountdowns(draft: Draft, fight: Encounter, from: string, to: string): void {
  editCountdowns(
    draft,
    bearersIn(draft, fight),
    ({ whose }) => whose === from,
    (countdown) => {
      // The next turn starts at once, a round before the leaver's own would have.
      if (fight.activeId === from && countdown.edge === 'start')
        countdown.left = Math.min(mostRounds, countdown.left + 1);
      countdown.whose = to;
      countdown.edge = 'start';
    },
  );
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
  for (const { ends } of creature.conditions)
    if (ends?.until === 'save' && ends.rounds) ends.rounds--;
  endConditions(draft, creature, ({ ends }) => ends?.until === 'save' && ends.rounds === 0);
}
