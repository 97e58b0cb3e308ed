<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  const { what, onclick }: { what: string; onclick: () => void } = $props();

  // The focus would otherwise be lost with the row.
  function remove({ currentTarget }: { currentTarget: HTMLElement }) {
    currentTarget
      .closest('details, .basics')
      ?.querySelector<HTMLElement>('summary, input')
      ?.focus({ preventScroll: true });
    onclick();
  }
</script>

<button type="button" class="quiet icon" aria-label="Remove {what}" title="Remove" onclick={remove}>
  <X size={16} />
</button>
