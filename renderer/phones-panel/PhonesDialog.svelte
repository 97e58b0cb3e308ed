<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import PhoneSeats from './PhoneSeats.svelte';
  import { phones } from './phones.svelte';
  import TurnOn from './TurnOn.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Players’ phones" width={phones.state ? 820 : 560} {onclose}>
  {#if phones.state}
    <PhoneSeats seats={phones.state.seats} />
    <div class="row">
      <p class="note grow">
        On at {phones.state.address}, port {phones.state.port}. It is unencrypted HTTP, for a
        network that you trust.
      </p>
      <button type="button" onclick={() => attempt('phones.turnOff')}>Turn phones off</button>
    </div>
  {:else}
    <TurnOn />
  {/if}
  <details>
    <summary>If a phone cannot connect</summary>
    <ul>
      <li>Put the phone on the same Wi-Fi as this computer, with any VPN off.</li>
      <li>Let Woundkeeper through this computer’s firewall on private networks.</li>
      <li>
        Guest and café Wi-Fi keeps devices apart. Start a hotspot on one phone, join everything to
        it, and turn phones off and on here.
      </li>
    </ul>
  </details>
</Dialog>

<style>
  summary {
    cursor: pointer;
  }
  ul {
    padding: 6px 0 0 20px;
  }
</style>
