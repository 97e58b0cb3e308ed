<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';

  interface Props {
    /** The button's accessible name. It is also its text when there is no `trigger`. */
    label: string;
    class?: string;
    trigger?: Snippet;
    /** Lays buttons out as a list that the arrow keys move through, and closes on a click. */
    menu?: boolean;
    /** Has room for a row of several fields. What it holds should set no width of its own. */
    wide?: boolean;
    disabled?: boolean;
    open?: boolean;
    children: Snippet<[close: () => void]>;
  }

  let {
    label,
    class: classes = '',
    trigger,
    menu = false,
    wide = false,
    disabled = false,
    open = $bindable(false),
    children,
  }: Props = $props();

  const id = $props.id();
  const close = () => (open = false);
  let wasOpen = false;
  let clicked = false;

  function show(panel: HTMLElement) {
    // The focus returns to where it was, and a clicked button should not then take Space.
    if (clicked && !panel.closest('dialog')) (document.activeElement as HTMLElement).blur();
    clicked = false;
    panel.showPopover();
    panel.querySelector<HTMLElement>('input, select, textarea, button:enabled')?.focus();
    const stop = on(window, 'keydown', (event) => closeOnEscape(event, panel), { capture: true });
    return () => {
      stop();
      if (panel.isConnected) panel.hidePopover();
    };
  }

  /** The browser would close it too, but tells of that only after the next keys have gone astray. */
  function closeOnEscape(event: KeyboardEvent, panel: HTMLElement) {
    if (event.key !== 'Escape' || panel.querySelector('.popover, dialog[open]')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    panel.hidePopover();
    close();
  }

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!menu || !by) return;
    event.preventDefault();
    const items = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
    items.at((items.indexOf(event.target as HTMLElement) + by) % items.length)?.focus();
  }
</script>

<!-- Pressing the button closes an open panel before the click arrives, hence `wasOpen`. -->
<button
  type="button"
  class={classes}
  style:anchor-name="--{id}"
  aria-label={trigger ? label : undefined}
  title={trigger ? label : undefined}
  aria-expanded={open}
  {disabled}
  onpointerdown={() => ((wasOpen = open), (clicked = true))}
  onclick={(event) => (open = event.detail ? !wasOpen : !open)}
>
  {#if trigger}{@render trigger()}{:else}{label}{/if}
</button>
{#if open}
  <div
    class={['popover', { menu, wide }]}
    popover="auto"
    role="dialog"
    tabindex="-1"
    aria-label={label}
    style:position-anchor="--{id}"
    ontoggle={({ newState }) => newState === 'closed' && close()}
    onkeydown={step}
    onclick={() => menu && close()}
    {@attach show}
  >
    {@render children(close)}
  </div>
{/if}

<style>
  .popover {
    inset: auto;
    position-area: block-end span-inline-end;
    position-try-fallbacks:
      flip-inline,
      flip-block,
      flip-block flip-inline,
      inline-start span-all;
    width: max-content;
    max-width: min(420px, 95vw);
    max-height: 86vh;
    margin: 4px 0;
    padding: 12px;
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    color: var(--ink);
    font: 14px/1.4 var(--sans);
    text-align: start;
    white-space: normal;
  }
  .wide {
    width: min(600px, 95vw);
    max-width: none;
  }
  .menu {
    min-width: 200px;
    padding: 4px;
  }
  .menu :global(button) {
    display: flex;
    justify-content: start;
    width: 100%;
    border: 0;
    font-weight: 400;
    outline-offset: -2px;
  }
  .menu :global(kbd) {
    margin-left: auto;
    color: var(--ink-soft);
  }
  .menu :global(hr) {
    margin: 4px 0;
    border: 0;
    border-top: 1px solid var(--rule);
  }
</style>
