<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keyText } from '../ui/actions.svelte';

  interface Props {
    /** Given, it is a switch. */
    on?: boolean | undefined;
    onclick: () => unknown;
    children: Snippet;
  }

  /** A button by the command line that Alt and its number press. They count up as they are drawn. */
  const { on, onclick, children }: Props = $props();
</script>

<button
  type="button"
  class="small"
  data-numbered
  data-repeats={on === undefined ? undefined : ''}
  aria-pressed={on}
  {onclick}
>
  {@render children()}<kbd aria-hidden="true">{keyText('Alt+')}</kbd>
</button>

<style>
  button {
    counter-increment: numbered;
  }
  kbd::after {
    content: counter(numbered);
  }
</style>
