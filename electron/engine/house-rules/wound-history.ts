import { Refusal } from '@shared/refusal';
import { placeName } from '@shared/rules/injuries/injury-effects';
import { isRecurring, runningFightOf } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import type { Wound } from '@shared/schema/injury';
import type { Rules } from '@shared/schema/rules';
import { sides } from '@shared/vocabulary';
import type { Commands } from '../core/handlers';
import { asLine } from '../core/limits';
import type { Draft } from '../core/draft';

export function recordWound(
  draft: Draft,
  creature: Creature,
  wound: Pick<Wound, 'id' | 'name' | 'detail' | 'dealtBy'>,
): void {
  if (creature.lair) throw new Refusal('A lair cannot be injured.');
  if (!isRecurring(creature)) return;
  draft.put('history', {
    ...wound,
    creatureId: creature.id,
    encounter: runningFightOf(draft.campaign)?.name ?? '',
    dealtAt: draft.campaign.clock,
    healed: null,
    scar: '',
  });
}

/** Does nothing for a monster's injury, which has no history. */
export function amendWound(draft: Draft, id: string, changes: Partial<Wound>): void {
  const wound = draft.campaign.history[id];
  if (wound) draft.put('history', { ...wound, ...changes });
}

/** A location's new name reaches the wounds that were dealt there. */
export function renameWounds(draft: Draft, before: Rules, rules: Rules): void {
  const names = new Map<string, string>();
  for (const { id: locationId, name } of rules.locations)
    if (before.locations.some((old) => old.id === locationId && old.name !== name))
      for (const place of [{ locationId }, ...sides.map((side) => ({ locationId, side }))])
        names.set(placeName(place, before), placeName(place, rules));
  if (names.size === 0) return;
  for (const { id, name } of Object.values(draft.campaign.history))
    if (names.has(name)) amendWound(draft, id, { name: names.get(name) });
}

/** Takes an injury of any system off a creature, and records how it went. */
export function closeWound(draft: Draft, creature: Creature, id: string, how: string): void {
  creature.injuries = creature.injuries.filter((injury) => injury.id !== id);
  creature.tableInjuries = creature.tableInjuries.filter((injury) => injury.id !== id);
  amendWound(draft, id, { healed: { at: draft.campaign.clock, how: asLine(how) } });
}

export const historyCommands = {
  noteScar(draft, { woundId, scar }) {
    if (!draft.campaign.history[woundId]) throw new Refusal('That wound is not in the history.');
    amendWound(draft, woundId, { scar });
    return 'a scar note';
  },
} satisfies Partial<Commands>;
