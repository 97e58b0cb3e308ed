<script lang="ts">
  import { judge } from '@shared/rules/combat/reactions';
  import { nameOf } from '@shared/rules/names';
  import { amend, openNeighbour } from '../../amend';
  import { readMiss } from '../../grammar/read-miss';
  import { tryReading } from '../../grammar/tokens';
  import { line, showAim } from '../../line.svelte';
  import type { Amending, ModeProps } from '../../line.svelte';
  import Toggle from '../../Toggle.svelte';
  import { rowsFor } from './amended-rows.svelte';
  import AmendHeading from './AmendHeading.svelte';

  const { text, rows, selectedIds, onselect }: ModeProps = $props();
  const amending = line.amending as Amending;
  const { id: hitId, hit, thrown: old, campaign } = amending;
  const aim = rowsFor(amending, () => ({ rows, selectedIds }));

  let clickedCrit = $state<boolean>();

  const { value: typed, fault } = $derived(tryReading(() => readMiss(text, aim.rows)));
  const [targetId = '', another] = $derived(
    typed?.targetIds.length ? typed.targetIds : aim.otherIds,
  );
  const target = $derived(campaign.creatures[targetId]);
  const crit = $derived(clickedCrit ?? typed?.crit);
  /** With none, the roll stands as it fell. */
  const roll = $derived(
    crit
      ? { die: 20 }
      : (typed?.total ?? old?.total) === old?.total
        ? undefined
        : { total: typed?.total },
  );
  const thrown = $derived(roll ? { total: roll.total ?? null, die: roll.die ?? null } : old);
  const attack = $derived(target && judge(campaign.rules, target, hit, { attacked: true, thrown }));

  showAim(() => typed?.targetIds);

  export const move = (by: number) => openNeighbour(by, onselect);

  export const submit = () =>
    fault || another || !target ? null : amend({ hitId, attack: { targetId, roll } });
</script>

<AmendHeading {amending} {move} />
{#if fault || another}
  <p class="fault">{fault ?? 'An attack has one target.'}</p>
{:else if !target || !attack}
  <p class="fault">That creature was not there yet.</p>
{:else}
  <p class="row">
    <b>{nameOf(target)}</b>
    <span>
      {crit ? 'A natural 20' : `An attack roll of ${attack.total ?? '?'}`}
      <b>{attack.verdict === 'miss' ? 'misses' : 'hits'}</b> AC {attack.ac}{attack.verdict ===
      'miss'
        ? ''
        : ', and its damage is rolled'}
    </span>
    <Toggle label="Critical" sign="!" on={crit} onchange={(on) => (clickedCrit = on)} />
  </p>
{/if}
