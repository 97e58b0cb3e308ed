import { publicKindOf } from '@shared/rules/names';
import { combatantsOf, isCharacter, isRecurring } from '@shared/rules/roster';
import { isInSight } from '@shared/rules/secrecy';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import type { Draft } from '../core/draft';

function numberOn(draft: Draft, field: 'copy' | 'publicCopy', alike: Creature[]): void {
  let last = alike.reduce((most, creature) => Math.max(most, creature[field] ?? 0), 0);
  for (const { id, [field]: number } of alike) if (!number) draft.creature(id)[field] = ++last;
}

const monstersOf = (draft: Draft, encounter: Encounter): Creature[] =>
  combatantsOf(draft.campaign, encounter).filter((creature) => !isRecurring(creature));

/** Numbers monsters that share a name. A number, once given, stays. */
export function numberCopies(draft: Draft, encounter: Encounter): void {
  for (const alike of Map.groupBy(monstersOf(draft, encounter), ({ stats }) => stats.name).values())
    if (alike.length > 1) numberOn(draft, 'copy', alike);
}

/** Numbers creatures for the players, in the order that they came into sight. An NPC in disguise blends in. */
export function introduceCopies(draft: Draft, encounter: Encounter): void {
  if (encounter.status !== 'running') return;
  const known = combatantsOf(draft.campaign, encounter)
    .filter((creature) => !isCharacter(creature))
    .filter((creature) => isInSight(creature, encounter) || creature.publicCopy !== null)
    .sort((a, b) => (b.publicCopy ?? -1) - (a.publicCopy ?? -1) || (a.copy ?? 0) - (b.copy ?? 0));
  for (const alike of Map.groupBy(known, publicKindOf).values()) {
    const [first] = alike;
    if (alike.length > 1) numberOn(draft, 'publicCopy', alike);
    // 0: known, but alone of its kind, so it goes by no number.
    else if (first?.publicCopy === null) draft.creature(first.id).publicCopy = 0;
  }
}
