<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Listing } from '@shared/ipc/library';
  import { bookOf } from '@shared/rules/books';
  import { crText } from '@shared/rules/challenge';
  import { completeStatBlock } from '@shared/rules/complete-stat-block';
  import type { StatBlock } from '@shared/schema/stat-block';
  import { announceDeletion } from '../../app/outside-changes.svelte';
  import { provideActions } from '../../ui/actions.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { attempt, toast } from '../../ui/toasts.svelte';
  import AddToEncounter from './AddToEncounter.svelte';
  import { catalog } from '../catalog.svelte';
  import CreatureFilters from './CreatureFilters.svelte';
  import DeletedStatBlocks from './DeletedStatBlocks.svelte';
  import { familyOf, sourceOf, type Filters } from './filters';
  import Finder from './Finder.svelte';
  import StatBlockEditor from '../editor/StatBlockEditor.svelte';
  import StatBlockView from '../stat-block/StatBlockView.svelte';

  let query = $state('');
  let filters = $state<Filters>({});
  let chosenId = $state('');
  let shown = $state.raw<StatBlock>();
  let editing = $state.raw<{ id?: string; stats?: StatBlock; title?: string; feature?: number }>();
  let adder = $state<AddToEncounter>();

  const found = $derived(catalog.search(query, { filters: { ...filters } }));
  const selected = $derived(found.find(({ id }) => id === chosenId) ?? found[0]);
  const own = $derived(selected && !bookOf(selected.id));
  const manyBooks = $derived(catalog.all.some(({ id }) => id.startsWith('book.')));
  const filtered = $derived(Object.values(filters).some((value) => value || value === 0));

  catalog.load().catch((error: Error) => toast(error.message, { fault: true }));

  $effect(() => {
    const wanted = selected;
    if (wanted)
      void attempt('library.get', wanted.id).then((reply) => {
        if (reply.ok && selected === wanted) shown = reply.value;
      });
  });

  export function create(name = ''): void {
    editing = name ? { stats: completeStatBlock({ name }), title: 'New monster' } : {};
  }

  async function open(copy: boolean, feature?: number) {
    const id = selected?.id;
    const reply = id ? await attempt('library.get', id) : undefined;
    if (!id || !reply?.ok) return;
    const stats = reply.value;
    const name = `${stats.name.slice(0, 190)} (copy)`;
    editing = copy
      ? { stats: { ...stats, name, source: '' }, title: `Copy of ${stats.name}`, feature }
      : { id, stats, feature };
  }

  function select(id: string) {
    chosenId = id;
    if (selected?.id !== id) [query, filters] = ['', {}];
  }

  async function save(stats: StatBlock, id?: string) {
    const reply = await attempt('library.save', { id, stats });
    if (!reply.ok) return false;
    select(reply.value);
  }

  async function bringBack(id: string) {
    const { ok } = await attempt('library.undelete', id);
    if (ok) select(id);
    return ok;
  }

  async function remove() {
    if (!selected) return;
    const { id, name } = selected;
    const at = found.indexOf(selected);
    const neighbour = found[at + 1] ?? found[at - 1];
    chosenId = neighbour?.id ?? '';
    if ((await attempt('library.delete', id)).ok) announceDeletion(name, () => bringBack(id));
  }

  const group = 'Library';
  provideActions(() => [
    {
      id: 'library.add',
      label: 'Add to the encounter or party',
      group,
      key: 'Enter',
      disabled: !selected,
      run: () => adder?.add(),
    },
    {
      id: 'library.copy',
      label: 'Copy and change',
      group,
      key: 'C',
      disabled: !selected,
      run: () => open(true),
    },
    {
      id: 'library.edit',
      label: 'Edit stat block',
      group,
      key: 'E',
      disabled: !own,
      run: () => open(false),
    },
    {
      id: 'library.delete',
      label: 'Delete stat block',
      group,
      key: 'Delete',
      disabled: !own,
      run: remove,
    },
  ]);
</script>

{#snippet controls()}<CreatureFilters bind:filters />{/snippet}

{#if catalog.loaded}
  <Finder
    noun="creatures"
    bind:query={() => query, (typed) => ([query, chosenId] = [typed, ''])}
    items={found}
    {selected}
    onselect={({ id }) => (chosenId = id)}
    onchoose={() => adder?.add()}
    filters={controls}
  >
    {#snippet row(listing: Listing)}
      <span class="grow clip name">{listing.name}</span>
      {#if !bookOf(listing.id)}<span class="chip gold">Mine</span>
      {:else if manyBooks}<span class="note clip source">{listing.source}</span>{/if}
      <span class="note clip type">{listing.kind === 'npc' ? 'NPC' : familyOf(listing)}</span>
      <span class="note figure">{listing.maxHp} HP</span>
      <span class="figure">{listing.cr === null ? '' : `CR ${crText(listing.cr)}`}</span>
    {/snippet}
    {#snippet empty()}
      {#if filtered}<button onclick={() => (filters = {})}>Clear the filters</button>{/if}
    {/snippet}
  </Finder>

  <div class="reading">
    {#if selected}
      <div class="row tools">
        <span class="grow clip eyebrow">{sourceOf(selected)}</span>
        <DeletedStatBlocks {bringBack} />
        <button class="quiet small" onclick={() => open(true)}>
          <Copy size={14} />Copy and change <kbd aria-hidden="true">C</kbd>
        </button>
        {#if own}
          <button class="quiet small" onclick={() => open(false)}>
            <Pencil size={14} />Edit <kbd aria-hidden="true">E</kbd>
          </button>
          <button class="quiet small danger" onclick={remove}>
            <Trash size={14} />Delete <kbd aria-hidden="true">Del</kbd>
          </button>
        {/if}
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <section
        class="page"
        aria-label="Stat block"
        tabindex="0"
        {@attach (node) => shown && node.scrollTo(0, 0)}
      >
        {#if shown}<StatBlockView stats={shown} oncorrect={(at) => open(!own, at)} />{/if}
      </section>
      <AddToEncounter listing={selected} bind:this={adder} />
    {:else}
      <EmptyState
        title="Not in the library yet"
        text="A name and hit points are enough to make your own. You can also import stat blocks from other tools, or get more books under Books."
      >
        <button class="primary" onclick={() => create(query.trim())}>
          <Plus size={16} />Make it
        </button>
        <DeletedStatBlocks {bringBack} />
      </EmptyState>
    {/if}
  </div>
{/if}

{#if editing}
  <StatBlockEditor
    stats={editing.stats}
    title={editing.title}
    feature={editing.feature}
    onsave={(stats) => save(stats, editing?.id)}
    onclose={() => (editing = undefined)}
  />
{/if}

<style>
  .name {
    font-weight: 500;
  }
  .source {
    max-width: 110px;
  }
  .type {
    width: 76px;
  }
  .figure {
    min-width: 48px;
    font-size: 12.5px;
    text-align: end;
    white-space: nowrap;
  }
  .tools {
    padding: 8px 20px 0;
  }
</style>
