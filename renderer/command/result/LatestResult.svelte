<script lang="ts">
  import { openOffers } from '@shared/rules/combat/reactions';
  import { current } from '../../current.svelte';
  import { amend, openHit } from '../amend';
  import type { ModeProps } from '../line.svelte';
  import Numbered from '../Numbered.svelte';
  import { offerText, resultText } from './result-text';

  const { onselect }: Pick<ModeProps, 'onselect'> = $props();

  const shown = $derived(resultText(current.campaign));
  const amendable = $derived(!!current.position.amendable);
  const offers = $derived(shown && amendable ? openOffers(current.campaign) : []);
</script>

<section aria-label="Result" aria-live="polite">
  {#if shown}
    <div class={['result', { brief: current.campaign.questions.length > 0 }]}>
      <div class="grow">
        <p class="headline clip" title={shown.headline}>{shown.headline}</p>
        <div class="pieces">
          {#each shown.pieces as { text, tone, hitId }, index (index)}
            {#if hitId && amendable}
              <button
                class={['chip', tone]}
                title="Amend this {tone === 'miss' ? 'roll' : 'hit'}"
                onclick={() => openHit(hitId, onselect)}
              >
                {text}
              </button>
            {:else}
              <span class={tone ? ['chip', tone] : 'note'}>{text}</span>
            {/if}
          {/each}
        </div>
      </div>
      <div class="offers">
        {#each offers as offer (`${offer.creatureId} ${offer.name}`)}
          {const { hitId, creatureId, name } = $derived(offer)}
          <Numbered onclick={() => amend({ hitId, reaction: { creatureId, name } })}>
            {offerText(current.campaign, offer)}
          </Numbered>
        {/each}
      </div>
    </div>
  {/if}
</section>

<style>
  .result {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 2px 10px 3px 12px;
    background: var(--raised);
    box-shadow: inset 4px 0 var(--rule-strong);
    /* Not style, which would number its keys apart from those below it. */
    contain: layout paint;
  }
  .headline {
    font: 700 22px/26px var(--serif);
    font-variant-numeric: lining-nums;
  }
  .pieces {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 5px;
    max-height: 62px;
    overflow-y: auto;
    line-height: 18px;
  }
  .chip + .note {
    margin-left: 8px;
  }
  .chip {
    min-height: 0;
    padding-block: 0;
    border: 0;
    font-weight: 600;
  }
  .miss {
    background: none;
    color: var(--ink-soft);
    font-weight: 400;
  }
  .crit {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .offers {
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: repeat(2, auto);
    max-width: 50%;
    overflow-x: auto;
    column-gap: 4px;
  }
  .offers :global(button) {
    justify-content: space-between;
  }
  /* One line, so that an open question still leaves room for twelve rows. */
  .brief {
    padding-block: 0;
  }
  .brief .pieces {
    display: none;
  }
  .brief .offers {
    grid-template-rows: auto;
  }
</style>
