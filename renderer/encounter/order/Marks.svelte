<script lang="ts" module>
  import { MediaQuery } from 'svelte/reactivity';

  const narrow = new MediaQuery('(width < 1100px)');
</script>

<script lang="ts">
  import type { Mark } from './marks';

  const { marks }: { marks: Mark[] } = $props();

  /** The letters in about two lines of a row. The panel lists them all. */
  const room = $derived(narrow.current ? 32 : 96);

  const shown = $derived.by(() => {
    let used = 0;
    return marks.filter(
      ({ text, left = '' }, at) => (used += text.length + left.length + 4) <= room || at === 0,
    );
  });
</script>

<span
  class="marks"
  title={marks.map(({ text, left = '' }) => `${text} ${left}`.trim()).join(' · ')}
>
  {#each shown as { text, tone, left }, index (index)}
    <span class={['chip', tone]}>
      {text}{#if left}&nbsp;<b>{left}</b>{/if}
    </span>
  {/each}
  {#if shown.length < marks.length}<span class="chip">+{marks.length - shown.length}</span>{/if}
</span>

<style>
  .marks {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    gap: 2px 4px;
    max-height: 38px;
    overflow: hidden;
  }
  .chip {
    gap: 0;
    padding-block: 0;
    font-weight: 500;
    line-height: 18px;
  }
</style>
