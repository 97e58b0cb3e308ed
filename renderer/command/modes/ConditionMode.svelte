<script lang="ts">
  import { spellBegunBy } from '@shared/rules/effects/concentration';
  import { nameOf } from '@shared/rules/names';
  import { runningFightOf } from '@shared/rules/roster';
  import type { Lasting, NewCondition } from '@shared/schema/condition';
  import { conditions, isSrdCondition } from '@shared/tables/conditions';
  import { capital, listed } from '@shared/words';
  import { glossary } from '../../library/glossary.svelte';
  import { run, current } from '../../current.svelte';
  import { commandsFor } from './condition-commands';
  import { line, showAim } from '../line.svelte';
  import type { ModeProps } from '../line.svelte';
  import { givableNames, readCondition } from '../grammar/read-condition';
  import RowSelect from '../RowSelect.svelte';
  import SaveFields from '../SaveFields.svelte';
  import Toggle from '../Toggle.svelte';
  import { tryReading } from '../grammar/tokens';

  const { text, rows, selectedIds }: ModeProps = $props();

  const lastings: Record<string, [label: string, lasts?: Lasting]> = {
    removed: ['Until removed'],
    rounds: ['For some rounds', { until: 'rounds', rounds: 1 }],
    start: ['Until the start of a turn', { until: 'turn', edge: 'start' }],
    end: ['Until the end of a turn', { until: 'turn', edge: 'end' }],
    save: ['Until a save', { until: 'save', ability: 'con', dc: 13 }],
  };

  let clicked = $state<Partial<NewCondition>>({});
  let clickedSpell = $state<string>();

  const { value: typed, fault } = $derived(
    tryReading(() =>
      readCondition(
        text,
        rows,
        glossary.spells.map(({ name }) => name),
      ),
    ),
  );
  const said = $derived(typed?.name ?? '');
  const [first = '', ...others] = $derived(said.split(' '));
  const casting = $derived(first.length > 1 && 'concentrating'.startsWith(first.toLowerCase()));
  const spell = $derived(clickedSpell ?? others.join(' '));
  const ending = $derived(!!typed?.ending);
  const name = $derived.by(() => {
    const held = targets.flatMap(({ conditions }) => conditions.map(({ name }) => name));
    const names = ending ? [...held, ...givableNames] : givableNames;
    const fits = (each: string) => each.toLowerCase().startsWith(said.toLowerCase());
    return casting ? 'concentrating' : said && (names.find(fits) ?? said);
  });
  const { lasts, sustained, sourceId } = $derived({
    sourceId: runningFightOf(current.campaign)?.activeId ?? undefined,
    ...typed,
    ...clicked,
  });
  const targetIds = $derived(typed?.targetIds.length ? typed.targetIds : selectedIds);
  const targets = $derived(targetIds.flatMap((id) => current.campaign.creatures[id] ?? []));
  const lasting = $derived(!ending && (isSrdCondition(name) || !givableNames.includes(name)));
  const source = $derived(sustained ? current.campaign.creatures[sourceId ?? ''] : undefined);

  showAim(() => typed?.targetIds);

  export function submit() {
    if (!name || targets.length === 0) return null;
    const condition = { name, lasts, sourceId, sustained: !!source };
    const commands = commandsFor(targets, condition, { ending, spell: spell.trim() });
    if (commands.length === 0) return null;
    return run({ type: 'together', label: `${ending ? 'ending ' : ''}${name}`, commands });
  }
</script>

<div class="row names">
  {#each givableNames as each (each)}
    <Toggle
      label={capital(each)}
      on={name === each}
      onchange={() =>
        line.write(`.${ending ? '-' : ''}${each}${text.replace(/^\s*-?/, '').slice(said.length)}`)}
    />
  {/each}
</div>

{#if fault}
  <p class="fault">{fault}</p>
{:else if targets.length === 0}
  <p class="soft">Click who gets it, or type a space and their letters.</p>
{:else if name}
  <p>
    <b>{ending ? 'End ' : ''}{capital(name)}</b>: {targets.length > 6
      ? `${targets.length} creatures`
      : listed(targets.map(nameOf))}.
    {#if source && source.concentration !== null && spellBegunBy(current.campaign, source, name) !== null}
      <span class="chip gold">
        Ends {nameOf(source)}’s concentration{source.concentration && ` on ${source.concentration}`}
      </span>
    {/if}
    {#if isSrdCondition(name) && !ending}<span class="note">{conditions[name].text}</span>{/if}
  </p>
{:else}
  <p class="soft">Pick a condition, or type a name of your own. A minus before the name ends it.</p>
{/if}

{#if casting && !ending}
  <label class="inline">
    On <input
      class="small"
      maxlength="200"
      placeholder="a spell"
      value={spell}
      oninput={({ currentTarget }) => (clickedSpell = currentTarget.value)}
    />
  </label>
{:else if lasting}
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
