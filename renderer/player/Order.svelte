<script lang="ts">
  import type { SeenCreature } from '@shared/ipc/player';
  import SeenLevel from './SeenLevel.svelte';
  import Vitals from './Vitals.svelte';

  interface Props {
    creatures: SeenCreature[];
    active: number | null;
    next: number | null;
  }

  const { creatures, active, next }: Props = $props();

  /** A larger fight turns pages as it goes, so that names stay large enough to read. */
  const perPage = 30;
  const first = $derived(Math.floor((active ?? 0) / perPage) * perPage);
  const count = $derived(Math.min(creatures.length, perPage));
  const columns = $derived(count <= 7 ? 1 : count <= 18 ? 2 : 3);
</script>

<ol
  class="bare"
  aria-label="Turn order"
  style:--columns={columns}
  style:--rows={Math.max(4, Math.ceil(count / columns))}
>
  {#each creatures.slice(first, first + perPage) as creature, index (index)}
    {const { name, party, fallen, health, conditions, level } = $derived(creature)}
    <li aria-current={first + index === active}>
      <div class={['seat', { party, fallen, next: first + index === next }]}>
        <div class="line">
          <span
            class="name clip grow"
            style:--letters={name.length + (health ? 14 : level || fallen ? 8 : 0)}
          >
            {name}
          </span>
          {#if health && !fallen}<Vitals {health} />{/if}
          <SeenLevel {creature} />
        </div>
        {#if conditions.length || health?.injuries.length}
          <p class="marks clip">
            {#each health?.injuries ?? [] as { name, course }, at (at)}
              <span class="injury">
                {name}{course ? ` ${course.severity}/${course.duration}` : ''}
              </span>
            {/each}
            {#each conditions as condition, at (at)}<span>{condition}</span>{/each}
          </p>
        {/if}
        {#if health && level}
          <i style:width="{(100 * health.hp) / health.maxHp}%" style:color="var(--{level.name})"
          ></i>
        {/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    gap: calc(0.7 * var(--unit)) calc(2 * var(--unit));
  }
  li {
    container-type: size;
  }
  .seat {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 100%;
    padding: 0 0.6em 0.08em 1.2em;
    overflow: hidden;
    border-radius: 0.2em;
    background: var(--page);
    box-shadow: inset 0 0 0 1px var(--rule);
    font-size: min(41cqh, 4.6cqw, 5 * var(--unit));
    line-height: 1.1;
  }
  .party {
    background: var(--raised);
  }
  .next {
    box-shadow: inset 0 0 0 0.05em var(--gold);
  }
  [aria-current='true'] .seat {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 0.1em var(--accent);
  }
  :is([aria-current='true'] .seat, .next)::before {
    position: absolute;
    top: calc(50% - 0.3em);
    left: 0.42em;
    width: 0.5em;
    height: 0.6em;
    background: var(--accent);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    content: '';
  }
  .seat.next::before {
    background: var(--gold);
    clip-path: polygon(0 0, 100% 50%, 0 100%, 0 75%, 55% 50%, 0 25%);
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.6em;
    font-size: 0.9em;
  }
  .name {
    /* A long name is set smaller, since its number is at the end. */
    font: 700 clamp(0.8em, 170cqw / var(--letters), 1.45em) / 1.1 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .fallen {
    background: none;
    color: var(--ink-soft);
  }
  .fallen .name {
    text-decoration: line-through;
  }
  .marks {
    color: var(--gold);
    font-size: 0.7em;
    font-weight: 500;
    line-height: 1.2;
  }
  .marks span + span::before {
    margin: 0 0.4em;
    color: var(--ink-soft);
    content: '·';
  }
  .injury {
    color: var(--accent);
  }
  i {
    position: absolute;
    bottom: 0;
    left: 0;
    height: 0.13em;
    background: currentColor;
    transition: width 0.4s;
  }
</style>
