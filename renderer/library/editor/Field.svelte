<script lang="ts">
  import Assumed from '../stat-block/Assumed.svelte';
  import { faultMarks, getFaults } from './faults';

  interface Props {
    label: string;
    /** Tells it from its like in other rows: "of class 2". Not shown. */
    of?: string;
    /** Its key among the form's faults. */
    path?: string;
    value: string;
    /** Makes it a drop-down list. */
    options?: readonly (readonly [value: string, text: string])[];
    /** Makes it a box of several lines. */
    lines?: number;
    placeholder?: string | number | undefined;
    assumed?: boolean;
    list?: string;
    /** In pixels. Without one it takes the room that is left. */
    width?: number;
  }

  let {
    label,
    of,
    path = '',
    value = $bindable(),
    options,
    lines,
    placeholder,
    assumed = false,
    list,
    width,
  }: Props = $props();

  const faults = getFaults();
  const fault = $derived(faults()[path]);
  const common = $derived({
    'aria-label': of ? `${label} of ${of}` : label,
    ...faultMarks(fault),
    ...(assumed && !fault && { 'aria-description': 'Assumed' }),
  });
</script>

<label class={['field', { assumed }]} style:flex={width ? `0 0 ${width}px` : '1 1 120px'}>
  <span class="clip">{label} <Assumed when={assumed && (width ?? Infinity) > 100} /></span>
  {#if options}
    <select {...common} bind:value>
      {#each options as [key, text] (key)}<option value={key}>{text}</option>{/each}
    </select>
  {:else if lines}
    <textarea
      {...common}
      style:min-height="{lines * 20 + 8}px"
      placeholder={String(placeholder ?? '')}
      bind:value></textarea>
  {:else}
    <input
      {...common}
      {list}
      spellcheck="false"
      placeholder={String(placeholder ?? '')}
      bind:value
    />
  {/if}
</label>

<style>
  label {
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
  }
  .clip {
    height: 18px;
  }
  textarea {
    field-sizing: content;
    max-height: 260px;
    resize: none;
  }
  .assumed :is(input, select) {
    border-style: dashed;
  }
  .assumed select,
  .assumed input::placeholder {
    color: var(--gold);
  }
</style>
