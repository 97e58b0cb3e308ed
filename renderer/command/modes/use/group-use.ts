import type { Way } from '@shared/rules/actions/ways';
import { canJoinIn } from '@shared/rules/encounter/groups';
import type { Creature } from '@shared/schema/creature';
import { current } from '../../../current.svelte';
import { selection } from '../../../encounter/selection.svelte';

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

/** Whose actions are listed. The marker may rest on a member who has fallen in the group's turn. */
export const speakerOf = (row: string[], openedFor: string): string =>
  selection.isChosen
    ? openedFor
    : ([openedFor, ...row].find((id) => row.includes(id) && current.creatures.get(id)?.hp) ??
      openedFor);

/** Those whom the DM selected. Otherwise all who have not attacked yet in this turn. */
export function usualUsers(able: Creature[], actorId: string, count: number): string[] {
  const ids = able.map(({ id }) => id);
  const chosen = selection.isChosen ? ids.filter((id) => selection.ids.includes(id)) : [];
  const fresh = ids.filter((id) => !current.encounter?.attacks.includes(id));
  if (count) return [...new Set([...chosen, ...fresh, ...ids])].slice(0, count);
  if (selection.isChosen) return chosen.length ? chosen : [actorId];
  return fresh.length ? fresh : ids;
}
