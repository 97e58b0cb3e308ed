<script lang="ts">
  import type { SeenCreature } from '@shared/ipc/player';
  import type { SeenTurn } from '@shared/schema/encounter';
  import { within } from '@shared/within';
  import Side from './Side.svelte';
  import { turnsOf } from './turns';

  const { creatures, fight }: { creatures: SeenCreature[]; fight: SeenTurn } = $props();

  const turns = $derived(turnsOf(creatures, fight));
  const { allies, foes } = $derived(
    Object.groupBy(creatures, ({ ally }) => (ally ? 'allies' : 'foes')),
  );

  /** A character needs about three times a monster's room. */
  const roomFor = (side: SeenCreature[] = []) =>
    side.reduce((sum, { party, fallen }) => sum + (fallen ? 0 : party ? 3 : 1), 1);
  // In tenths, so that the sides do not shift at every death.
  const share = $derived(
    within(Math.round((10 * roomFor(allies)) / (roomFor(allies) + roomFor(foes))), 3, 6),
  );
</script>

<div style:grid-template-columns={allies && foes ? `${share}fr ${10 - share}fr` : '1fr'}>
  {#if allies}<Side title="Allies" members={allies} {turns} />{/if}
  {#if foes}<Side title="Foes" members={foes} {turns} />{/if}
</div>

<style>
  div {
    display: grid;
    gap: calc(4 * var(--unit));
  }
</style>
