<script lang="ts">
  import type { Explained } from '@shared/rules/effects/numbers';

  /** A raised number and a lowered one differ in their arrows as well as their colours. */
  const { number }: { number: Pick<Explained, 'value' | 'base'> } = $props();

  const change = $derived(Math.sign(number.value - number.base));
</script>

<b class={{ raised: change > 0, fault: change < 0 }}>{number.value}{['↓', '', '↑'][change + 1]}</b>
