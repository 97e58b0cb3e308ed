<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import X from '@lucide/svelte/icons/x';
  import { run, current } from '../current.svelte';

  const notices = $derived(current.campaign.notices);
</script>

<div class="notices" role="status">
  {#each notices.toReversed() as { id: noticeId, kind, text, heal } (noticeId)}
    <div class={kind}>
      {#if kind === 'announcement'}<Megaphone size={15} aria-label="Read aloud" />{:else}<Bell
          size={15}
        />{/if}
      <span class="grow">{text}</span>
      {#if heal}
        <button class="small" onclick={() => run({ type: 'settleNotice', noticeId, accept: true })}>
          Regain {heal} HP
        </button>
      {/if}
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
