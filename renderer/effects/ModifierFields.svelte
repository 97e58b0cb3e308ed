<script lang="ts">
  import SaveFields from '../command/SaveFields.svelte';
  import TextField from '../ui/TextField.svelte';
  import { alike } from '@shared/patch';
  import type { Modifier } from '@shared/schema/modifier';
  import { modifiersText } from '@shared/tables/modifier-text';
  import { current } from '../current.svelte';
  import { toast } from '../ui/toasts.svelte';
  import { amountIn, asKind, hasMore, kindsFor, listsOf, provisosFor } from './modifier-kinds';

  interface Props {
    modifier: Modifier;
    endable: boolean;
    onchange: (modifier: Modifier) => void;
  }

  const { modifier, endable, onchange }: Props = $props();

  const provisos = $derived(provisosFor(modifier, current.rules ?? {}));
  const proviso = $derived(provisos.findIndex(([, each]) => alike(each, modifier.when)));
  const amount = $derived(
    'value' in modifier ? modifier.value : 'dice' in modifier ? modifier.dice : null,
  );

  const set = (field: string, value: unknown) => onchange({ ...modifier, [field]: value });

  function setAmount({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const value = amountIn(modifier, field.value);
    field.value = String(value ?? amount);
    if (value === undefined)
      toast('That is not an amount for this. Try a number, or dice such as 1d4 on a roll.', {
        fault: true,
      });
    else set('dice' in modifier ? 'dice' : 'value', value);
  }

  /** Dice that the new number cannot take give way to a plain amount. */
  function choose(field: string, value: string) {
    const next = { ...modifier, [field]: value || (modifier.kind === 'harm' ? null : undefined) };
    const fits = next.kind !== 'add' || amountIn(next, String(next.value)) !== undefined;
    onchange(fits ? next : { ...next, value: 1 });
  }
</script>

<select
  class="small"
  aria-label="Kind"
  value={modifier.kind}
  onchange={({ currentTarget }) => onchange(asKind(modifier, currentTarget.value))}
>
  {#each kindsFor(modifier, endable) as [label, { kind }] (kind)}<option value={kind}>
      {label}
    </option>{/each}
</select>
{#if amount !== null}<input
    class="small amount"
    aria-label="Amount"
    value={amount}
    onchange={setAmount}
  />{/if}
{#if modifier.kind === 'remind'}
  <TextField
    label="Reminder"
    value={modifier.text}
    maxlength={200}
    onchange={(text) => set('text', text)}
  />
{/if}
{#each listsOf(modifier) as { field, label, value, options } (field)}
  <select
    class="small"
    aria-label={label}
    {value}
    onchange={({ currentTarget }) => choose(field, currentTarget.value)}
  >
    {#each options as [each, text] (each)}<option value={each}>{text}</option>{/each}
  </select>
{/each}
{#if modifier.kind === 'harm' || modifier.kind === 'give'}
  <label class="inline note">
    <input
      type="checkbox"
      checked={!!modifier.save}
      onchange={({ currentTarget }) =>
        set('save', currentTarget.checked ? { ability: 'con', dc: 13 } : undefined)}
    />
    A save {modifier.kind === 'harm' && !modifier.saveNegates ? 'halves' : 'avoids'} it
  </label>
  {#if modifier.save}<SaveFields save={modifier.save} onchange={(save) => set('save', save)} />{/if}
{/if}
<select
  class="small"
  aria-label="Only"
  value={proviso}
  onchange={({ currentTarget }) => set('when', provisos[Number(currentTarget.value)]?.[1])}
>
  {#each provisos as [text], index (index)}<option value={index}>{text}</option>{/each}
</select>
{#if modifier.when?.toggle}
  <TextField
    label="Name of the toggle"
    value={modifier.when.toggle}
    maxlength={40}
    onchange={(toggle) => set('when', { ...modifier.when, toggle })}
  />
{/if}
{#if hasMore(modifier)}<p class="note">{modifiersText([modifier])}.</p>{/if}

<style>
  .amount {
    width: 64px;
  }
  select {
    max-width: 100%;
    field-sizing: content;
    text-overflow: ellipsis;
  }
  p {
    flex-basis: 100%;
  }
</style>
