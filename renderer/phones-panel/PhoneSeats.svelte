<script lang="ts">
  import { renderSVG } from 'uqr';
  import type { PhoneSeat } from '@shared/ipc/phones';
  import { attempt } from '../ui/toasts.svelte';

  const { seats }: { seats: PhoneSeat[] } = $props();

  /** One code at a time, so that nobody scans a neighbour's. */
  let shownId = $state('');
  const shown = $derived(seats.find(({ creatureId }) => creatureId === shownId));

  async function show(creatureId: string): Promise<void> {
    shownId = creatureId;
    await attempt('phones.invite', { creatureId });
  }

  const picture = (link: string) =>
    `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { ecc: 'M', border: 4 }))}`;
</script>

<div class="seats">
  <ul class="bare" aria-label="Characters">
    {#each seats as { creatureId, name, link, connected, asked, sent } (creatureId)}
      <li aria-label={name}>
        <div class="row">
          <h3 class="clip">{name}</h3>
          <span class={['chip', { boon: connected }]}>
            {connected ? 'Connected' : link ? 'Not connected' : 'No code'}
          </span>
          <span class="grow"></span>
          <button
            type="button"
            class="small"
            aria-pressed={!!link && creatureId === shownId}
            onclick={() => show(creatureId)}
          >
            Show code
          </button>
          <button
            type="button"
            class="small quiet danger"
            disabled={!link}
            title="Its code stops working at once"
            onclick={() => attempt('phones.revoke', { creatureId })}
          >
            Revoke
          </button>
        </div>
        {#if asked}<p class="note"><b>Asked for: {asked}</b></p>{/if}
        {#each sent as words, at (at)}<p class="note">{words}</p>{/each}
      </li>
    {:else}
      <li class="soft">Add characters on the Party screen, and each can have a phone.</li>
    {/each}
  </ul>
  <figure class="card">
    {#if shown?.link}
      <img src={picture(shown.link)} alt="QR code for {shown.name}" width="246" height="246" />
      <figcaption>
        <b>For {shown.name} only</b>
        <p class="note link">{shown.link}</p>
      </figcaption>
    {:else}
      <p class="soft">Show a character’s code, and have that player point their camera at it.</p>
    {/if}
  </figure>
</div>

<style>
  .seats {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 276px;
    align-items: start;
    gap: 18px;
  }
  li {
    padding: 7px 0;
    border-bottom: 1px solid var(--rule);
  }
  h3 {
    max-width: 45%;
  }
  figure {
    position: sticky;
    top: 0;
    min-height: 336px;
    align-content: center;
    text-align: center;
  }
  .link {
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
