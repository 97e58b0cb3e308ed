<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { tick } from 'svelte';
  import { view, type Screen } from '../../app/screens.svelte';
  import { runAction } from '../../ui/actions.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { pages, placeOf, type Place } from './pages';
  import Prose from './Prose.svelte';
  import { searchManual } from './search';

  let { onclose, query = '' }: { onclose: () => void; query?: string } = $props();

  const pageFor: Record<Screen, string> = {
    encounter: 'running-a-game.md',
    party: 'party.md',
    library: 'library.md',
    print: 'printing.md',
    campaign: 'rules.md',
  };

  let page = $state.raw(placeOf(pageFor[view.screen])?.page ?? pages[0]!);
  /** Where each followed link was. */
  let trail = $state.raw<{ page: typeof page; top: number }[]>([]);
  let article: HTMLElement;
  let field: HTMLInputElement;

  const found = $derived(searchManual(query));
  let at = $derived.by(() => (void query, 0));
  const terms = $derived(found[at]?.terms ?? []);

  async function show(place: Place) {
    page = place.page;
    await tick();
    // A picture that came in later would push the section out of view.
    await Promise.allSettled([...article.querySelectorAll('img')].map((image) => image.decode()));
    if (!article) return;
    const section = [...article.children].find(({ id }) => id === `manual-${place.anchor}`);
    article.scrollTop = (section as HTMLElement | undefined)?.offsetTop ?? 0;
    if (terms.length) section?.querySelector('mark')?.scrollIntoView({ block: 'nearest' });
  }

  function follow(place: Place) {
    trail = [...trail, { page, top: article.scrollTop }];
    void show(place);
    article.focus();
  }

  async function back() {
    const last = trail.at(-1);
    if (!last) return;
    trail = trail.slice(0, -1);
    await show({ page: last.page, anchor: '' });
    article.scrollTop = last.top;
    article.focus();
  }

  $effect(() => {
    if (found[at]) void show(found[at]!);
    document.getElementById(`manual-found-${at}`)?.scrollIntoView({ block: 'nearest' });
  });

  function steer(event: KeyboardEvent) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by && found.length) at = (at + by + found.length) % found.length;
    else if (event.key === 'Enter' || event.key === 'PageDown') article.focus();
    else return;
    event.preventDefault();
  }
</script>

<Dialog
  title="Manual"
  width={1100}
  {onclose}
  keys={{ 'Ctrl+F': () => field.select(), 'Alt+Left': back }}
>
  <div class="manual">
    <div class="side">
      <input
        aria-label="Search the manual"
        placeholder="Search the manual"
        bind:this={field}
        bind:value={query}
        onkeydown={steer}
      />
      <nav aria-label={query.trim() ? 'Found in the manual' : 'Pages of the manual'}>
        {#if query.trim()}
          {#each found as result, index (result)}
            <button
              id="manual-found-{index}"
              type="button"
              class="quiet found"
              aria-current={index === at}
              onclick={() => ((at = index), show(result))}
            >
              <b>{result.title}</b>
              {#if result.title !== result.page.title}<span class="eyebrow">
                  {result.page.title}
                </span>{/if}
              <span class="note">{result.excerpt}</span>
            </button>
          {:else}
            <p class="soft" role="status">Nothing in the manual matches.</p>
          {/each}
        {:else}
          {#each pages as each (each)}
            <button
              type="button"
              class="quiet"
              aria-current={each === page}
              onclick={() => follow({ page: each, anchor: '' })}
            >
              {each.title}
            </button>
          {/each}
        {/if}
      </nav>
      <div class="row">
        <button type="button" class="small" disabled={!trail.length} data-repeats onclick={back}>
          <ArrowLeft size={14} />Back
        </button>
        <button type="button" class="small grow" onclick={() => runAction('keys')}>
          Keys <kbd aria-hidden="true">?</kbd>
        </button>
      </div>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <article aria-label={page.title} tabindex="0" bind:this={article}>
      {#each page.sections as section (section)}
        <div id="manual-{section.anchor}">
          <Prose content={section.content} {page} {terms} onfollow={follow} />
        </div>
      {/each}
    </article>
  </div>
</Dialog>

<style>
  .manual {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(190px, 22vw, 270px) minmax(0, 1fr);
    height: calc(100vh - 86px);
    margin: -14px -18px;
  }
  .side {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
    padding: 12px 10px;
    border-right: 1px solid var(--rule);
  }
  nav {
    overflow: auto;
  }
  nav button {
    display: block;
    width: 100%;
    outline-offset: -2px;
    text-align: start;
    white-space: normal;
  }
  nav button[aria-current='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
  .found {
    padding-block: 6px;
  }
  .found span {
    display: -webkit-box;
    overflow: hidden;
    font-weight: 400;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  article {
    position: relative;
    padding: 0 28px 24px;
    overflow: auto;
    outline-offset: -2px;
  }
</style>
