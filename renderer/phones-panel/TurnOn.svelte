<script lang="ts">
  import type { PhonesChoices } from '@shared/ipc/phones';
  import { ask } from '../bridge';
  import NumberField from '../ui/NumberField.svelte';

  let choices = $state<PhonesChoices>();
  let address = $state('');
  let fault = $state('');

  void ask('phones.choices').then((result) => {
    if (!result.ok) return void (fault = result.message);
    choices = result.value;
    address = choices.networks[0]?.address ?? '';
  });

  async function turnOn(port: number): Promise<void> {
    const result = await ask('phones.turnOn', { address, port });
    fault = result.ok ? '' : result.message;
  }
</script>

<p>
  Each player scans a code and gets a page with their hit points, their wounds and the order. It
  asks them for their rolls, so you need not type them. It needs no app, account or internet.
</p>
<p>
  <b>It is unencrypted HTTP.</b> Someone else on the network could read a player’s page, or answer for
  them. Use it on Wi-Fi that you trust.
</p>
{#if choices}
  {const shown = $derived(choices)}
  <div class="row">
    <label class="field grow">
      Network
      <select bind:value={address}>
        {#each shown.networks as network, index (index)}
          <option value={network.address}>{network.label} ({network.address})</option>
        {/each}
      </select>
    </label>
    <label class="field port">
      Port
      <NumberField
        label="Port"
        value={shown.port}
        min={0}
        max={65_535}
        onchange={(port) => (shown.port = port)}
      />
    </label>
    <button type="button" class="primary" onclick={() => turnOn(shown.port)}>Turn phones on</button>
  </div>
  {#if shown.networks.length === 1}
    <p class="note">This computer is on no private network. Join the table’s Wi-Fi first.</p>
  {/if}
{/if}
{#if fault}<p class="fault" role="alert">{fault}</p>{/if}

<style>
  .row {
    align-items: end;
  }
  .port :global(input) {
    width: 88px;
  }
</style>
