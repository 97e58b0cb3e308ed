<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import X from '@lucide/svelte/icons/x';
  import Numbered from '../command/Numbered.svelte';
  import type { Notice } from '@shared/schema/campaign';
  import { line } from '../command/line.svelte';
  import { current, run } from '../current.svelte';

  const notices = $derived(current.campaign.notices);

  /** An offer that names no target opens the command line, for the DM to name them. */
  async function accept({ id: noticeId, offer }: Notice): Promise<void> {
    if (offer?.type !== 'useFeature' || offer.targetIds.length > 0)
      return void (await run({ type: 'settleNotice', noticeId, accept: true }));
    await run({ type: 'settleNotice', noticeId });
    line.start(`,${offer.index + 1} `, { actorId: offer.creatureId });
  }
</script>

<div class="notices" role="status">
  {#each notices.toReversed() as notice (notice.id)}
    {const { id: noticeId, kind, text, offer } = $derived(notice)}
    <div class={kind}>
      {#if kind === 'announcement'}<Megaphone size={15} aria-label="Read aloud" />{:else}<Bell
          size={15}
        />{/if}
      <span class="grow">{text}</span>
      {#if offer}<Numbered onclick={() => accept(notice)}>Apply</Numbered>{/if}
      <button
        class="quiet small icon"
        aria-label="Dismiss"
        onclick={() => run({ type: 'settleNotice', noticeId })}
      >
        <X size={14} />
      </button>
    </div>
  {/each}
</div>

<style>
  .notices {
    max-height: min(92px, 14vh);
    overflow: auto;
  }
  .notices > div {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 3px 10px 3px 12px;
    background: var(--gold-wash);
    color: var(--gold);
  }
  span {
    color: var(--ink);
  }
  .announcement span {
    font: 700 16px/1.3 var(--serif);
  }
</style>
