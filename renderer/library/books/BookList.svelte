<script lang="ts">
  import type { BookState } from '@shared/ipc/books';
  import { chosenBooks } from '@shared/rules/books';
  import { books } from '@shared/tables/books';
  import { onMount } from 'svelte';
  import { listen } from '../../bridge';
  import { run } from '../../current.svelte';
  import { attempt } from '../../ui/toasts.svelte';
  import { bookChoice } from './book-choice.svelte';
  import BookRow from './BookRow.svelte';

  let states = $state<Record<string, BookState>>();
  const chosen = $derived(chosenBooks(bookChoice.value).map(({ key }) => key));

  function choose(key: string, used: boolean) {
    const others = chosen.filter((other) => other !== key);
    return run({ type: 'setRules', rules: { books: used ? [...others, key] : others } });
  }

  onMount(() => {
    void attempt('books.list').then((reply) => reply.ok && (states = reply.value));
    return listen('books.changed', ({ key, state }) => states && (states[key] = state));
  });
</script>

<div class="books">
  <h2>Get more books</h2>
  <p class="soft">
    These openly licensed books come from Open5e, and work offline once downloaded. Woundkeeper uses
    the internet only when you click Download or Update, and talks only to api.open5e.com.
  </p>
  {#if states}
    <ul class="bare" aria-label="Books">
      {#each books as book (book.key)}
        <BookRow
          {book}
          status={states[book.key] ?? {}}
          bind:used={() => chosen.includes(book.key), (used) => choose(book.key, used)}
        />
      {/each}
    </ul>
  {/if}
</div>

<style>
  .books {
    grid-column: 1 / -1;
    padding: 14px 20px 20px;
    overflow: auto;
  }
  .books > * {
    max-width: 1040px;
    margin-inline: auto;
  }
  ul {
    margin-top: 10px;
    border-top: 1px solid var(--rule-strong);
  }
</style>
