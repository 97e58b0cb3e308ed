<script lang="ts">
  import { clockText, daysPerWeek, minutesText } from '@shared/clock';
  import { isMakingDeathSaves, maxHpOf } from '@shared/rules/injuries/levels';
  import { nameOf } from '@shared/rules/names';
  import { waitForAll, waitForLongRest } from '@shared/rules/rests';
  import { rosterOf } from '@shared/rules/roster';
  import { hitDiceOf } from '@shared/rules/uses';
  import type { Creature } from '@shared/schema/creature';
  import { listed } from '@shared/words';
  import { current, run } from '../current.svelte';
  import { partyView } from './party-view.svelte';
  import type { Span } from './party-view.svelte';
  import { spans } from './spans';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';

  const { span }: { span: Span } = $props();

  const mostAtOnce = 100_000;
  const { text, saves, verb, minutes, units } = untrack(() => spans[span]);
  const living = $derived(rosterOf(current.campaign).filter(({ dead }) => !dead));
  const dying = $derived(living.filter(isMakingDeathSaves).map(nameOf));
  const awake = new SvelteSet<string>();
  const resting = $derived(living.filter(({ id }) => !awake.has(id)));
  let care = $state<number | null>(null);
  let amount = $state<number | null>(1);
  let unit = $state(Object.values(units ?? {})[0] ?? 1);
  const count = $derived(Math.max(0, Math.round(amount ?? 0)) * unit);
  /** By creature id and die. */
  const dice = $state<Record<string, number | null>>({});
  const { characterDice, characterSaves } = current.rules;
  let playersRoll = $state(
    untrack(() => (span === 'shortRest' ? characterDice : characterSaves) === 'table'),
  );
  const clock = $derived(current.campaign.clock);
  const tooSoon = $derived(
    span === 'longRest' ? resting.filter((each) => waitForLongRest(each, clock)) : [],
  );
  let waits = $state(true);
  const wait = $derived(waitForAll(tooSoon, clock));

  const maxHp = (creature: Creature) => maxHpOf(creature, current.rules);
  const spendable = (creature: Creature) =>
    creature.hp < maxHp(creature) ? hitDiceOf(creature).filter(({ left }) => left > 0) : [];

  function spendAll() {
    for (const creature of resting)
      for (const { die, left } of spendable(creature)) dice[`${creature.id} ${die}`] = left;
  }

  async function pass(event: SubmitEvent) {
    event.preventDefault();
    const passed = await run({
      type: 'passTime',
      span,
      count,
      resting: resting.map(({ id }) => id),
      playersRoll,
      early: !waits,
      care: care ? Math.round(care) : undefined,
      hitDice: resting.flatMap((creature) =>
        spendable(creature).flatMap(({ die }) =>
          Array.from({ length: dice[`${creature.id} ${die}`] ?? 0 }, () => ({
            creatureId: creature.id,
            die,
          })),
        ),
      ),
    });
    if (passed) Object.assign(partyView, { form: null, page: 'report' });
  }
</script>

<form class="stack" onsubmit={pass}>
  <p class="note">{text} {current.rules.effectAndDuration ? saves : ''}</p>
  {#if units}
    <div class="row">
      <input
        type="number"
        aria-label="How many"
        min="1"
        max={Math.floor(mostAtOnce / unit)}
        required
        bind:value={amount}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
      <select aria-label="Unit" bind:value={unit}>
        {#each Object.entries(units) as [name, size] (name)}
          <option value={size}>{name}</option>
        {/each}
      </select>
    </div>
  {/if}
  {#if span !== 'minutes'}
    <div role="group" aria-label="Who rests">
      <p class="row head">
        <span class="eyebrow grow">Who rests</span>
        {#if span === 'shortRest'}<span class="eyebrow">Hit dice to spend</span>{/if}
      </p>
      {#each living as creature (creature.id)}
        <div class="row rester">
          <label class="inline grow">
            <input
              type="checkbox"
              bind:checked={
                () => !awake.has(creature.id),
                (rests) => (rests ? awake.delete(creature.id) : awake.add(creature.id))
              }
            />
            <span class="clip">{nameOf(creature)}</span>
          </label>
          <span class="note">
            {#if span === 'downtime'}
              {creature.downtimeDays} of {daysPerWeek} days done
            {:else if span === 'longRest' && creature.hp === 0 && !(waits && wait)}
              at 0 HP: regains nothing
            {:else}
              {creature.hp}/{maxHp(creature)} HP
            {/if}
          </span>
          {#if span === 'shortRest'}<div class="dice">
              {#each spendable(creature) as { die, left } (die)}
                <input
                  type="number"
                  class="small"
                  aria-label="d{die} hit dice for {nameOf(creature)}"
                  placeholder="0"
                  min="0"
                  max={left}
                  disabled={awake.has(creature.id)}
                  bind:value={dice[`${creature.id} ${die}`]}
                />
                <span class="note">of {left}d{die}</span>
              {/each}
            </div>{/if}
        </div>
      {/each}
    </div>
    {#if span === 'shortRest' && resting.some((creature) => spendable(creature).length)}
      <button type="button" class="small" onclick={spendAll}>Spend as many as it takes</button>
    {/if}
    <label class="inline">
      <input type="checkbox" bind:checked={playersRoll} />
      Players roll their own {span === 'shortRest' ? 'hit dice' : 'saves'}
    </label>
  {/if}
  {#if wait}
    <div>
      <label class="inline">
        <input type="checkbox" bind:checked={waits} />
        Wait {minutesText(wait)} first
      </label>
      <p class="note">
        Only one long rest in 24 hours does any good, and {listed(tooSoon.map(nameOf))} rested lately.
        Untick this to overrule that.
      </p>
    </div>
  {/if}
  {#if span === 'downtime' && current.rules.effectAndDuration}
    <label class="inline">
      Bonus on Recovery saves, as from a healer’s care
      <input type="number" class="small" min="-20" max="20" placeholder="0" bind:value={care} />
    </label>
  {/if}
  {#if dying.length}
    <p class="fault">{listed(dying)} will finish making death saves first.</p>
  {/if}
  <div class="row">
    <span class="grow soft">Until {clockText(clock + (waits ? wait : 0) + count * minutes)}</span>
    <button class="primary">{verb}</button>
  </div>
</form>

<style>
  form {
    width: 380px;
    max-width: 100%;
  }
  .rester {
    flex-wrap: nowrap;
    min-height: 29px;
    border-bottom: 1px solid var(--rule);
  }
  .head {
    border-bottom: 1px solid var(--rule-strong);
  }
  .rester .note {
    white-space: nowrap;
  }
  .rester .small {
    width: 46px;
  }
  /* A line for each size of die, so that the name keeps its room. */
  .dice {
    display: grid;
    grid-template-columns: 46px minmax(54px, auto);
    align-items: center;
    gap: 2px 8px;
    padding: 2px 0;
  }
</style>
