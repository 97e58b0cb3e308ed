<script lang="ts">
  import '../ui/theme.css';
  import '../ui/controls.css';
  import type { PhoneAnswer } from '@shared/phone';
  import { connection } from './connection.svelte';
  import FightOrder from './FightOrder.svelte';
  import OwnHealth from './OwnHealth.svelte';
  import RollRequest from './RollRequest.svelte';
  import Wounds from './Wounds.svelte';

  const { view, status } = $derived(connection);
  const ticket = $derived(view?.ask?.ticket);
  const replyMs = 20_000;

  let reply = $state.raw<{ ok: boolean; text: string } | null>(null);

  async function send(answer: PhoneAnswer): Promise<boolean> {
    reply = null;
    reply = await connection.send(answer);
    return reply.ok;
  }

  $effect(() => {
    if (!reply) return;
    const timer = setTimeout(() => (reply = null), replyMs);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!ticket) return;
    scrollTo(0, 0);
    // A browser lets only a page that has been touched buzz.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
  });

  connection.open();
</script>

<svelte:head>
  <title>{view?.ask ? `Roll! ${view.ask.name}` : (view?.you.name ?? 'Woundkeeper')}</title>
</svelte:head>
<svelte:window ononline={() => connection.open()} onhashchange={() => location.reload()} />
<svelte:document
  onvisibilitychange={() => (document.hidden ? connection.close() : connection.open())}
/>

<main class="stack">
  {#if status === 'lost'}
    <p class="notice" role="alert">Out of touch with the DM’s laptop. Trying again…</p>
  {/if}
  {#if view}
    <OwnHealth {view} />
    {#if view.ask}
      {#key ticket}<RollRequest ask={view.ask} {send} />{/key}
    {/if}
    <p class={['reply', reply && (reply.ok ? 'sent' : 'refused')]} role="status">
      {#if reply}{reply.ok ? `Sent. ${reply.text}.` : reply.text}{/if}
    </p>
    <Wounds wounds={view.you.wounds} />
    {#if view.fight}<FightOrder {view} />{/if}
  {:else}
    <div class="empty stack">
      <h1>Woundkeeper</h1>
      <p role="status">
        {#if status === 'refused'}
          This code does not work any more. Ask the DM for a new one to scan.
        {:else if status === 'live'}
          Your character is not in the campaign that the DM has open.
        {:else}
          Joining the table…
        {/if}
      </p>
    </div>
  {/if}
</main>

<style>
  :global(html body) {
    height: auto;
    overflow: visible;
    font-size: 16px;
    overflow-wrap: anywhere;
    touch-action: manipulation;
  }
  main {
    max-width: 480px;
    margin: auto;
    padding: 10px 12px 24px;
  }
  .notice,
  .sent,
  .refused {
    padding: 8px 12px;
    border-radius: var(--radius);
    font-weight: 600;
  }
  .notice {
    background: var(--gold-wash);
    color: var(--gold);
  }
  .reply:not(.sent, .refused) {
    position: absolute;
  }
  .reply:is(.sent, .refused) {
    position: sticky;
    bottom: 8px;
  }
  .sent {
    background: var(--good-wash);
    color: var(--good);
  }
  .refused {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .empty {
    padding: 25vh 16px 0;
    text-align: center;
  }
</style>
