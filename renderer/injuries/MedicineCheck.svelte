<script lang="ts">
  import { chanceOf, edgeOf, skillTest } from '@shared/rules/d20';
  import { findCondition, influencesOn } from '@shared/rules/influences';
  import { nameOf } from '@shared/rules/names';
  import { rosterOf } from '@shared/rules/roster';
  import type { CommandOf } from '@shared/schema/command';
  import type { Creature } from '@shared/schema/creature';
  import { percent, signed } from '@shared/words';
  import { table } from '../table.svelte';

  interface Props {
    patient: Creature;
    dc: number;
    verb: string;
    /** What hangs on the check. */
    stakes: string;
    oncheck: (check: Pick<CommandOf<'resuscitate'>, 'healerId' | 'roll'>) => unknown;
  }

  const { patient, dc, verb, stakes, oncheck }: Props = $props();

  const rules = $derived(table.campaign.rules);
  /** The best hope first. */
  const healers = $derived(
    rosterOf(table.campaign)
      .filter((each) => each.hp > 0 && !findCondition(influencesOn(each, rules), 'incapacitated'))
      .map((healer) => ({ healer, test: skillTest(healer, rules, 'medicine') }))
      .map((each) => ({ ...each, chance: chanceOf(each.test, dc) }))
      .sort((a, b) => +a.healer.benched - +b.healer.benched || b.chance - a.chance),
  );
  let picked = $state<string>();
  let total = $state<number | null>(null);
  const healerId = $derived(picked ?? healers[0]?.healer.id ?? '');
  const chosen = $derived(healers.find(({ healer }) => healer.id === healerId));
  const edge = $derived(chosen && edgeOf(chosen.test));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    oncheck({ healerId: chosen?.healer.id, roll: total === null ? undefined : { total } });
  }
</script>

<form class="stack" onsubmit={submit}>
  <p><b>Medicine, DC {dc}.</b> {stakes}</p>
  <label class="field">
    Healer
    <select bind:value={() => healerId, (id) => (picked = id)}>
      {#each healers as { healer, test, chance } (healer.id)}
        <option value={healer.id}>
          {nameOf(healer)}{healer.id === patient.id ? ' (self)' : ''}: {signed(test.bonus)}, {percent(
            chance,
          )}
        </option>
      {/each}
      <option value="">Someone else</option>
    </select>
  </label>
  {#if chosen}
    <div>
      <p>
        {signed(chosen.test.bonus)}{edge ? ` with ${edge}` : ''}:
        <b>{percent(chosen.chance, 2)}</b> to succeed
      </p>
      {#each chosen.test.why as reason (reason)}<p class="note">{reason}</p>{/each}
    </div>
  {/if}
  <div class="row">
    <label class="inline grow">
      Total rolled
      <input type="number" min="-100" max="100" required={!chosen} bind:value={total} />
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
</style>
