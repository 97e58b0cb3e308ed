// One hit asks what bears on a creature dozens of times, so the answer is kept while it holds.
import { remembered } from '../../remembered';
import type { Creature } from '../../schema/creature';
import type { Rules } from '../../schema/rules';
import type { StatBlock } from '../../schema/stat-block';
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

type Gather = (creature: Creature, rules: Rules) => Gathered;

/** The engine edits its working copy in place, so being the same object does not make it unchanged. */
class Kept {
  private gathered: Gathered | undefined;
  private rules: Rules | undefined;
  private stats: StatBlock | undefined;
  private hp = 0;
  private dead = false;
  private exhaustion = 0;
  private maxHpChange = 0;
  private readonly burdens: unknown[] = [];
  private seen = 0;

  private see(fact: unknown): void {
    if (this.burdens[this.seen] !== fact) {
      this.burdens[this.seen] = fact;
      this.gathered = undefined;
    }
    this.seen++;
  }

  /** Forgets what was gathered if anything that the creature bears has changed. */
  checkBurdens({ conditions, injuries, tableInjuries, toggles, spent }: Creature): this {
    this.seen = 0;
    this.see(toggles);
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
    return this;
  }

  answer(creature: Creature, rules: Rules, gather: Gather): Gathered {
    const { stats, hp, exhaustion, maxHpChange } = creature;
    const dead = creature.dead !== null;
    if (
      this.gathered !== undefined &&
      (this.gathered.byHitPoints ? hp === this.hp : hp > 0 === this.hp > 0) &&
      rules === this.rules &&
      stats === this.stats &&
      dead === this.dead &&
      exhaustion === this.exhaustion &&
      maxHpChange === this.maxHpChange
    )
      return this.gathered;
    this.rules = rules;
    this.stats = stats;
    this.hp = hp;
    this.dead = dead;
    this.exhaustion = exhaustion;
    this.maxHpChange = maxHpChange;
    return (this.gathered = gather(creature, rules));
  }
}

const keptByCreature = remembered<Creature, Kept>(() => new Kept());

/** Copies that bear nothing of their own share their answers. */
const keptByStats = remembered((_stats: StatBlock) => ({ up: new Kept(), down: new Kept() }));

const isBurdened = ({ conditions, injuries, tableInjuries, toggles, spent }: Creature) =>
  toggles !== undefined ||
  conditions.length + injuries.length + tableInjuries.length + spent.features.length > 0;

export function keptFor(creature: Creature, rules: Rules, gather: Gather): Gathered {
  if (isBurdened(creature))
    return keptByCreature(creature).checkBurdens(creature).answer(creature, rules, gather);
  const { up, down } = keptByStats(creature.stats);
  return (creature.hp > 0 ? up : down).answer(creature, rules, gather);
}
