<script lang="ts">
  import { partsText } from '@shared/rules/combat/damage';
  import { nameOf } from '@shared/rules/names';
  import { listed } from '@shared/words';
  import type { Amending } from '../../line.svelte';

  const { amending, move }: { amending: Amending; move: (by: number) => void } = $props();
  const { hit, missed, campaign, earlierId, laterId } = $derived(amending);
  const named = (ids: (string | undefined)[]) =>
    ids.flatMap((id) => campaign.creatures[id ?? ''] ?? []).map(nameOf);
  const targets = $derived(named(hit.targets.map(({ id }) => id)));
  const [attacker] = $derived(named([hit.attackerId]));
  const what = $derived([hit.cause, missed ? 'a miss' : partsText(hit)].filter(Boolean).join(', '));
</script>

<div class="row">
  <span class="grow clip">
    <span class="eyebrow">Amending</span>
    <b>{what}</b>
    on {targets.length > 4 ? `${targets.length} creatures` : listed(targets)}{attacker
      ? `, by ${attacker}`
      : ''}
  </span>
  <button type="button" class="small quiet" disabled={!earlierId} onclick={() => move(-1)}>
    Earlier hit <kbd aria-hidden="true">↑</kbd>
  </button>
  <button type="button" class="small quiet" disabled={!laterId} onclick={() => move(1)}>
    Later hit <kbd aria-hidden="true">↓</kbd>
  </button>
</div>
