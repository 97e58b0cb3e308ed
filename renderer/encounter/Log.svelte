<script lang="ts">
  import { standingSteps } from '@shared/log';
  import { current } from '../current.svelte';

  const page = 8;
  /** A step can log a thousand initiative rolls. */
  const entriesAtFirst = 14;
  const opening = 4;

  let shown = $state(page);
  let unfolded = $state(-1);
  let tall = $state(false);

  const steps = $derived(standingSteps(current.log));

  const newest = $derived(steps[0]);
  /** A window of another size wraps the lines anew. */
  let resizes = $state(0);

  /** A step reads downward, so its last line may need scrolling to. Measured after the redraw. */
  function showNewest(list: HTMLElement) {
    void [newest, resizes];
    const frame = requestAnimationFrame(() => {
      list.scrollTop = (list.firstElementChild?.clientHeight ?? 0) - list.clientHeight;
    });
    return () => cancelAnimationFrame(frame);
  }

  async function showOlder(): Promise<void> {
    if (steps.length < shown + 40) await current.loadOlderLog();
    shown = Math.min(steps.length + 1, shown + 40);
  }
</script>

<svelte:window onresize={() => resizes++} />

<section class={{ tall }} aria-label="Log">
  <div class="head">
    <h2 class="eyebrow">Log, latest step first</h2>
    <button
      class="quiet small soft"
      onclick={() => ((tall = !tall), tall ? showOlder() : (shown = page))}
    >
      {tall ? 'Shrink' : 'Enlarge'}
    </button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="steps"
    tabindex="0"
    role="log"
    aria-live="off"
    aria-label="Entries"
    {@attach showNewest}
  >
    {#each steps.slice(0, shown) as { step, entries } (step)}
      {const folded = $derived(
        unfolded === step || entries.length <= entriesAtFirst + 2
          ? 0
          : entries.length - entriesAtFirst,
      )}
      <div class="step">
        {#each entries.toSpliced(opening, folded) as { tone, text, detail }, index (index)}
          {#if folded && index === opening}
            <button class="quiet small soft" onclick={() => (unfolded = step)}>
              {folded} more lines
            </button>
          {/if}
          <p class={tone}>
            {text}
            {#if detail}<span>{detail}</span>{/if}
          </p>
        {/each}
      </div>
    {:else}
      <p class="soft">Each roll and result is explained here.</p>
    {/each}
    {#if steps.length >= shown}
      <button class="quiet small soft" onclick={showOlder}>Older entries</button>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 26vh;
    border-top: 3px double var(--rule);
    contain: strict;
  }
  .tall {
    height: 70vh;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 2px 6px 0 14px;
  }
  .steps {
    contain: strict;
    flex: 1;
    padding: 0 12px 6px 14px;
    overflow-y: auto;
    overflow-anchor: none;
    outline-offset: -2px;
    font-size: 12.5px;
    overflow-wrap: anywhere;
  }
  .step {
    contain: content;
    padding: 3px 0;
    border-bottom: 1px solid var(--rule);
  }
  span,
  .turn {
    color: var(--ink-soft);
    font: 12.5px/1.4 var(--sans);
  }
  span::before {
    content: '· ';
  }
  .heading {
    font: 700 15px/1.3 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .injury {
    color: var(--accent);
    font-weight: 600;
  }
  .mend {
    color: var(--good);
  }
  .announcement {
    color: var(--gold);
  }
</style>
