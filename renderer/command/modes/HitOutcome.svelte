<script lang="ts">
  import { breakDown } from '@shared/rules/damage';
  import { levelName } from '@shared/rules/injuries/levels';
  import { nameOf } from '@shared/rules/names';
  import type { Creature } from '@shared/schema/creature';
  import type { Blow } from '@shared/schema/hit';
  import { plural } from '@shared/words';
  import WoundOdds from '../../injuries/WoundOdds.svelte';
  import { current } from '../../current.svelte';
  import LevelBadge from '../../ui/LevelBadge.svelte';

  interface Props {
    target: Creature;
    blow: Blow;
    saved: boolean | undefined;
    /** The amounts are the averages of dice yet to be rolled. */
    rough: boolean;
    onsaved: (saved: boolean) => void;
  }

  const { target, blow, saved, rough, onsaved }: Props = $props();
  const result = $derived(breakDown(target, current.rules, blow, saved));
  const notes = $derived(
    [
      ...result.working,
      result.absorbed && `${result.absorbed} to temporary HP`,
      result.failedDeathSaves && plural(result.failedDeathSaves, 'failed death save'),
      result.fate === 'diesOutright' && 'dies outright',
      result.rollsChart && 'rolls on the Injury Chart',
      blow.save && saved === undefined && 'if it fails the save',
    ].filter(Boolean),
  );
</script>

<li class="row">
  <b class="clip">{nameOf(target)}</b>
  <label class="inline note">
    <input
      type="checkbox"
      aria-label="{nameOf(target)} saved"
      checked={!!saved}
      onchange={({ currentTarget }) => onsaved(currentTarget.checked)}
    />
    saved?
  </label>
  <span class="hp">{target.hp} → {rough ? 'about ' : ''}<b>{result.hp}</b></span>
  <LevelBadge level={result.level} label={levelName(result.level, current.rules)} />
  {#if notes.length}<span class="note">{notes.join(' · ')}</span>{/if}
  {#if result.skipped}<span class="chip gold">Untyped, but {result.skipped}</span>{/if}
  {#if result.injuryReasons.length}
    <span class="chip injury">Injury: {result.injuryReasons.join(' + ')}</span>
    <WoundOdds {target} severity={result.injuryReasons.length} />
  {/if}
</li>

<style>
  li {
    min-height: 24px;
    gap: 2px 10px;
  }
  li > b {
    width: 130px;
  }
  .hp {
    min-width: 62px;
  }
</style>
