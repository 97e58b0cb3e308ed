<script lang="ts">
  import { levelName, thresholdsOf } from '@shared/rules/injuries/levels';
  import type { Creature } from '@shared/schema/creature';
  import { deadlyExhaustion } from '@shared/tables/editions';
  import { run, current } from '../current.svelte';

  const { creature, onclose }: { creature: Creature; onclose: () => void } = $props();

  // svelte-ignore state_referenced_locally
  const { id: creatureId, hp, tempHp, maxHpChange, exhaustion, makesDeathSaves } = creature;
  const changes = $state({ hp, tempHp, maxHpChange, exhaustion, makesDeathSaves });
  const { massive, wounded, critical } = $derived(thresholdsOf(creature, current.rules));

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (await run({ type: 'editCreature', creatureId, changes })) onclose();
  }
</script>

<form class="stack" onsubmit={save}>
  <div class="row">
    <label class="field">
      Hit points <input type="number" min="0" required bind:value={changes.hp} />
    </label>
    <label class="field">
      Temporary <input type="number" min="0" required bind:value={changes.tempHp} />
    </label>
    <label class="field">
      Maximum ± <input type="number" required bind:value={changes.maxHpChange} />
    </label>
    <label class="field">
      Exhaustion
      <input
        type="number"
        min="0"
        max={deadlyExhaustion}
        required
        bind:value={changes.exhaustion}
      />
    </label>
  </div>
  <label class="inline">
    <input type="checkbox" bind:checked={changes.makesDeathSaves} /> Makes death saves at 0 HP
  </label>
  <p class="note">
    An edit is not damage, and triggers nothing.<br />
    Massive damage from {massive}. {levelName('wounded', current.rules)} at {wounded}. {critical
      ? `${levelName('critical', current.rules)} at ${critical}`
      : `Never ${levelName('critical', current.rules)}`}.
  </p>
  <button class="primary">Set</button>
</form>
