<script lang="ts">
  import type { PhoneView } from '@shared/phone';
  import { turnsOf } from '../player/turns';
  import SeenLevel from '../player/SeenLevel.svelte';

  const { view }: { view: PhoneView } = $props();
  const { order, fight, you } = $derived(view);
  const turns = $derived(fight && turnsOf(order, fight));
  const fallen = $derived(order.filter((row) => row.fallen).map(({ name }) => name));
</script>

<section class="card" aria-label="Order">
  <h2 class="eyebrow">Order</h2>
  <ol class="bare">
    {#each order as { name, ally, fallen, level, conditions }, place (place)}
      {#if !fallen}
        {const nth = $derived(turns?.numbers.get(order[place]))}
        <li class={{ ally }} aria-current={nth === turns?.active}>
          <span class="name grow">
            {name}
            {#if place === you.place}<span class="note">you</span>{/if}
            {#if nth === turns?.active}<span class="chip injury">Now</span>{/if}
            {#if nth === turns?.next}<span class="chip">Next</span>{/if}
          </span>
          {#if level?.name !== 'uninjured'}<SeenLevel {level} />{/if}
          {#if conditions.length}<span class="note conditions">{conditions.join(', ')}</span>{/if}
        </li>
      {/if}
    {/each}
  </ol>
  {#if fallen.length}<p class="note">Fallen: {fallen.join(', ')}</p>{/if}
</section>

<style>
  section {
    display: grid;
    gap: 6px;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 8px;
    margin-bottom: 2px;
    padding: 5px 6px 5px 10px;
    border-left: 3px dotted var(--harm);
  }
  .ally {
    border-left: 3px solid var(--ward);
  }
  [aria-current='true'] {
    background: var(--accent-wash);
  }
  .name {
    flex-basis: auto;
    font-weight: 600;
  }
  .conditions {
    width: 100%;
  }
</style>
