import { alike } from '@shared/patch';
import { Refusal } from '@shared/refusal';
import { influencesOn } from '@shared/rules/effects/influences';
import { offeredLocations } from '@shared/rules/injuries/injury-effects';
import { levelName, maxHpOf } from '@shared/rules/injuries/levels';
import { tablesFault } from '@shared/rules/injuries/table-faults';
import type { Creature } from '@shared/schema/creature';
import type { Location, Rules } from '@shared/schema/rules';
import { injuryLevels } from '@shared/vocabulary';
import type { Draft } from '../core/draft';
import { renameWounds } from '../house-rules/wound-history';
import { placesIn } from './excerpt';

/** A location that was left out while an injury, or one on its way, lies there is retired instead. */
function keepLocationsInUse({ campaign }: Draft, locations: Location[]): Location[] {
  const { creatures, questions } = campaign;
  const places = placesIn({ creatures: Object.values(creatures), questions });
  const inUse = new Set(places.map(({ locationId }) => locationId));
  const missing = campaign.rules.locations.filter(
    ({ id }) => inUse.has(id) && !locations.some((kept) => kept.id === id),
  );
  return [...locations, ...missing.map((location) => ({ ...location, retired: true }))];
}

const sameName = (a: string, b: string) => a.trim().toLowerCase() === b.trim().toLowerCase();
const isRepeated = (name: string, names: string[]) =>
  names.filter((other) => sameName(other, name)).length > 1;

function checkLocations(before: Rules, rules: Rules): void {
  if (offeredLocations(rules).length === 0) throw new Refusal('Keep at least one location.');
  const ids = rules.locations.map(({ id }) => id);
  if (new Set(ids).size < ids.length) throw new Refusal('Two locations share an id.');
  const names = rules.locations.map(({ name }) => name);
  // A pair that came in a file must not bar every other edit.
  const clash = rules.locations.find(
    ({ id, name }) =>
      isRepeated(name, names) &&
      !before.locations.some((old) => old.id === id && old.name === name),
  );
  if (clash) throw new Refusal(`There is already a location named ${clash.name}.`);
}

function checkLevelNames(rules: Rules): void {
  const names = injuryLevels.map((level) => levelName(level, rules));
  const clash = names.find((name) => isRepeated(name, names));
  if (clash) throw new Refusal(`There is already a level named ${clash}.`);
}

/** What a lower maximum cuts off is kept, so that trying out the other edition costs nothing. */
function carryHitPoints(creature: Creature, before: Rules, rules: Rules): void {
  const maxHp = maxHpOf(creature, rules);
  if (maxHp === maxHpOf(creature, before)) return;
  const hp = creature.hp && creature.hp + (creature.hpWithheld ?? 0);
  creature.hp = Math.min(hp, maxHp);
  if (hp > maxHp && maxHp < maxHpOf(creature, before)) creature.hpWithheld = hp - maxHp;
  else delete creature.hpWithheld;
}

export function changeRules(draft: Draft, changes: Partial<Rules>): void {
  const before = draft.rules;
  const rules = { ...before, ...changes };
  if (changes.locations) {
    rules.locations = keepLocationsInUse(draft, changes.locations);
    checkLocations(before, rules);
    renameWounds(draft, before, rules);
  }
  if (changes.levelNames) checkLevelNames(rules);
  const fault = changes.tables && tablesFault(changes.tables);
  if (fault) throw new Refusal(fault);
  // New rules may lower a maximum, end concentration or leave a grappler helpless.
  for (const creature of Object.values(draft.campaign.creatures))
    if (!alike(influencesOn(creature, before), influencesOn(creature, rules)))
      carryHitPoints(draft.creature(creature.id), before, rules);
  draft.campaign.rules = rules;
}
