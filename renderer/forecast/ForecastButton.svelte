<!-- All that a DM who asks for no forecast ever loads of it. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Component } from 'svelte';
  import { provideActions } from '../ui/actions.svelte';

  interface Props {
    label: string;
    load: () => Promise<{ default: Component<{ onclose: () => void }> }>;
  }

  const { label, load }: Props = $props();

  let open = $state(false);
  const run = () => (open = true);

  provideActions(() => [{ id: 'forecast', label, group: 'Forecast', run }]);
</script>

<button class="quiet small soft" title={label} aria-label={label} onclick={run}>
  <Dices size={15} /><span>{label}</span>
</button>
{#if open}
  {#await load() then loaded}
    <loaded.default onclose={() => (open = false)} />
  {/await}
{/if}

<style>
  @container (width < 1000px) {
    span {
      display: none;
    }
  }
</style>
