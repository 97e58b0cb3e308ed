<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import X from '@lucide/svelte/icons/x';
  import Numbered from '../command/Numbered.svelte';
  import type { Notice } from '@shared/schema/campaign';
  import { line } from '../command/line.svelte';
  import type { Row } from '../command/line.svelte';
  import { current, run } from '../current.svelte';
  import { noticeLines } from './notice-lines';

  const { rows }: { rows: Row[] } = $props();

  const lines = $derived(noticeLines(current.campaign));

  function settle(notices: Notice[], accept: boolean) {
    const commands = notices.map(({ id }) => ({
      type: 'settleNotice' as const,
      noticeId: id,
      accept,
    }));
    const label = `${accept ? 'applying' : 'dismissing'} ${notices.length} offers`;
    return run(commands[0] && !commands[1] ? commands[0] : { type: 'together', label, commands });
  }

  /** An offer that names no target opens the command line, for the DM to name them. */
  async function accept({ id: noticeId, offer }: Notice): Promise<void> {
    if (offer?.type !== 'useFeature' || offer.targetIds.length > 0)
      return void (await run({ type: 'settleNotice', noticeId, accept: true }));
    await run({ type: 'settleNotice', noticeId });
    line.start(`,${offer.index + 1} `, { actorId: offer.creatureId });
  }
</script>

<div class="notices" role="status">
  {#each lines as { text, notices } (notices[0]?.id)}
    {const [first] = $derived(notices)}
    <div class={first?.kind}>
      {#if first?.kind === 'announcement'}<Megaphone
          size={15}
          aria-label="Read aloud"
        />{:else}<Bell size={15} />{/if}
      <span class="grow">{text}</span>
      {#if notices.length > 1}
        {#each notices as notice (notice.id)}
          {const row = $derived(rows.find(({ id }) => id === notice.targetId))}
          <button class="small" aria-label={notice.text} onclick={() => accept(notice)}>
            {row?.letter}
          </button>
        {/each}
        <Numbered onclick={() => settle(notices, true)}>All {notices.length}</Numbered>
      {:else if first?.offer}
        <Numbered onclick={() => accept(first)}>Apply</Numbered>
      {/if}
      <button class="quiet small icon" aria-label="Dismiss" onclick={() => settle(notices, false)}>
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
