<script lang="ts" module>
  /** The last is on top. */
  let stack: symbol[] = [];
</script>

<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { keyName } from './actions.svelte';

  interface Props {
    title: string;
    width?: number;
    onclose: () => void;
    /** Makes the dialog a form: Enter, or a button of type submit, calls this. */
    onsubmit?: () => unknown;
    /** What keys do, by their names, while this is the dialog on top. */
    keys?: Record<string, () => unknown>;
    children: Snippet;
    footer?: Snippet;
  }

  const { title, width = 480, onclose, onsubmit, keys, children, footer }: Props = $props();

  const self = Symbol();

  function open(dialog: HTMLDialogElement) {
    dialog.showModal();
    stack.push(self);
    dialog.querySelector<HTMLElement>('.body :is(input, select, textarea), .primary')?.focus();
    return () => {
      stack = stack.filter((other) => other !== self);
      dialog.close();
    };
  }

  /** Left to the browser, one Esc closes every dialog that was opened from the menu. */
  function onkeydown(event: KeyboardEvent) {
    const act = { ...keys, Escape: onclose }[keyName(event)];
    if (!act || event.defaultPrevented || stack.at(-1) !== self) return;
    event.preventDefault();
    act();
  }
</script>

<svelte:document {onkeydown} />

<dialog aria-label={title} style:width="{width}px" oncancel={onclose} {@attach open}>
  <form onsubmit={(event) => (event.preventDefault(), onsubmit?.())}>
    <div class="head">
      <h2 class="grow clip">{title}</h2>
      <button type="button" class="quiet icon" aria-label="Close" onclick={onclose}>
        <X size={18} />
      </button>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="body stack" tabindex={onsubmit ? undefined : 0}>{@render children()}</div>
    {#if footer}<div class="foot row">{@render footer()}</div>{/if}
  </form>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 24px);
    max-height: none;
    padding: 0;
    border: 1px solid var(--rule-strong);
    border-radius: 8px;
    background: var(--page);
    box-shadow: var(--shadow);
    color: var(--ink);
    font: 14px/1.4 var(--sans);
  }
  dialog::backdrop {
    background: #0008;
  }
  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100vh - 32px);
  }
  .head {
    display: flex;
    align-items: center;
    padding: 10px 10px 8px 18px;
    border-bottom: 3px double var(--rule);
  }
  .body {
    padding: 14px 18px;
    overflow: auto;
    outline-offset: -2px;
  }
  .foot {
    justify-content: end;
    padding: 10px 18px;
    border-top: 1px solid var(--rule);
  }
</style>
