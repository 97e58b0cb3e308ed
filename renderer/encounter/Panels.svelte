<script lang="ts">
  import { turnsToCome } from '@shared/rules/encounter/turn-order';
  import type { Creature } from '@shared/schema/creature';
  import type { Encounter } from '@shared/schema/encounter';
  import { current } from '../current.svelte';
  import CreaturePanel from './CreaturePanel.svelte';

  const { creature, encounter }: { creature: Creature; encounter: Encounter } = $props();

  /** Laid out ahead, unseen: a stat block takes longer to draw than a turn may. */
  let readied = $state.raw<string[]>([]);

  // The order is what the DM looks for first, so it does not wait for a stat block.
  let opening = $state(true);
  requestAnimationFrame(() => setTimeout(() => (opening = false)));

  const shownId = $derived(creature.id);
  const activeId = $derived(encounter.activeId);
  const ids = $derived(readied.includes(shownId) ? readied : [...readied, shownId]);

  $effect(() => {
    const wanted = [shownId, activeId];
    const idle = requestIdleCallback(() => {
      const all = [...wanted, turnsToCome(current.campaign, encounter)[0]].flatMap(
        (id) => id ?? [],
      );
      // Those that stay keep their order, since moving a panel would cost its layout.
      readied = [...new Set([...ids.filter((id) => all.includes(id)), ...all])];
    });
    return () => cancelIdleCallback(idle);
  });
</script>

<div class="panels">
  {#each opening ? [] : ids as id (id)}
    {const each = $derived(current.creatures.get(id))}
    {#if each}<div class={['panel', { readied: id !== shownId }]}>
        <CreaturePanel creature={each} {encounter} shown={id === shownId} />
      </div>{/if}
  {/each}
</div>

<style>
  .panels {
    position: relative;
  }
  .panel {
    position: absolute;
    inset: 0;
    contain: strict;
  }
  .readied {
    z-index: -1;
    content-visibility: hidden;
  }
</style>
