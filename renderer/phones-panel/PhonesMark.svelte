<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import type { PhonesState } from '@shared/ipc/phones';
  import { keyText, provideActions } from '../ui/actions.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import TypingGuard from './TypingGuard.svelte';

  const { state, onopen }: { state: PhonesState; onopen: () => void } = $props();
  const { seats, initiative } = $derived(state);

  const key = 'Ctrl+I';
  const connected = $derived(seats.filter((seat) => seat.connected));
  const summary = $derived(
    connected
      .map(({ name, asked, sent }) => [name, asked ? `asked for ${asked}` : sent[0]])
      .map((parts) => parts.filter(Boolean).join(' · '))
      .join('\n'),
  );
  const call = () => attempt('phones.callInitiative', { called: initiative !== 'called' });

  provideActions(() => [
    {
      id: 'phones.initiative',
      label: initiative === 'called' ? 'Stop asking for initiative' : 'Ask phones for initiative',
      group: 'Encounter',
      key,
      disabled: !initiative,
      run: call,
    },
  ]);
</script>

{#if initiative}
  <button class="small" aria-pressed={initiative === 'called'} title={keyText(key)} onclick={call}>
    {initiative === 'called' ? 'Asking' : 'Ask'} for initiative
  </button>
{/if}
<button class="small mark figures" title={summary || 'Nobody is connected'} onclick={onopen}>
  <Smartphone size={14} />Phones on: {connected.length}
</button>
<TypingGuard />

<style>
  .mark {
    margin: 0 4px;
    border-color: var(--good);
    background: var(--good-wash);
    color: var(--good);
  }
  @media (width < 1100px) {
    .mark {
      margin: 0;
    }
    .mark :global(svg) {
      display: none;
    }
  }
</style>
