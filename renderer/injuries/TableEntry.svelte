<script lang="ts">
  import { curesText, magicalCures, medicineDc } from '@shared/rules/injuries/cures';
  import { canWorsen, stageOf, tableOn } from '@shared/rules/injuries/tables';
  import { runningFightOf } from '@shared/rules/roster';
  import type { Creature } from '@shared/schema/creature';
  import type { TableInjury } from '@shared/schema/injury-table';
  import { stageText } from '@shared/tables/table-texts';
  import CheckForm from '../creature/CheckForm.svelte';
  import { current, run } from '../current.svelte';
  import Popover from '../ui/Popover.svelte';
  import AilmentDialog from './AilmentDialog.svelte';
  import RowFields from './RowFields.svelte';

  const { creature, injury }: { creature: Creature; injury: TableInjury } = $props();

  const { name, worse } = $derived(injury.ailment);
  const about = $derived({ creatureId: creature.id, injuryId: injury.id });
  const table = $derived(tableOn(current.rules, injury.tableId));
  const stage = $derived(stageOf(injury));
  const dc = $derived(medicineDc(stage.cures, current.rules));
  const fighting = $derived(!!runningFightOf(current.campaign));
  const treatable = $derived(!fighting && !creature.dead);
  let price = $state('');
  let rewording = $state(false);

  function treatInTown(event: SubmitEvent) {
    event.preventDefault();
    void run({ type: 'treatInTown', ...about, price: price.trim() || undefined });
  }
</script>

<li class="tabled" aria-label={name}>
  <p class="title">
    <b>{name}</b>
    <span>{injury.worse ? worse?.label : table?.name}</span>
  </p>
  <p>{stageText(stage)}</p>
  <p class="note">
    {curesText(stage.cures, current.rules, injury)}
    {#if fighting && (dc || stage.cures.town)}Treatment must wait until after the fight.{/if}
  </p>
  <div class="row">
    {#if treatable && dc}
      <Popover label="Treat in the field" class="small">
        <CheckForm
          skill="medicine"
          subjectId={creature.id}
          onSelf
          {dc}
          verb="Treat"
          onroll={(healerId, roll) => run({ type: 'treatInField', ...about, healerId, roll })}
        >
          <p>
            <b>Medicine, DC {dc}.</b> Success cures it.
            {#if canWorsen(injury)}Failure makes it {worse?.label.toLowerCase()}.{/if}
          </p>
        </CheckForm>
      </Popover>
    {/if}
    {#if treatable && stage.cures.town}
      <Popover label="Treat in town" class="small">
        <form class="stack" onsubmit={treatInTown}>
          <label class="field">
            Fee or favour, if any
            <input size="32" maxlength="1000" placeholder="25 gp" bind:value={price} />
          </label>
          <button class="primary">Cure</button>
        </form>
      </Popover>
    {/if}
    {#if !creature.dead && magicalCures(stage.cures).length}
      <button class="small" onclick={() => run({ type: 'treatByMagic', ...about })}>
        Cure by magic
      </button>
    {/if}
    {#if table || worse}
      <Popover label="Edit" class="small">
        {#snippet children(close)}
          <div class="stack">
            <RowFields
              {table}
              held={injury}
              onchange={(change) => run({ type: 'editTableInjury', ...about, ...change })}
            />
            <button onclick={() => (close(), (rewording = true))}>Change this one wound…</button>
          </div>
        {/snippet}
      </Popover>
    {:else}
      <button class="small" onclick={() => (rewording = true)}>Edit</button>
    {/if}
    <button class="small quiet danger" onclick={() => run({ type: 'removeInjury', ...about })}>
      Remove
    </button>
  </div>
  {#if rewording}
    <AilmentDialog
      title="Edit {name}"
      ailment={injury.ailment}
      onsave={(ailment) => run({ type: 'editTableInjury', ...about, ailment })}
      onclose={() => (rewording = false)}
    />
  {/if}
</li>
