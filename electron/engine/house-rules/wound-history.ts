import { Refusal } from '@shared/refusal';
import { isRecurring, runningFightOf } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import type { Wound } from '@shared/schema/injury';
import type { Commands } from '../core/handlers';
import { asLine } from '../core/limits';
import type { Scene } from '../core/draft';

export function recordWound(
  scene: Scene,
  creature: Creature,
  wound: Pick<Wound, 'id' | 'name' | 'detail' | 'dealtBy'>,
): void {
  if (creature.lair) throw new Refusal('A lair cannot be injured.');
  if (!isRecurring(creature)) return;
  scene.put('history', {
    ...wound,
    creatureId: creature.id,
    encounter: runningFightOf(scene.campaign)?.name ?? '',
    dealtAt: scene.campaign.clock,
    healed: null,
    scar: '',
  });
}

/** Does nothing for a monster's injury, which has no history. */
export function amendWound(scene: Scene, id: string, changes: Partial<Wound>): void {
  const wound = scene.campaign.history[id];
  if (wound) scene.put('history', { ...wound, ...changes });
}

/** Takes an injury of either system off a creature, and records how it went. */
export function closeWound(scene: Scene, creature: Creature, id: string, how: string): void {
  creature.injuries = creature.injuries.filter((injury) => injury.id !== id);
  creature.chartInjuries = creature.chartInjuries.filter((injury) => injury.id !== id);
  amendWound(scene, id, { healed: { at: scene.campaign.clock, how: asLine(how) } });
}

export const historyCommands = {
  noteScar(scene, { woundId, scar }) {
    if (!scene.campaign.history[woundId]) throw new Refusal('That wound is not in the history.');
    amendWound(scene, woundId, { scar });
    return 'a scar note';
  },
} satisfies Partial<Commands>;
