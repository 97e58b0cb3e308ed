<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { ask } from '../bridge';
  import { provideActions } from '../ui/actions.svelte';
  import { phones } from './phones.svelte';

  void ask('phones.state').then((result) => result.ok && (phones.state = result.value));

  let open = $state(false);
  const show = () => (open = true);

  provideActions(() => [
    { id: 'phones', label: 'Players’ phones and QR codes', group: 'General', run: show },
  ]);
</script>

{#if phones.state}
  {#await import('./PhonesMark.svelte') then { default: PhonesMark }}
    {#if phones.state}<PhonesMark state={phones.state} onopen={show} />{/if}
  {/await}
{:else}
  <button class="quiet icon" aria-label="Phones" title="Players’ phones (off)" onclick={show}>
    <Smartphone size={17} />
  </button>
{/if}
{#if open}
  {#await import('./PhonesDialog.svelte') then { default: PhonesDialog }}
    <PhonesDialog onclose={() => (open = false)} />
  {/await}
{/if}
