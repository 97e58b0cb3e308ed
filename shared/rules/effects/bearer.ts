// The part of a creature that decides what bears on it. Its type is made from what a watch reads,
// so gathering cannot use a field whose change would go unnoticed.
import type { Condition } from '../../schema/condition';
import type { Creature } from '../../schema/creature';
import type { Injury, Place } from '../../schema/injury';
import type { TableInjury } from '../../schema/injury-table';
import type { Modifier } from '../../schema/modifier';
import type { Rules } from '../../schema/rules';
import type { StatBlock } from '../../schema/stat-block';

/** These are never edited in place, so the same one is an unchanged one. */
type Whole = Rules | StatBlock | Modifier[] | TableInjury['ailment'];
type Fact = Whole | string | number | boolean | null | undefined;

/** What was seen of a whole, with a field optional where the whole's own is. */
type Like<T, Seen> = T extends object
  ? { [K in keyof T as K & keyof Seen]: Seen[K & keyof Seen] }
  : Seen;

/** Notices whether a run of facts differs from the run before. */
export class Watch {
  private readonly facts: Fact[] = [null];
  private seen = 0;
  private differs = false;

  see<F extends Fact>(fact: F): F {
    const at = this.seen++;
    if (at === this.facts.length || this.facts[at] !== fact) this.note(at, fact);
    return fact;
  }

  private note(at: number, fact: Fact): void {
    this.facts[at] = fact;
    this.differs = true;
  }

  /** Gives the list back, typed as no more than was seen of each. */
  seeEach<T, Seen>(list: T[], seeOne: (watch: Watch, item: T) => Seen): Like<T, Seen>[] {
    this.see(list.length);
    for (let at = 0; at < list.length; at++) seeOne(this, list[at] as T);
    return list as unknown as Like<T, Seen>[];
  }

  /** Ends a run, and says whether it differed. */
  end(): boolean {
    const { differs } = this;
    this.seen = 0;
    this.differs = false;
    return differs;
  }
}

const noNames: string[] = [];

const seeName = (watch: Watch, name: string) => watch.see(name);

const seeCondition = (watch: Watch, held: Condition) => ({
  id: watch.see(held.id),
  name: watch.see(held.name),
  shown: watch.see(held.shown),
  modifiers: watch.see(held.modifiers),
  sourceId: watch.see(held.sourceId),
  magical: watch.see(held.magical),
  cause: watch.see(held.cause),
});

const seeOwnEffect = (watch: Watch, { modifiers }: Injury['own'][number]) => ({
  modifiers: watch.see(modifiers),
});

const seePlace = (watch: Watch, place: Place | null): Place | null =>
  watch.see(place !== null) && place
    ? { locationId: watch.see(place.locationId), side: watch.see(place.side) }
    : null;

const seeInjury = (watch: Watch, { place, severity, dropped, chosen, own }: Injury) => ({
  place: seePlace(watch, place),
  severity: watch.see(severity),
  dropped: watch.seeEach(dropped, seeName),
  chosen: watch.seeEach(chosen, seeName),
  own: watch.seeEach(own, seeOwnEffect),
});

const seeTableInjury = (watch: Watch, { tableId, ailment, worse }: TableInjury) => ({
  tableId: watch.see(tableId),
  ailment: watch.see(ailment),
  worse: watch.see(worse),
});

export const seeBearer = (watch: Watch, creature: Creature) => ({
  stats: watch.see(creature.stats),
  isUp: watch.see(creature.hp > 0),
  isDead: watch.see(creature.dead !== null),
  exhaustion: watch.see(creature.exhaustion),
  maxHpChange: watch.see(creature.maxHpChange),
  toggles: watch.seeEach(creature.toggles ?? noNames, seeName),
  spentFeatures: watch.seeEach(creature.spent.features, seeName),
  conditions: watch.seeEach(creature.conditions, seeCondition),
  injuries: watch.seeEach(creature.injuries, seeInjury),
  tableInjuries: watch.seeEach(creature.tableInjuries, seeTableInjury),
});

export type Bearer = ReturnType<typeof seeBearer>;
