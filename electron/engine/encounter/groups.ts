import { Refusal } from '@shared/refusal';
import { actingIn, areCopies, rowsOf } from '@shared/rules/encounter/groups';
import type { Encounter } from '@shared/schema/encounter';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';
import { namesOf } from '../core/labels';
import { openEncounter, seatOf } from './open-encounter';
import { joinTurn } from './turns';

function fold(draft: Draft, encounter: Encounter, ids: string[]): void {
  const members = ids.map((id) => draft.creature(id));
  // A turn under way stays where it is.
  const leader = members.find(({ id }) => actingIn(encounter).includes(id)) ?? members[0];
  if (!leader || members.length < 2) throw new Refusal('It has no copies to share a row with.');
  if (!members.every((member) => areCopies(leader, member, encounter)))
    throw new Refusal('Only copies of one creature, on one side and in one wave, can share a row.');
  const { initiative } = seatOf(leader, encounter);
  const group = draft.newId('g');
  for (const member of members)
    Object.assign(seatOf(member, encounter), { initiative, group, folded: true });
  const inOrder = encounter.order.filter((id) => ids.includes(id));
  encounter.order = encounter.order.flatMap((id) =>
    id === leader.id ? inOrder : ids.includes(id) ? [] : id,
  );
}

export const groupCommands = {
  fold(draft, { creatureIds, folded }) {
    const encounter = openEncounter(draft);
    if (folded) fold(draft, encounter, creatureIds);
    else for (const id of creatureIds) delete seatOf(draft.creature(id), encounter).folded;
    encounter.order = rowsOf(draft.campaign, encounter).flat();
    joinTurn(draft, encounter);
    return `${folded ? 'folding' : 'unfolding'} ${namesOf(draft, creatureIds)}`;
  },
} satisfies Partial<Commands>;
