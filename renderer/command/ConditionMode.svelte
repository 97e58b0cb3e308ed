<script lang="ts">
  import { nameOf } from '@shared/rules/names';
  import { runningFightOf } from '@shared/rules/roster';
  import type { Lasting, NewCondition } from '@shared/schema/condition';
  import { conditions, isSrdCondition } from '@shared/tables/conditions';
  import { deadlyExhaustion } from '@shared/tables/editions';
  import { capital, listed } from '@shared/words';
  import { run, table } from '../table.svelte';
  import { line } from './line.svelte';
  import type { ModeProps } from './line.svelte';
  import { givableNames, readCondition } from './read-condition';
  import RowSelect from './RowSelect.svelte';
  import SaveFields from './SaveFields.svelte';
  import Toggle from './Toggle.svelte';
  import { tryReading } from './tokens';

  const { text, rows, selectedIds }: ModeProps = $props();

  const lastings: Record<string, [label: string, lasts?: Lasting]> = {
    removed: ['Until removed'],
    rounds: ['For some rounds', { until: 'rounds', rounds: 1 }],
    start: ['Until the start of a turn', { until: 'turn', edge: 'start' }],
    end: ['Until the end of a turn', { until: 'turn', edge: 'end' }],
    save: ['Until a save', { until: 'save', ability: 'con', dc: 13 }],
  };

  let clicked = $state<Partial<NewCondition>>({});
  let spell = $state('');

  const { value: typed, fault } = $derived(tryReading(() => readCondition(text, rows)));
  const said = $derived(typed?.name ?? '');
  const name = $derived(
    said && (givableNames.find((n) => n.startsWith(said.toLowerCase())) ?? said),
  );
  const { lasts, sustained, sourceId } = $derived({
    sourceId: runningFightOf(table.campaign)?.activeId ?? undefined,
    ...typed,
    ...clicked,
  });
  const targetIds = $derived(typed?.targetIds.length ? typed.targetIds : selectedIds);
  const targets = $derived(targetIds.flatMap((id) => table.campaign.creatures[id] ?? []));
  const single = $derived(name === 'concentrating' || name === 'exhaustion');

  export function submit() {
    const [first] = targets;
    if (!name || !first || (single && targets.length > 1)) return null;
    const creatureId = first.id;
    if (name === 'concentrating') return run({ type: 'concentrate', creatureId, on: spell.trim() });
    const exhaustion = Math.min(deadlyExhaustion, first.exhaustion + 1);
    if (single) return run({ type: 'editCreature', creatureId, changes: { exhaustion } });
    const condition = { name, lasts, sourceId, sustained: sustained && !!sourceId };
    return run({ type: 'addCondition', targetIds, condition });
  }
</script>

<div class="row names">
  {#each givableNames as each (each)}
    <Toggle
      label={capital(each)}
      on={name === each}
      onchange={() => line.write(`.${each}${text.trimStart().slice(said.length)}`)}
    />
  {/each}
</div>

{#if fault}
  <p class="fault">{fault}</p>
{:else if targets.length === 0}
  <p class="soft">Click who gets it, or type a space and their letters.</p>
{:else if single && targets.length > 1}
  <p class="fault">Give this to one creature at a time.</p>
{:else if name}
  <p>
    <b>{capital(name)}</b>: {targets.length > 6
      ? `${targets.length} creatures`
      : listed(targets.map(nameOf))}.
    {#if isSrdCondition(name)}<span class="note">{conditions[name].text}</span>{/if}
  </p>
{:else}
  <p class="soft">Pick a condition, or type a name of your own.</p>
{/if}

{#if name === 'concentrating'}
  <label class="inline">
    On <input class="small" maxlength="200" placeholder="a spell" bind:value={spell} />
  </label>
{:else if !single}
  <div class="row">
    <select
      class="small"
      aria-label="How long"
      value={lasts?.until === 'turn' ? lasts.edge : (lasts?.until ?? 'removed')}
      onchange={({ currentTarget }) => (clicked.lasts = lastings[currentTarget.value]?.[1])}
    >
      {#each Object.entries(lastings) as [value, [label]] (value)}<option {value}>
          {label}
        </option>{/each}
    </select>
    {#if lasts?.until === 'rounds'}
      <input
        class="small"
        type="number"
        min="1"
        aria-label="Rounds"
        value={lasts.rounds}
        oninput={({ currentTarget }) =>
          (clicked.lasts = { until: 'rounds', rounds: currentTarget.valueAsNumber || 1 })}
      />
    {:else if lasts?.until === 'turn'}
      <RowSelect
        label="Whose next turn"
        none="Its own"
        {rows}
        id={lasts.whose}
        onchange={(whose) => (clicked.lasts = { ...lasts, whose })}
      />
    {:else if lasts?.until === 'save'}
      <SaveFields save={lasts} onchange={(save) => (clicked.lasts = { until: 'save', ...save })} />
    {/if}
    <Toggle
      label="Needs concentration"
      sign="*"
      on={sustained}
      onchange={(on) => (clicked.sustained = on)}
    />
    {#if sustained}
      <span class="note">by</span>
      <RowSelect
        label="Who concentrates"
        none="Nobody"
        {rows}
        id={sourceId}
        onchange={(id) => (clicked.sourceId = id)}
      />
    {/if}
  </div>
{/if}

<style>
  .names {
    gap: 4px;
  }
</style>
