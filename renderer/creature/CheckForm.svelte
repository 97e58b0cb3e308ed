<script lang="ts">
  import type { Snippet } from 'svelte';
  import { skillTest } from '@shared/rules/d20';
  import { nameOf } from '@shared/rules/names';
  import { rosterOf } from '@shared/rules/roster';
  import { skillBonus } from '@shared/rules/statistics';
  import type { D20Input } from '@shared/schema/question';
  import type { Skill } from '@shared/vocabulary';
  import { capital } from '@shared/words';
  import { table } from '../table.svelte';
  import Odds from './Odds.svelte';

  interface Props {
    skill: Skill;
    dc?: number;
    /** Whom the check is about, and who so cannot make it. */
    subjectId: string;
    onroll: (rollerId: string | undefined, roll: D20Input) => unknown;
    children?: Snippet;
  }

  const { skill, dc, subjectId, onroll, children }: Props = $props();

  const able = $derived(
    rosterOf(table.campaign)
      .filter(({ id, hp, benched }) => id !== subjectId && hp > 0 && !benched)
      .sort((a, b) => skillBonus(b.stats, skill) - skillBonus(a.stats, skill)),
  );
  let rollerId = $derived(able[0]?.id);
  let total = $state<number | null>(null);
  const roller = $derived(able.find(({ id }) => id === rollerId));
</script>

<form
  class="stack"
  onsubmit={(event) => (event.preventDefault(), onroll(rollerId, { total: total ?? undefined }))}
>
  {@render children?.()}
  <div class="row">
    <select aria-label="Who makes the check" bind:value={rollerId}>
      {#each able as creature (creature.id)}<option value={creature.id}>
          {nameOf(creature)}
        </option>{/each}
      <option value={undefined}>Someone else</option>
    </select>
    {#if roller}
      <Odds about={capital(skill)} test={skillTest(roller, table.campaign.rules, skill)} {dc} />
    {/if}
  </div>
  <div class="row">
    <label class="inline">
      Total <input type="number" min="-99" max="99" bind:value={total} />
    </label>
    <button class="primary">{total === null ? 'Roll it' : 'Enter it'}</button>
  </div>
</form>
