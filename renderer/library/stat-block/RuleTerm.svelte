<script lang="ts">
  import { isSrdCondition } from '@shared/tables/conditions';
  import { glossary } from '../glossary.svelte';
  import GlossaryEntry from './GlossaryEntry.svelte';

  const { kind, name }: { kind: 'spell' | 'condition'; name: string } = $props();

  const id = $props.id();
  const lower = $derived(name.toLowerCase());
  const known = $derived(
    kind === 'spell'
      ? Boolean(glossary.spell(name))
      : isSrdCondition(lower) || lower === 'exhaustion',
  );
  let open = $state(false);
  let tip = $state<HTMLElement>();
  let timer: number | undefined;

  $effect(() => {
    glossary.prefetch();
    return () => clearTimeout(timer);
  });

  /** The delay lets the pointer cross the text without opening it, and reach it once open. */
  function show(shown: boolean, delay = 0) {
    clearTimeout(timer);
    if (shown) void glossary.load();
    timer = window.setTimeout(() => (open = shown), delay);
  }

  function onkeydown(event: KeyboardEvent) {
    const by = { ArrowDown: 60, ArrowUp: -60 }[event.key];
    const scrolls = by && tip && tip.scrollHeight > tip.clientHeight;
    if (!open || !(scrolls || event.key === 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    if (by) tip?.scrollBy(0, by);
    else open = false;
  }
</script>

{#if known}
  <span
    role="presentation"
    onpointerenter={() => show(true, 200)}
    onpointerleave={() => show(false, 150)}
  >
    <button
      type="button"
      class={kind}
      style:anchor-name={open ? `--${id}` : undefined}
      aria-describedby={open ? id : undefined}
      onclick={() => show(true)}
      onfocus={() => show(true)}
      onblur={({ currentTarget }) => currentTarget.parentElement?.matches(':hover') || show(false)}
      {onkeydown}
    >
      {name}
    </button>{#if open}<span
        {id}
        class="tip"
        role="tooltip"
        popover="manual"
        tabindex="-1"
        style:position-anchor="--{id}"
        bind:this={tip}
        {@attach (node) => node.showPopover()}
      >
        <GlossaryEntry {kind} {name} />
      </span>{/if}
  </span>
{:else}{name}{/if}

<style>
  button,
  button:hover:enabled {
    display: inline;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    font-weight: inherit;
    text-decoration: underline dotted var(--rule-strong);
    text-transform: inherit;
    text-underline-offset: 3px;
    cursor: help;
  }
  .spell {
    color: var(--ward);
  }
  .tip {
    inset: auto;
    position-area: block-end span-all;
    position-try-fallbacks:
      flip-block,
      inline-start span-all,
      inline-end span-all;
    width: min(420px, 92vw);
    max-height: min(440px, 70vh);
    margin: 4px;
    padding: 12px 14px;
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    color: var(--ink);
    font: 13px/1.45 var(--sans);
    text-align: start;
    text-transform: none;
    white-space: normal;
  }
</style>
