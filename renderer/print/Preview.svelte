<script lang="ts">
  import type { SheetData } from '@shared/ipc/print';
  import { typeset, type Typeset } from '../sheets/typeset';

  const { data, onshown }: { data: SheetData; onshown: (pages: number) => void } = $props();

  const pixelsPerMm = 96 / 25.4;
  let host: HTMLElement;
  let shown = $state.raw<Typeset>();
  let room = $state(0);
  let height = $state(0);
  const width = $derived((shown?.width ?? 1) * pixelsPerMm);
  const scale = $derived(Math.min(1.15, room / width));

  // One after another, so that the pages left showing are the last ones asked for.
  let drawing = Promise.resolve();
  $effect(() => {
    const wanted = data;
    drawing = drawing
      .then(async () => {
        if (wanted !== data || !host?.isConnected) return;
        const next = await typeset(wanted, host);
        shown?.remove();
        shown = next;
        onshown(next.pages);
      })
      .catch(reportError);
  });
</script>

<!-- Empty, so that the height of the pages cannot set its observer off again. -->
<div bind:clientWidth={room}></div>
<div class="scaled" style:width="{width * scale}px" style:height="{height * scale}px">
  <div class="pages" bind:this={host} bind:clientHeight={height} style:scale></div>
</div>

<style>
  .scaled {
    margin: 0 auto;
    overflow: clip;
    overflow-clip-margin: 10px;
  }
  .pages {
    width: max-content;
    transform-origin: 0 0;
  }
</style>
