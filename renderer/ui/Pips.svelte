<script lang="ts">
  interface Props {
    label: string;
    count: number;
    filled: number;
    color?: string;
    /** Makes each pip a button: clicking one fills up to it, or empties from it on. */
    onset?: (filled: number) => unknown;
  }

  const { label, count, filled, color = 'var(--gold)', onset }: Props = $props();
</script>

<span
  class="pips"
  role={onset ? 'group' : 'img'}
  aria-label="{label}: {filled} of {count}"
  style:color
>
  {#each { length: count }, index (index)}
    {#if onset}
      <button
        type="button"
        class="quiet"
        role="checkbox"
        aria-label="{label} {index + 1}"
        aria-checked={index < filled}
        onclick={() => onset(index < filled ? index : index + 1)}
      >
        <i class={{ filled: index < filled }}></i>
      </button>
    {:else}
      <i class={{ filled: index < filled }}></i>
    {/if}
  {/each}
</span>

<style>
  .pips {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    vertical-align: middle;
  }
  button {
    width: 24px;
    min-height: 24px;
    padding: 0;
  }
  i {
    width: 10px;
    height: 10px;
    margin: 1px;
    border: 1.5px solid;
    border-radius: 50%;
  }
  button i {
    width: 13px;
    height: 13px;
  }
  .filled {
    background: currentColor;
  }
</style>
