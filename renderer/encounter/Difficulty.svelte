<script lang="ts">
  import { difficulty } from '@shared/rules/challenge';
  import { combatantsOf, isCharacter, isFoe } from '@shared/rules/roster';
  import type { Encounter } from '@shared/schema/encounter';
  import { capital } from '@shared/words';
  import { current } from '../current.svelte';

  const { encounter }: { encounter: Encounter } = $props();

  const { party = [], foes = [] } = $derived(
    Object.groupBy(combatantsOf(current.campaign, encounter), (each) =>
      isCharacter(each) ? 'party' : isFoe(each) ? 'foes' : 'allies',
    ),
  );
  const { xp, budget, rating } = $derived(
    difficulty(
      party.map(({ stats }) => stats),
      foes.map(({ stats }) => stats),
    ),
  );
</script>

{#if party.length && xp}
  <span
    class={['chip', rating.includes('high') ? 'injury' : 'gold']}
    title="The party’s XP budget: low {budget.low}, moderate {budget.moderate}, high {budget.high}"
  >
    {capital(rating)} difficulty · {xp.toLocaleString('en')} XP
  </span>
{/if}
