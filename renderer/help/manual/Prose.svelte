<script lang="ts">
  import type { Markup } from '@shared/manual';
  import { pictureOf, placeOf, type Page, type Place } from './pages';
  import { patternOf } from './search';

  interface Props {
    content: Markup[];
    page: Page;
    /** Words to mark. */
    terms: string[];
    onfollow: (place: Place) => void;
  }

  const { content, page, terms, onfollow }: Props = $props();

  const pattern = $derived(terms.length > 0 && patternOf(terms));
</script>

{#snippet draw(markup: Markup[])}
  {#each markup as each, index (index)}
    {#if typeof each === 'string'}
      {#each pattern ? each.split(pattern) : [each] as piece, at (at)}
        {#if at % 2}<mark>{piece}</mark>{:else}{piece}{/if}
      {/each}
    {:else if each.tag === 'img'}
      <img src={pictureOf(each.src)} alt={each.alt} />
    {:else if each.tag === 'a'}
      {const place = $derived(placeOf(each.href, page))}
      {#if place}
        <a href={each.href} onclick={(event) => (event.preventDefault(), onfollow(place))}>
          {@render draw(each.children)}
        </a>
      {:else}
        <span title={each.href}>{@render draw(each.children)}</span>
      {/if}
    {:else}
      <svelte:element this={each.tag} start={each.start}>
        {@render draw(each.children)}
      </svelte:element>
    {/if}
  {/each}
{/snippet}

<div class="prose">{@render draw(content)}</div>

<style>
  .prose {
    line-height: 1.55;
    overflow-wrap: break-word;
  }
  .prose :global {
    :is(p, ul, ol, table, pre, blockquote) {
      margin: 0 0 10px;
    }
    :is(h1, h2, h3, h4) {
      padding: 14px 0 6px;
    }
    h2 {
      color: var(--accent);
    }
    :is(ul, ol, blockquote) {
      padding-left: 22px;
    }
    li {
      margin-bottom: 4px;
    }
    table {
      width: 100%;
      border-collapse: collapse;
      font-size: 13.5px;
      font-variant-numeric: normal;
    }
    :is(th, td) {
      padding: 4px 14px 4px 0;
      border-bottom: 1px solid var(--rule);
      text-align: start;
      vertical-align: baseline;
    }
    th {
      border-color: var(--rule-strong);
    }
    :is(code, pre) {
      padding: 1px 4px;
      border-radius: 3px;
      background: var(--hover);
      font-size: 13px;
    }
    pre {
      padding: 8px 12px;
      white-space: pre-wrap;
    }
  }
  a {
    color: var(--ward);
  }
  img {
    max-width: 100%;
    border: 1px solid var(--rule);
  }
  mark {
    background: var(--gold-wash);
    color: inherit;
    box-shadow: 0 2px var(--gold);
  }
</style>
