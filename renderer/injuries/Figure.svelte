<script lang="ts">
  import type { Creature } from '@shared/schema/creature';
  import { current } from '../current.svelte';
  import { marksOf } from './marks';
  import Outline from './Outline.svelte';

  const { creature, height = 180 }: { creature: Creature; height?: number } = $props();

  const marks = $derived(marksOf(creature, current.rules));
  /** Labels keep a size that can be read, however small the figure. */
  const radius = $derived(Math.min(19, 2200 / height));
</script>

<svg
  viewBox="-79 0 158 250"
  {height}
  width={Math.round((height * 158) / 250)}
  role="img"
  aria-label="Wounds: {marks.map(({ name }) => name).join('; ') || 'none'}"
>
  <Outline dead={!!creature.dead} />
  {#if height >= 120}
    <text class="side" x="-42" y="240">R</text>
    <text class="side" x="42" y="240">L</text>
  {/if}
  {#each marks as { id, name, text, tabled, size, blot, label } (id)}
    <g class={['mark', { tabled }]}>
      <title>{name}</title>
      <circle cx={blot.x} cy={blot.y} r={size} opacity="0.35" />
      <circle cx={blot.x} cy={blot.y} r={size / 2.2} />
      {#if label}
        <path d="M{blot.x} {blot.y}L{label.x} {label.y}" />
        <rect
          x={label.x - radius}
          y={label.y - radius}
          width={radius * 2}
          height={radius * 2}
          rx={tabled ? 2 : radius}
        />
        <text x={label.x} y={label.y} font-size={radius * 1.35}>{text}</text>
      {/if}
    </g>
  {/each}
</svg>

<style>
  text {
    text-anchor: middle;
    dominant-baseline: central;
  }
  .side {
    fill: var(--ink-soft);
    font: 700 13px var(--serif);
  }
  .mark {
    color: var(--harm);
    fill: currentColor;
  }
  .tabled {
    color: var(--gold);
  }
  .mark path {
    stroke: currentColor;
    stroke-width: 0.8;
    vector-effect: non-scaling-stroke;
  }
  .mark text {
    fill: var(--page);
    font-weight: 700;
  }
</style>
