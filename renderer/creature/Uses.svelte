<script lang="ts">
  import Pips from '../ui/Pips.svelte';
  import { poolOf } from '@shared/rules/uses';
  import type { Pool } from '@shared/schema/command';
  import type { Creature } from '@shared/schema/creature';
  import { run } from '../current.svelte';

  const { creature, pool, label }: { creature: Creature; pool: Pool; label: string } = $props();

  const { count, left } = $derived(poolOf(creature, pool));
</script>

<Pips
  {label}
  {count}
  filled={left}
  onset={(kept) => run({ type: 'setUses', creatureId: creature.id, pool, left: kept })}
/>
