<script lang="ts">
  import { untrack } from 'svelte';
  import { turnsToCome } from '@shared/rules/turn-order';
  import type { Creature } from '@shared/schema/creature';
  import type { Encounter } from '@shared/schema/encounter';
  import { table } from '../table.svelte';
  import CreaturePanel from './CreaturePanel.svelte';

  const { creature, encounter }: { creature: Creature; encounter: Encounter } = $props();

  /** Laid out ahead, unseen: a stat block takes longer to draw than a turn may. */
  let readied = $state.raw<string[]>([]);

  const shownId = $derived(creature.id);
  const activeId = $derived(encounter.activeId);
  const ids = $derived(readied.includes(shownId) ? readied : [...readied, shownId]);

  $effect(() => {
    const wanted = [shownId, activeId];
    const idle = requestIdleCallback(() => {
      const all = new Set([...wanted, turnsToCome(table.campaign, encounter)[0]]);
      const kept = untrack(() => ids).filter((id) => all.delete(id));
      readied = [...kept, ...all].filter((id) => typeof id === 'string');
    });
    return () => cancelIdleCallback(idle);
  });
</script>

<div class="panels">
  {#each ids as id (id)}
    {const each = $derived(table.campaign.creatures[id])}
    {#if each}<CreaturePanel creature={each} {encounter} shown={id === shownId} />{/if}
  {/each}
</div>

<style>
  .panels {
    position: relative;
  }
</style>
