<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    options: readonly (readonly [value: Value, text: string])[];
    disabled?: boolean;
    onchange: (value: Value) => unknown;
  }

  const { label, value, options, disabled = false, onchange }: Props = $props();
</script>

<div class="choice" role="group" aria-label={label}>
  {#each options as [option, text] (text)}
    <button
      type="button"
      {disabled}
      aria-pressed={option === value}
      onclick={() => option === value || onchange(option)}
    >
      {text}
    </button>
  {/each}
</div>

<style>
  .choice {
    display: flex;
  }
  button {
    min-width: 44px;
    font-size: 13px;
  }
  button:not(:first-child) {
    margin-left: -1px;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }
  button:not(:last-child) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
  [aria-pressed='true'] {
    position: relative;
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
