<script lang="ts">
  import { runningFightOf } from '@shared/rules/roster';
  import type { Creature } from '@shared/schema/creature';
  import MedicineCheck from '../injuries/MedicineCheck.svelte';
  import { runAndTell } from '../injuries/run-and-tell';
  import { table } from '../table.svelte';

  const { creature }: { creature: Creature } = $props();

  const stirring = $derived(
    table.campaign.questions.some(
      (question) => question.kind === 'resuscitationDice' && question.creatureId === creature.id,
    ),
  );
</script>

<section class="card stack" aria-label="Resuscitation">
  <h3>Resuscitation</h3>
  {#if stirring}
    <p>The check succeeded. Now the 2d6 below decide.</p>
  {:else if creature.dead?.resuscitation === 'closed'}
    <p>Past resuscitation. Only magic can help now.</p>
  {:else if runningFightOf(table.campaign)}
    <p>A healer can try once the fight is over.</p>
  {:else}
    <MedicineCheck
      patient={creature}
      dc={table.campaign.rules.resuscitateDc}
      verb="Resuscitate"
      stakes="One attempt. On a success, 2d6 give two complicated injuries; two 6s are death for good."
      oncheck={(check) => runAndTell({ type: 'resuscitate', creatureId: creature.id, ...check })}
    />
  {/if}
</section>

<style>
  section {
    gap: 4px;
    border-color: var(--dying);
  }
  section > :global(form.stack) {
    width: auto;
  }
</style>
