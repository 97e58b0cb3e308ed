<script lang="ts">
  import type { SeenCreature } from '@shared/ipc/player';
  import HpBar from '../ui/HpBar.svelte';
  import SeenLevel from './SeenLevel.svelte';
  import Vitals from './Vitals.svelte';

  const { creatures }: { creatures: SeenCreature[] } = $props();
  const columns = $derived(Math.max(2, Math.ceil(Math.sqrt(creatures.length))));
  const rows = $derived(Math.max(2, Math.ceil(creatures.length / columns)));

  const lettersPerLine = 48;

  /** Roughly, so that a long list of hurts is set smaller instead of being cut off. */
  const linesOf = ({ health, conditions }: SeenCreature) =>
    [...(health?.injuries ?? []).map(({ name, effects }) => [name, ...effects]), conditions].reduce(
      (lines, words) => lines + Math.ceil(words.join(' · ').length / lettersPerLine),
      0,
    ) || 1;
</script>

<ul class="cards bare" aria-label="The party" style:--columns={columns} style:--rows={rows}>
  {#each creatures as creature, index (index)}
    {const { name, health, level, conditions, fallen } = $derived(creature)}
    <li>
      <div class="character" style:--lines={linesOf(creature)}>
        <div class="line">
          <h2 class="clip grow">{name}</h2>
          {#if health && !fallen}<Vitals {health} />{/if}
          <SeenLevel {creature} />
        </div>
        {#if health && level}
          <div class="hp">
            <HpBar hp={health.hp} maxHp={health.maxHp} tempHp={health.tempHp} level={level.name} />
          </div>
        {/if}
        <div class="hurts">
          {#each health?.injuries ?? [] as { name, course, effects }, at (at)}
            <p>
              <b>{name}{course ? ` ${course.severity}/${course.duration}` : ''}</b>
              <span class="soft">{effects.join(' · ')}</span>
            </p>
          {:else}
            {#if health && !fallen}<p class="soft">No injuries</p>{/if}
          {/each}
          {#if conditions.length}<p class="conditions">{conditions.join(' · ')}</p>{/if}
        </div>
      </div>
    </li>
  {/each}
</ul>

<style>
  .cards {
    display: grid;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    gap: calc(2 * var(--unit));
  }
  li {
    container-type: size;
  }
  .character {
    height: 100%;
    padding: 0.5em 0.8em;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: 0.25em;
    background: var(--raised);
    font-size: min(11cqh, 4.6cqw);
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }
  h2 {
    font-size: 1.5em;
  }
  .hp > :global(div) {
    height: 0.3em;
    margin: 0.2em 0 0.5em;
    border-radius: 0.15em;
  }
  .hurts {
    font-size: min(0.85em, 48cqh / var(--lines));
    line-height: 1.3;
  }
  b {
    margin-right: 0.3em;
    color: var(--accent);
    font-weight: 600;
  }
  .conditions {
    color: var(--gold);
  }
</style>
