<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import X from '@lucide/svelte/icons/x';
  import { moveClear } from './clear-place';
  import { toasts } from './toasts.svelte';

  // A popover, shown anew for each toast, stays above any open dialog.
  function raise(node: HTMLElement) {
    node.hidePopover();
    if (!toasts.shown.length) return;
    node.showPopover();
    // Controls come and go while it shows. It holds still for a pointer that is on its way to it.
    const place = () => node.matches(':hover') || moveClear(node);
    const frame = requestAnimationFrame(() => moveClear(node));
    const timer = setInterval(() => requestIdleCallback(place), 400);
    return () => (cancelAnimationFrame(frame), clearInterval(timer));
  }
</script>

<div class="toasts" popover="manual" {@attach raise}>
  {#each toasts.shown as toast (toast)}
    <div class={['toast', { fault: toast.fault }]} role={toast.fault ? 'alert' : 'status'}>
      {#if toast.fault}<CircleAlert size={16} />{/if}
      <span>{toast.text}</span>
      {#if toast.action}
        {const { label, run } = toast.action}
        <button class="small" onclick={() => (toasts.dismiss(toast), run())}>{label}</button>
      {/if}
      <button class="quiet small icon" aria-label="Dismiss" onclick={() => toasts.dismiss(toast)}>
        <X size={14} />
      </button>
    </div>
  {/each}
</div>

<style>
  .toasts {
    display: none;
    justify-items: end;
    gap: 6px;
    width: max-content;
    margin: 0;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }
  .toasts:popover-open {
    display: grid;
  }
  .toast {
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: clamp(294px, 29vw, 540px);
    padding: 6px 6px 6px 12px;
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    color: var(--ink);
    overflow-wrap: anywhere;
  }
  .toast.fault {
    border-color: var(--harm);
    color: var(--harm);
  }
  button {
    pointer-events: auto;
  }
</style>
