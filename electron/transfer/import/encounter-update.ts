import { ownStats } from '@shared/rules/forms';
import { nameOf } from '@shared/rules/names';
import { combatantsOf, isRecurring } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { CommandOf } from '@shared/schema/command';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { changesBetween } from './changes';
import type { Importable } from './importable';
import { nameKey } from './names';
import { laidOver } from './update';

type Import = CommandOf<'importExcerpt'>;

export interface EncounterUpdate {
  changes: string[];
  updates: Import['updates'];
  regrouping: NonNullable<Import['regroupings']>[number];
}

const kindOf = ({ stats }: Creature) => nameKey(stats.name);

/**
 * How the file's encounter would change its namesake. Each kind of monster that the file holds gets
 * the file's number and statistics. Other kinds, wounds and the state of the fight stay.
 */
export function encounterUpdate(
  campaign: Campaign,
  old: Encounter,
  given: { notes: string; combatants: Creature[] },
  stated: Importable['stated'],
): EncounterUpdate {
  const present = combatantsOf(campaign, old);
  const here = Map.groupBy(
    present.filter((each) => !isRecurring(each)),
    kindOf,
  );
  const changes = new Set<string>();
  const updates: Import['updates'] = [];
  const [joining, leaving]: [string[], string[]] = [[], []];

  for (const [kind, wanted] of Map.groupBy(
    given.combatants.filter((each) => !isRecurring(each)),
    kindOf,
  )) {
    const had = here.get(kind) ?? [];
    if (had.length !== wanted.length)
      changes.add(`${wanted[0]?.stats.name}: ${had.length} → ${wanted.length}`);
    leaving.push(...had.slice(wanted.length).map(({ id }) => id));
    wanted.forEach((creature, at) => {
      const twin = had[at];
      if (!twin) return joining.push(creature.id);
      const stats = laidOver(ownStats(twin), creature.stats, stated?.get(kind));
      const alias = creature.alias || twin.alias;
      // No file reveals a creature that the DM has hidden.
      const hidden = twin.hidden || (creature.hidden && old.status === 'prepared');
      const own = changesBetween(ownStats(twin), stats).map((change) => `${stats.name}, ${change}`);
      if (alias !== twin.alias) own.push(`${nameOf(twin)} is known as ${alias}`);
      if (hidden !== twin.hidden) own.push(`${nameOf(twin)} is hidden`);
      for (const change of own) changes.add(change);
      if (own.length) updates.push({ creatureId: twin.id, stats, alias, hidden });
    });
  }

  const seated = new Set(present.map((creature) => nameKey(nameOf(creature))));
  for (const creature of given.combatants.filter(isRecurring))
    if (!seated.has(nameKey(nameOf(creature)))) {
      joining.push(creature.id);
      changes.add(`${nameOf(creature)} joins`);
    }
  const notes = given.notes || old.notes;
  if (notes !== old.notes) changes.add('The notes change');
  return {
    changes: [...changes],
    updates,
    regrouping: { encounterId: old.id, notes, joining, leaving },
  };
}
