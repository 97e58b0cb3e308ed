<script lang="ts">
  import type { Snippet } from 'svelte';
  import { bonusText, chanceOf, edgeOf, skillTest } from '@shared/rules/combat/d20';
  import { isIncapacitated } from '@shared/rules/effects/influences';
  import { nameOf } from '@shared/rules/names';
  import { rosterOf } from '@shared/rules/roster';
  import type { D20Input } from '@shared/schema/d20-input';
  import type { Skill } from '@shared/vocabulary';
  import { percent } from '@shared/words';
  import { current } from '../current.svelte';

  interface Props {
    skill: Skill;
    /** Left out in a contest. */
    dc?: number;
    verb: string;
    /** Whom the check is about. */
    subjectId: string;
    /** The subject may make the check too. */
    onSelf?: boolean;
    onroll: (rollerId: string | undefined, roll: D20Input | undefined) => unknown;
    children: Snippet;
  }

  const { skill, dc, verb, subjectId, onSelf = false, onroll, children }: Props = $props();

  const rules = $derived(current.rules);
  /** The best hope first. */
  const able = $derived(
    rosterOf(current.campaign)
      .filter(({ id, hp }) => hp > 0 && (onSelf || id !== subjectId))
      .filter((each) => !isIncapacitated(each, rules))
      .map((roller) => {
        const test = skillTest(roller, rules, skill);
        return { roller, test, chance: dc === undefined ? 0 : chanceOf(test, dc) };
      })
      .sort(
        (a, b) =>
          +a.roller.benched - +b.roller.benched ||
          b.chance - a.chance ||
          b.test.bonus - a.test.bonus,
      ),
  );
  let picked = $state<string>();
  let total = $state<number | null>(null);
  const rollerId = $derived(picked ?? able[0]?.roller.id ?? '');
  const chosen = $derived(able.find(({ roller }) => roller.id === rollerId));
  const edge = $derived(chosen && edgeOf(chosen.test));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onroll(chosen?.roller.id, total === null ? undefined : { total });
  }
</script>

<form class="stack" onsubmit={submit}>
  {@render children()}
  <label class="field">
    Who makes the check
    <select bind:value={() => rollerId, (id) => (picked = id)}>
      {#each able as { roller, test, chance } (roller.id)}
        {const self = $derived(roller.id === subjectId ? ' (self)' : '')}
        {const odds = $derived(dc === undefined ? '' : `, ${percent(chance, 1)}`)}
        <option value={roller.id}>{nameOf(roller)}{self}: {bonusText(test)}{odds}</option>
      {/each}
      <option value="">Someone else</option>
    </select>
  </label>
  {#if chosen}
    <div>
      <p>
        {bonusText(chosen.test)}{edge ? ` with ${edge}` : ''}{#if dc !== undefined}:
          <b>{percent(chosen.chance, 1)}</b> to succeed{/if}
      </p>
      {#each chosen.test.why as reason (reason)}<p class="note">{reason}</p>{/each}
    </div>
  {/if}
  <div class="row">
    <label class="inline">
      Total rolled
      <input type="number" min="-99" max="99" required={!chosen} bind:value={total} />
    </label>
    <button class="primary">
      {total === null && chosen ? `Roll and ${verb.toLowerCase()}` : verb}
    </button>
  </div>
</form>

<style>
  form {
    width: 320px;
  }
  label.inline {
    flex: auto;
    white-space: nowrap;
  }
</style>
