import type { Creature } from '@shared/schema/creature';
import type { StatBlock } from '@shared/schema/stat-block';
import type { CreatureKind } from '@shared/vocabulary';
import { run } from '../current.svelte';

/** The stat block that is open in the editor, if any. */
class Editing {
  open = $state.raw<{
    kind: CreatureKind;
    creature?: Creature;
    feature?: number | undefined;
  } | null>(null);

  create(kind: CreatureKind): void {
    this.open = { kind };
  }

  /** `feature` is the position of the one to open it at. */
  edit(creature: Creature, feature?: number): void {
    this.open = { kind: creature.stats.kind, creature, feature };
  }

  save(stats: StatBlock): Promise<boolean> {
    const creatureId = this.open?.creature?.id;
    return run(
      creatureId
        ? { type: 'editCreature', creatureId, changes: { stats } }
        : { type: 'addCreatures', stats, join: true },
    );
  }
}

export const editing = new Editing();
