<script lang="ts">
  import { rangeText } from '@shared/rules/injuries/table-odds';
  import type { TableOdds } from '@shared/rules/injuries/table-odds';
  import { listed } from '@shared/words';

  const { odds }: { odds: TableOdds } = $props();

  const some = (items: string[]) =>
    listed(items.length > 8 ? [...items.slice(0, 7), `${items.length - 7} more`] : items);
  const faults = $derived(
    [
      odds.gaps.length &&
        `No row covers ${some(odds.gaps.map(rangeText))}, so such a roll gives no injury.`,
      odds.overlaps.length &&
        `Rows overlap at ${some(odds.overlaps.map(rangeText))}, where only the first counts.`,
      odds.unreachable.length &&
        `The dice never lead to ${some(odds.unreachable.map(({ ailment }) => ailment.name))}.`,
    ].filter(Boolean),
  );
</script>

<p class={faults.length ? 'fault' : 'note'} role="status" aria-label="Gaps and overlaps">
  {faults.join(' ') || 'Every roll has exactly one row.'}
</p>
