<script lang="ts">
  import { runningFightOf } from '@shared/rules/roster';
  import type { Creature } from '@shared/schema/creature';
  import CheckForm from '../creature/CheckForm.svelte';
  import { current, run } from '../current.svelte';

  const { creature }: { creature: Creature } = $props();

  const dc = $derived(current.rules.resuscitateDc);
  const stirring = $derived(
    current.campaign.questions.some(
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
  {:else if runningFightOf(current.campaign)}
    <p>A healer can try once the fight is over.</p>
  {:else}
    <CheckForm
      skill="medicine"
      subjectId={creature.id}
      {dc}
      verb="Resuscitate"
      onroll={(healerId, roll) =>
        run({ type: 'resuscitate', creatureId: creature.id, healerId, roll })}
    >
      <p>
        <b>Medicine, DC {dc}.</b> One attempt. On a success, 2d6 give two complicated injuries; two 6s
        are death for good.
      </p>
    </CheckForm>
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
