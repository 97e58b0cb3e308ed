<script lang="ts">
  import Import from '@lucide/svelte/icons/import';
  import Plus from '@lucide/svelte/icons/plus';
  import { srdAttribution } from '@shared/tables/credits';
  import { capital } from '@shared/words';
  import { tick } from 'svelte';
  import { provideActions, runAction } from '../ui/actions.svelte';
  import Popover from '../ui/Popover.svelte';
  import BookList from './books/BookList.svelte';
  import CreatureBrowser from './browse/CreatureBrowser.svelte';
  import GlossaryBrowser from './browse/GlossaryBrowser.svelte';

  const tabs = ['creature', 'spell', 'condition', 'book'] as const;
  const id = $props.id();
  let tab = $state<(typeof tabs)[number]>('creature');
  let creatures = $state<CreatureBrowser>();

  async function create() {
    tab = 'creature';
    await tick();
    creatures?.create();
  }

  function step(event: KeyboardEvent) {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!by) return;
    tab = tabs.at((tabs.indexOf(tab) + by) % tabs.length) ?? tab;
    document.getElementById(`${id}-${tab}`)?.focus();
  }

  provideActions(() => [
    { id: 'library.new', label: 'New stat block', group: 'Library', key: 'N', run: create },
    ...tabs.map((name) => ({
      id: `library.${name}s`,
      label: name === 'book' ? 'Get more books' : `Look up ${name}s`,
      group: 'Library',
      run: () => (tab = name),
    })),
  ]);
</script>

<div class="library">
  <div class="row bar">
    <h1 class="unseen">Library</h1>
    <div class="grow" role="tablist" aria-label="Kind">
      {#each tabs as name (name)}
        <button
          id="{id}-{name}"
          role="tab"
          aria-selected={tab === name}
          aria-controls={id}
          tabindex={tab === name ? 0 : -1}
          onclick={() => (tab = name)}
          onkeydown={step}
        >
          {capital(name)}s
        </button>
      {/each}
    </div>
    <Popover label="SRD 5.1 by Wizards of the Coast, CC BY 4.0" class="quiet small soft">
      <div class="stack note">
        {#each srdAttribution as text (text)}<p>{text}</p>{/each}
      </div>
    </Popover>
    <button onclick={() => runAction('import')}><Import size={16} />Import</button>
    <button onclick={create}>
      <Plus size={16} />New stat block <kbd aria-hidden="true">N</kbd>
    </button>
  </div>
  <div {id} class="results" role="tabpanel" aria-labelledby="{id}-{tab}">
    {#if tab === 'creature'}
      <CreatureBrowser bind:this={creatures} />
    {:else if tab === 'book'}
      <BookList />
    {:else}
      {#key tab}<GlossaryBrowser kind={tab} />{/key}
    {/if}
  </div>
</div>

<style>
  .library {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .bar {
    padding: 0 20px 0 6px;
    border-bottom: 1px solid var(--rule);
  }
  [role='tablist'] {
    display: flex;
    min-width: max-content;
  }
  [role='tab'] {
    height: 44px;
    border: 0;
    border-radius: 0;
    outline-offset: -3px;
    background: none;
    color: var(--ink-soft);
    font: 700 18px var(--serif);
  }
  [role='tab'][aria-selected='true'] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--ink);
  }
  .note {
    overflow-wrap: anywhere;
  }
  .results {
    display: grid;
    grid-template: minmax(0, 1fr) / min(500px, 42%) minmax(0, 1fr);
  }
  .results :global(.reading) {
    display: flex;
    flex-direction: column;
    background: var(--page);
  }
  .results :global(.reading > .page) {
    flex: 1;
    padding: 4px 20px 20px;
    overflow: auto;
    outline-offset: -2px;
    contain: strict;
  }
</style>
