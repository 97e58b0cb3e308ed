<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { BookState } from '@shared/ipc/books';
  import { builtInBook, type Book } from '@shared/tables/books';
  import { plural } from '@shared/words';
  import { announceDeletion } from '../../app/outside-changes.svelte';
  import { ask } from '../../bridge';
  import Popover from '../../ui/Popover.svelte';
  import { attempt, toast } from '../../ui/toasts.svelte';

  let {
    book,
    status,
    used = $bindable(),
  }: { book: Book; status: BookState; used: boolean } = $props();

  let button = $state<HTMLElement>();
  const { copy, progress, fault } = $derived(status);
  const { publisher, licence } = $derived(copy ?? book);
  const builtIn = $derived(book === builtInBook);
  const verb = $derived(progress ? 'Cancel' : copy ? 'Update' : 'Download');

  async function download({ key, title }: Book) {
    const reply = await ask('books.download', key);
    if (reply.ok && reply.value) toast(`${title} is in your library.`);
    // The row shows the cause, for as long as it is in sight.
    if (!reply.ok && !(button?.isConnected && fault))
      toast(`${title}: ${reply.message}`, { fault: true });
  }

  async function remove({ key, title }: Book) {
    button?.focus();
    if (!(await attempt('books.remove', key)).ok) return;
    announceDeletion(title, async () => (await attempt('books.restore', key)).ok);
  }
</script>

<li aria-label={book.title}>
  <div>
    <h3>
      {book.title}
      {#if book.edition === '2024'}<span class="chip gold">2024 rules</span>{/if}
    </h3>
    <p class="note">{publisher} · {licence}</p>
  </div>
  <div>
    {#if progress}
      {const { what, done, total, setback } = $derived(progress)}
      <progress aria-label="Downloading {book.title}" value={done} max={total || 1}></progress>
      <p class="note">
        {setback ? `${setback} Retrying…` : total ? `${done} of ${total} ${what}` : 'Connecting…'}
      </p>
    {:else if copy}
      <p>
        {plural(copy.monsters, 'monster')}{copy.spells ? `, ${plural(copy.spells, 'spell')}` : ''}
      </p>
      <div class="note">
        Downloaded {new Date(copy.downloadedAt).toLocaleDateString(undefined, {
          dateStyle: 'medium',
        })}
        {#if copy.skipped.length}
          <Popover label="{copy.skipped.length} skipped" class="quiet small">
            {#each copy.skipped.slice(0, 20) as { name, reason }, at (at)}<p>
                {name}: {reason}
              </p>{/each}
          </Popover>
        {/if}
      </div>
    {:else}
      <p class={{ soft: !builtIn }}>
        {builtIn ? '' : 'About '}{plural(book.monsters, 'monster')}{builtIn ? ', with spells' : ''}
      </p>
      {#if builtIn}<p class="note">Comes with Woundkeeper</p>{/if}
    {/if}
  </div>
  <div>
    {#if copy || builtIn}
      <label class="inline">
        <input
          type="checkbox"
          aria-label="Use in this campaign: {book.title}"
          bind:checked={used}
        />
        Use in this campaign
      </label>
    {/if}
  </div>
  <div class="row">
    {#if !builtIn}
      <button
        class={{ primary: verb === 'Download' && book.edition === '2024' }}
        aria-label="{verb} {book.title}"
        bind:this={button}
        onclick={() => (progress ? attempt('books.cancel', book.key) : download(book))}
      >
        {#if verb === 'Download'}<Download size={15} />{:else if verb === 'Update'}<RefreshCw
            size={15}
          />{/if}
        {verb}
      </button>
      {#if copy && !progress}
        <button class="quiet danger" aria-label="Remove {book.title}" onclick={() => remove(book)}>
          Remove
        </button>
      {/if}
    {/if}
  </div>
  {#if fault}
    <p class="fault" role="alert">{fault}</p>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 4.4fr) minmax(0, 3.6fr) minmax(0, 2.4fr) 200px;
    align-items: center;
    gap: 2px 16px;
    min-height: 54px;
    padding: 5px 0;
    border-bottom: 1px solid var(--rule);
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .row > :first-child {
    width: 112px;
  }
  .fault {
    grid-column: 1 / -1;
  }
</style>
