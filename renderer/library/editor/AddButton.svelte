<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';

  const { what, onclick }: { what: string; onclick: () => void } = $props();

  /** Adds the row, and goes to its first field. */
  async function add({ currentTarget: { form } }: { currentTarget: HTMLButtonElement }) {
    const inputs = () => [...(form?.querySelectorAll('input') ?? [])];
    const before = inputs();
    onclick();
    await tick();
    inputs()
      .find((input) => !before.includes(input))
      ?.focus();
  }
</script>

<button type="button" class="small" aria-label="Add {what.toLowerCase()}" onclick={add}>
  <Plus size={14} />{what}
</button>
