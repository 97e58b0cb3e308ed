<script lang="ts">
  import { pagesOn, type PrintOrder, type ScreenPage } from '@shared/ipc/print';
  import { tablesOn } from '@shared/rules/injuries/tables';
  import { nameOf } from '@shared/rules/names';
  import { partyOf } from '@shared/rules/roster';
  import Choice from '../ui/Choice.svelte';
  import { current } from '../current.svelte';
  import { choicesFor } from './choices.svelte';

  const choices = choicesFor(current.campaignId);

  const { order }: { order: PrintOrder } = $props();

  const party = $derived(partyOf(current.campaign));
  const encounters = $derived(Object.values(current.campaign.encounters));
  const pageNames: Record<ScreenPage, string> = $derived({
    effects: 'Effect & Duration',
    levels: tablesOn(current.rules).length ? 'Injury tables and Levels' : 'Injury Levels',
    conditions: 'Conditions',
    party: 'The party',
  });

  const toggled = <T,>(list: T[], item: T) =>
    list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
</script>

{#if order.sheet === 'pamphlet'}
  {#if party.length > 0}
    <Choice
      label="Pamphlets"
      value={choices.blank}
      options={[
        [false, 'For characters'],
        [true, 'Blank'],
      ]}
      onchange={(blank) => (choices.blank = blank)}
    />
    {#each choices.blank ? [] : party as character (character.id)}
      <label class="inline">
        <input
          type="checkbox"
          checked={order.characterIds.includes(character.id)}
          onchange={({ currentTarget }) => (choices.ticked[character.id] = currentTarget.checked)}
        />
        <span class="clip">{nameOf(character)}{character.dead ? ' (dead)' : ''}</span>
      </label>
    {/each}
  {/if}
  <p class="note">Print on both sides at 100%, flipping on the short edge. Fold at the marks.</p>
{:else if order.sheet === 'dm-screen'}
  <Choice
    label="Orientation"
    value={order.orientation}
    options={[
      ['landscape', 'Landscape'],
      ['portrait', 'Portrait'],
    ] as const}
    onchange={(orientation) => (choices.orientation = orientation)}
  />
  {#each pagesOn(current.rules) as page (page)}
    <label class="inline">
      <input
        type="checkbox"
        checked={order.pages.includes(page)}
        onchange={() => (choices.pagesOut = toggled(choices.pagesOut, page))}
      />
      {pageNames[page]}
    </label>
  {/each}
{:else if order.sheet === 'encounter'}
  {#if encounters.length > 0}
    <label class="field">
      Fight
      <select
        value={order.encounterId}
        onchange={(event) => (choices.encounterId = event.currentTarget.value)}
      >
        {#each encounters as { id, name } (id)}
          <option value={id}>{name}</option>
        {/each}
      </select>
    </label>
  {/if}
  <p class="note">For your eyes only: it lists hidden creatures too.</p>
{:else if !current.rules.effectAndDuration}
  <p class="note">This tracker is for Effect & Duration, which is off in this campaign.</p>
{/if}
