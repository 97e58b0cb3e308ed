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

  async function show(wanted: SheetData, mostLeaves?: number): Promise<number> {
    const next = await typeset(wanted, host, mostLeaves);
    shown?.remove();
    shown = next;
    height = host?.offsetHeight ?? 0;
    return next.pages;
  }

  // One after another, so that the pages left showing are the last ones asked for.
  let drawing = Promise.resolve();
  $effect(() => {
    const wanted = data;
    drawing = drawing
      .then(async () => {
        if (wanted !== data || !host?.isConnected) return;
        if (!shown) {
          // The first sheet is painted before the rest are laid out.
          await show(wanted, 1);
          await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        }
        if (wanted === data && host?.isConnected) onshown(await show(wanted));
      })
      .catch(reportError);
  });
</script>

<!-- Empty, so that the height of the pages cannot set its observer off again. -->
<div bind:clientWidth={room}></div>
<div class="scaled" style:width="{width * scale}px" style:height="{height * scale}px">
  <div class="pages" bind:this={host} style:scale></div>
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
