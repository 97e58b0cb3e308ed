<script lang="ts">
  import { nameOf } from '@shared/rules/names';
  import type { Creature } from '@shared/schema/creature';
  import type { Row } from '../../line.svelte';

  interface Props {
    /** The members of a folded row who could take the action. */
    able: Creature[];
    userIds: string[];
    rows: Row[];
    onchange: (userIds: string[]) => void;
  }

  const { able, userIds, rows, onchange }: Props = $props();

  /** Somebody must act, so the last one stays. */
  function flip(flippedId: string): void {
    const kept = able
      .map(({ id }) => id)
      .filter((id) => userIds.includes(id) !== (id === flippedId));
    if (kept.length) onchange(kept);
  }
</script>

<div class="row" role="group" aria-label="Who acts">
  <span class="note">{userIds.length} of {able.length} act:</span>
  {#each able as member (member.id)}
    <button
      type="button"
      class="small"
      aria-label={nameOf(member)}
      aria-pressed={userIds.includes(member.id)}
      onclick={() => flip(member.id)}
    >
      {rows.find(({ id }) => id === member.id)?.letter}
    </button>
  {/each}
  <span class="note">or put a number first, as in “,3bite”</span>
</div>
