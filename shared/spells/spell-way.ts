import type { Spell } from '../ipc/library';
import type { Activity, Effect } from '../schema/activity';
import type { Ability } from '../vocabulary';

/** One activity of a spell, given outright. `text` is read first, and the other keys go over it. */
export interface SpellWay extends Partial<Activity> {
  /** What it does, in a spell's wording. */
  text?: string;
  /** The effects of failing its save. */
  onFailure?: Effect[];
  /** Its effects come with no save, and this save each turn ends them. */
  saveLater?: Ability;
  /** Dice more for each slot level above the spell's own. */
  perSlot?: string;
}

/** A bundled spell has `ways` where its text would be misread. */
export type CorrectedSpell = Spell & { ways?: SpellWay[] };
