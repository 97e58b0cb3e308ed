<script lang="ts">
  import { srdAttribution } from '@shared/tables/credits';
  import { current } from '../current.svelte';
  import { referenceOf, searchReference } from './reference';

  let query = $state('');
  const chapters = $derived(searchReference(referenceOf(current.rules), query));
</script>

<div class="stack">
  <div class="row">
    <div class="grow">
      <h2>Reference</h2>
      <p class="soft">The rules as this campaign plays them, with its options and its own table.</p>
    </div>
    <input type="search" aria-label="Search the rules" placeholder="Search" bind:value={query} />
  </div>
  {#each chapters as { title, credit, on, rules } (title)}
    <article class="card" aria-label={title}>
      <div class="row head">
        <h3>{title}</h3>
        {#if !on}<span class="chip gold">Switched off</span>{/if}
        <span class="note">{credit}</span>
      </div>
      <div class="columns">
        {#each rules as { title, lines, table: grid }, index (index)}
          <div class="rule">
            <h4>{title}</h4>
            {#each lines as { term, text }, at (at)}
              <p>
                {#if term}<b>{term}.</b>{/if}
                {text}
              </p>
            {/each}
            {#if grid}
              <table>
                <thead>
                  <tr>
                    {#each grid.head as head (head)}<th class="eyebrow">{head}</th>{/each}
                  </tr>
                </thead>
                <tbody>
                  {#each grid.rows as [term, text], at (at)}
                    <tr><th scope="row">{term}</th><td>{text}</td></tr>
                  {/each}
                </tbody>
              </table>
            {/if}
          </div>
        {/each}
      </div>
    </article>
  {:else}
    <p class="soft" role="status">No rule mentions “{query}”.</p>
  {/each}
  {#each srdAttribution as text (text)}<p class="note">{text}</p>{/each}
</div>

<style>
  .head {
    align-items: baseline;
    margin-bottom: 10px;
    padding-bottom: 6px;
    border-bottom: 3px double var(--rule);
  }
  h3 {
    font-size: 21px;
  }
  .columns {
    columns: 290px;
    column-gap: 28px;
  }
  .rule {
    display: grid;
    gap: 3px;
    padding-bottom: 14px;
    font-size: 13.5px;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }
  h4 {
    color: var(--accent);
    font: 700 17px var(--serif);
    font-variant-numeric: lining-nums;
  }
  b,
  th {
    font-weight: 600;
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 2px 0;
    border-bottom: 1px solid var(--rule);
    text-align: start;
    vertical-align: baseline;
    white-space: pre-line;
  }
  th:first-child {
    width: 1%;
    padding-right: 12px;
    white-space: nowrap;
  }
</style>
