<script lang="ts">
  import type { SeenCreature } from '@shared/ipc/player';
  import Face from '../portraits/Face.svelte';
  import { pictures } from './pictures.svelte';
  import SeenLevel from './SeenLevel.svelte';
  import Vitals from './Vitals.svelte';

  interface Props {
    creature: SeenCreature;
    /** Its number in the order. */
    nth?: number | undefined;
    active?: boolean;
    next?: boolean;
  }

  const { creature, nth, active = false, next = false }: Props = $props();
  const { name, face, ally, health, conditions, level } = $derived(creature);
</script>

<li class={{ ally, next }} aria-current={active}>
  {#if nth}<span class="nth">{nth}</span>{/if}
  <Face emblem={face.emblem} picture={pictures.get(face.portrait)} />
  <div class="grow">
    <p class="line">
      <span class="name">{name}</span>
      {#if health || level}
        <span class="state">
          {#if health}<Vitals {health} />{/if}
          <SeenLevel {level} stable={health?.stable} />
        </span>
      {/if}
    </p>
    {#each health?.injuries ?? [] as { name, course, effects }, at (at)}
      <p class="mark">
        <b>
          {name}{course ? ` ${course.severity}/${course.duration}` : ''}:
        </b>
        {effects.join(' · ') || 'No effect'}
      </p>
    {/each}
    {#if conditions.length}<p class="mark conditions">{conditions.join(' · ')}</p>{/if}
  </div>
  {#if health && level}
    <i style:width="{(100 * health.hp) / health.maxHp}%" style:color="var(--{level.name})"></i>
  {/if}
</li>

<style>
  li {
    --face: 1.75em;
    --face-ink: var(--harm);
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4em;
    margin-bottom: 0.22em;
    padding: 0.16em 0.5em 0.16em 0.25em;
    border-radius: 0.2em;
    background: var(--page);
    box-shadow: inset 0 0 0 1px var(--rule);
    line-height: 1.1;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }
  .ally {
    --face: 2.2em;
    --face-ink: var(--ward);
    padding-block: 0.22em 0.34em;
    background: var(--raised);
  }
  .next {
    box-shadow: inset 0 0 0 0.06em var(--gold);
  }
  [aria-current='true'] {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 0.12em var(--accent);
  }
  .nth {
    flex: none;
    width: 1.7em;
    border-radius: 0.85em;
    color: var(--ink-soft);
    font: 600 0.75em/1.7 var(--sans);
    text-align: center;
    white-space: nowrap;
  }
  .next .nth {
    box-shadow: inset 0 0 0 0.1em var(--gold);
    color: var(--gold);
  }
  [aria-current='true'] .nth {
    background: var(--accent-fill);
    color: var(--on-accent);
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.5em;
  }
  .name {
    font: 700 1.15em/1.05 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .state {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.6em;
    font-size: 0.75em;
  }
  .mark {
    font-size: 0.68em;
    line-height: 1.25;
  }
  b {
    color: var(--accent);
    font-weight: 600;
  }
  .conditions {
    color: var(--gold);
    font-weight: 500;
  }
  i {
    position: absolute;
    bottom: 0;
    left: 0;
    height: 0.13em;
    border-radius: 0 0 0 0.2em;
    background: currentColor;
    transition: width 0.4s;
  }
</style>
