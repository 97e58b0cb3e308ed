<script lang="ts">
  import type { SeenMoment } from '@shared/ipc/player';
  import { sites } from '../injuries/marks';
  import Outline from '../injuries/Outline.svelte';
  import Face from '../portraits/Face.svelte';
  import { fit } from './fit';
  import { pictures } from './pictures.svelte';

  const { moment }: { moment: SeenMoment } = $props();
  const { kind, who, face, name, part, side, course, effects, mends } = $derived(moment);

  const verbs = {
    wound: 'is injured',
    worse: 'is worse',
    eased: 'is mending',
    healed: 'is healed',
  };
  const spot = $derived({ cx: sites[part].x * (side === 'left' ? 1 : -1), cy: sites[part].y });
</script>

<article class={kind} aria-label="{who} {verbs[kind]}">
  <svg viewBox="-60 -12 120 264" aria-hidden="true">
    <Outline />
    <circle class="halo" {...spot} r="17" />
    <circle {...spot} r="7" />
  </svg>
  <div class="room" {@attach fit('min(5 * var(--unit), 100cqw / 17)', () => moment)}>
    <div class="words">
      <p class="who">
        <Face emblem={face.emblem} picture={pictures.get(face.portrait)} />
        {who}
        {verbs[kind]}
      </p>
      <h2>{name}</h2>
      {#if course}
        <p class="course soft">Severity {course.severity}, Duration {course.duration}</p>
      {/if}
      <div class="effects">
        {#each effects as effect, at (at)}
          <p>
            {#if kind === 'healed'}<s>{effect}</s>{:else}{effect}{/if}
          </p>
        {:else}
          {#if kind !== 'healed'}<p>No effect</p>{/if}
        {/each}
      </div>
      {#if mends}<p class="mends soft">{mends}</p>{/if}
    </div>
  </div>
</article>

<style>
  article {
    --tone: var(--harm);
    --face: 1.9em;
    --face-ink: var(--ward);
    display: flex;
    flex: 1;
    gap: calc(3 * var(--unit));
    max-width: calc(135 * var(--unit));
    padding: calc(3 * var(--unit));
    border: calc(0.5 * var(--unit)) solid var(--tone);
    border-radius: calc(1.5 * var(--unit));
    background: var(--raised);
    box-shadow: var(--shadow);
    container-type: size;
    animation: arrive 0.4s;
  }
  .eased,
  .healed {
    --tone: var(--good);
  }
  svg {
    width: min(30cqw, 46cqh);
    fill: var(--tone);
  }
  .halo {
    opacity: 0.35;
    transform-box: fill-box;
    transform-origin: center;
    animation: throb 0.8s 4 alternate;
  }
  .room {
    display: grid;
    flex: 1;
    align-content: center;
    grid-template-columns: minmax(0, 1fr);
    contain: size;
  }
  .words {
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .who {
    display: flex;
    align-items: center;
    gap: 0.45em;
    font: 700 1.2em/1.1 var(--serif);
  }
  h2 {
    margin-top: 0.15em;
    color: var(--tone);
    font-size: 2.1em;
    line-height: 1.1;
  }
  .course,
  .mends {
    font-size: max(0.68em, min(1em, 2.6 * var(--unit)));
  }
  .effects p {
    margin-top: 0.4em;
    font-weight: 500;
  }
  .healed .effects {
    color: var(--ink-soft);
  }
  .mends {
    margin-top: 0.9em;
    padding-top: 0.7em;
    border-top: 1px solid var(--rule-strong);
  }
  @keyframes arrive {
    from {
      scale: 0.94;
    }
  }
  @keyframes throb {
    to {
      scale: 1.5;
    }
  }
</style>
