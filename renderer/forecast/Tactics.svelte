<script lang="ts">
  import { noMap, tacticsOf } from '@shared/tables/tactics';
  import Choice from '../ui/Choice.svelte';
  import { choices } from './choices.svelte';

  const { assumptions = [] }: { assumptions?: string[] | undefined } = $props();
</script>

<section class="stack" aria-label="Tactics">
  <div class="row">
    <h3 class="grow">How they fight</h3>
    <Choice
      label="Fire"
      value={choices.fire}
      options={[
        ['focused', 'Focused fire'],
        ['spread', 'Spread fire'],
      ] as const}
      onchange={(fire) => (choices.fire = fire)}
    />
  </div>
  <ul class="note">
    {#each assumptions as text (text)}<li class="assumed">{text}</li>{/each}
    {#each [noMap, ...tacticsOf(choices.fire)] as text (text)}<li>{text}</li>{/each}
  </ul>
</section>

<style>
  section {
    gap: 4px;
    padding-top: 10px;
    border-top: 1px solid var(--rule);
  }
  ul {
    padding-left: 16px;
    overflow-wrap: anywhere;
  }
  .assumed {
    color: var(--gold);
  }
</style>
