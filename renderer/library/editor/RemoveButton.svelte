<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  interface Props {
    what: string;
    small?: boolean;
    onclick: () => void;
  }

  const { what, small = false, onclick }: Props = $props();

  // The focus would otherwise be lost with the row.
  function remove({ currentTarget }: { currentTarget: HTMLElement }) {
    currentTarget
      .closest('details, .basics')
      ?.querySelector<HTMLElement>('summary, input')
      ?.focus({ preventScroll: true });
    onclick();
  }
</script>

<button
  type="button"
  class={['quiet icon', { small }]}
  aria-label="Remove {what}"
  title="Remove"
  onclick={remove}
>
  <X size={small ? 14 : 16} />
</button>
