<script lang="ts">
  import type { PhoneWound } from '@shared/phone';
  import { percent } from '@shared/words';

  const { wounds }: { wounds: PhoneWound[] } = $props();
</script>

<section class="stack" aria-label="Your wounds">
  {#each wounds as { name, course, effects, mends, chances }, index (index)}
    <article class="card">
      <div class="row">
        <h2 class="grow">{name}</h2>
        {#if course}
          <span class="chip injury">Severity {course.severity}, Duration {course.duration}</span>
        {/if}
      </div>
      {#if effects.length}
        <ul>
          {#each effects as effect, at (at)}<li>{effect}</li>{/each}
        </ul>
      {:else}
        <p>No effect</p>
      {/if}
      <p class="soft mends">{mends}</p>
      {#if chances.length}
        <dl class="figures">
          {#each chances as { label, chance } (label)}
            <div>
              <dt class="note">{label}</dt>
              <dd>{percent(chance)}</dd>
            </div>
          {/each}
        </dl>
      {/if}
    </article>
  {:else}
    <p class="soft">You carry no lasting wound.</p>
  {/each}
</section>

<style>
  article {
    display: grid;
    gap: 6px;
  }
  h2 {
    flex-basis: auto;
  }
  ul {
    padding-left: 18px;
  }
  .mends {
    font-size: 14px;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 8px;
    padding-top: 6px;
    border-top: 1px solid var(--rule);
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  dd {
    font-weight: 600;
  }
</style>
