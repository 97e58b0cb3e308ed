import type { Way } from '@shared/rules/actions/ways';
import { canJoinIn } from '@shared/rules/groups';
import type { Creature } from '@shared/schema/creature';
import { current } from '../../current.svelte';
import { selection } from '../../encounter/selection.svelte';

// Which members of a folded row take an action together.

/** Those of the row who could. A spell has one caster. */
export function ableTo(way: Way | undefined, row: string[]): Creature[] {
  const command = way?.command;
  if (command?.type !== 'useFeature') return [];
  return row
    .flatMap((id) => current.creatures.get(id) ?? [])
    .filter((member) => {
      const feature = member.stats.features[command.index];
      if (!feature || feature.name !== way?.name || feature.section === 'legendary') return false;
      return canJoinIn(member, feature, current.rules);
    });
}

/** Those whom the DM selected. Otherwise all who have not attacked yet in this turn. */
export function usualUsers(able: Creature[], count?: number): string[] {
  const ids = able.map(({ id }) => id);
  const chosen = selection.isChosen ? ids.filter((id) => selection.ids.includes(id)) : [];
  const fresh = ids.filter((id) => !current.encounter?.attacks.includes(id));
  if (count) return [...new Set([...chosen, ...fresh, ...ids])].slice(0, count);
  return [chosen, fresh].find((those) => those.length > 0) ?? ids;
}
