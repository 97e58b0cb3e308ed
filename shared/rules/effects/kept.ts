// One hit asks what bears on a creature dozens of times, so the answer is kept while it holds.
import type { Creature } from '../../schema/creature';
import type { Rules } from '../../schema/rules';
import type { Influence } from './influences';
import type { Explained } from './numbers';

/** Shared by all who ask, so none may edit it. */
export interface Gathered {
  all: Influence[];
  /** Those that count when nothing is known of a roll. */
  counted: Influence[];
  /** Some proviso asked how hurt it is. */
  byHitPoints: boolean;
  maximum: Explained;
}

/** The engine edits its working copy in place, so being the same object does not make it unchanged. */
class Kept {
  gathered: Gathered | undefined;
  private readonly facts: unknown[] = [];
  private at = 0;

  private see(fact: unknown): void {
    if (this.facts[this.at] !== fact) {
      this.facts[this.at] = fact;
      this.gathered = undefined;
    }
    this.at++;
  }

  /** Forgets what was gathered if anything that it is made from has changed. */
  check(creature: Creature, rules: Rules): void {
    const { conditions, injuries, tableInjuries, spent } = creature;
    this.at = 0;
    this.see(this.gathered?.byHitPoints === false && creature.hp > 0 ? 'standing' : creature.hp);
    this.see(rules);
    this.see(creature.stats);
    this.see(creature.dead);
    this.see(creature.exhaustion);
    this.see(creature.maxHpChange);
    this.see(creature.toggles);
    this.see(spent.features);
    this.see(spent.features.length);
    this.see(conditions.length);
    this.see(injuries.length);
    this.see(tableInjuries.length);
    for (const held of conditions) {
      this.see(held);
      this.see(held.name);
      this.see(held.modifiers);
      this.see(held.sourceId);
    }
    for (const { place, severity, dropped, chosen, own } of injuries) {
      this.see(place);
      this.see(severity);
      this.see(dropped);
      this.see(chosen);
      this.see(own);
    }
    for (const { tableId, ailment, worse } of tableInjuries) {
      this.see(tableId);
      this.see(ailment);
      this.see(worse);
    }
  }

  keep(creature: Creature, gathered: Gathered): Gathered {
    this.facts[0] = !gathered.byHitPoints && creature.hp > 0 ? 'standing' : creature.hp;
    return (this.gathered = gathered);
  }
}

const known = new WeakMap<Creature, Kept>();

export function keptFor(
  creature: Creature,
  rules: Rules,
  gather: (creature: Creature, rules: Rules) => Gathered,
): Gathered {
  let kept = known.get(creature);
  if (!kept) known.set(creature, (kept = new Kept()));
  kept.check(creature, rules);
  return kept.gathered ?? kept.keep(creature, gather(creature, rules));
}
