<script lang="ts">
  import Numbered from './Numbered.svelte';
  import type { Toggle } from '@shared/rules/combat/d20';
  import { current, run } from '../current.svelte';

  /** What only the table can see. Each creature remembers its own. */
  const { toggles }: { toggles: Toggle[] } = $props();

  const byName = $derived([...Map.groupBy(toggles, ({ name }) => name)]);

  function flip(name: string, those: Toggle[], on: boolean) {
    const commands = those.map(({ creatureId }) => ({
      type: 'toggle' as const,
      creatureId,
      name,
      on,
    }));
    return run({ type: 'together', label: `“${name}” ${on ? 'on' : 'off'}`, commands });
  }
</script>

{#each byName as [name, those] (name)}
  {const on = $derived(
    those.every(({ creatureId }) => current.creatures.get(creatureId)?.toggles?.includes(name)),
  )}
  <Numbered {on} onclick={() => flip(name, those, !on)}>{name}</Numbered>
{/each}
