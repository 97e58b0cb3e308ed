<script lang="ts">
  import { listen } from '../bridge';
  import { current } from '../current.svelte';
  import { provideActions } from '../ui/actions.svelte';
  import { toast } from '../ui/toasts.svelte';
  import { damage, withdrawFaults } from './damage.svelte';

  const offer = () => (damage.offering = true);

  provideActions(() => [
    { id: 'backups.repair', label: 'Check and repair saved data', group: 'Campaign', run: offer },
  ]);

  listen('backups.failed', (text) => toast(text, { fault: true }));
  listen('backups.dataFound', withdrawFaults);

  // A toast, because this may be the middle of a fight in a campaign that is whole.
  listen('backups.damage', () => {
    if (current.status === 'loading' || current.status === 'failed' || damage.offering) return;
    toast('Some saved data is damaged, and no backup can be made until it is repaired.', {
      fault: true,
      action: { label: 'Repair…', run: offer },
    });
  });
</script>

{#if damage.offering || damage.repaired}
  {#await import('./RepairDialog.svelte') then { default: RepairDialog }}<RepairDialog />{/await}
{/if}
