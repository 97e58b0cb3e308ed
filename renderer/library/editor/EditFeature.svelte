<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Dices from '@lucide/svelte/icons/dices';
  import { activityText } from '@shared/prose/activities/activity-text';
  import { limitText, readFeature } from '@shared/prose/feature';
  import { activitiesOf, isUnread } from '@shared/prose/activities/read-activities';
  import { isSpellList } from '@shared/prose/spell-lists';
  import type { StatBlock } from '@shared/schema/stat-block';
  import { current } from '../../current.svelte';
  import AddButton from './AddButton.svelte';
  import Unread from '../stat-block/Unread.svelte';
  import { activityForm } from './activity/activity-form';
  import EditActivity from './activity/EditActivity.svelte';
  import Field from './Field.svelte';
  import type { Form } from './form';
  import { levelOptions } from './options';
  import RemoveButton from './RemoveButton.svelte';
  import { sectionNames } from '../sections';

  interface Props {
    features: Form['features'];
    row: Form['features'][number];
    at: number;
    stats: StatBlock;
  }

  let { features = $bindable(), row = $bindable(), at, stats }: Props = $props();

  const limits: [string, string][] = [
    ['', 'None'],
    ...[6, 5, 4, 3, 2].map((from): [string, string] => [
      `${from}`,
      limitText({ per: 'recharge', from }),
    ]),
    ['day', 'Per day'],
    ['rest', 'Per rest'],
  ];
  const of = $derived(`feature ${at + 1}`);
  const path = $derived(`features.${at}`);
  /** A row with no name is not in the stat block yet. */
  const feature = $derived(
    (row.name.trim() &&
      stats.features[features.slice(0, at).filter(({ name }) => name.trim()).length]) ||
      readFeature(row.section, row.name, row.text),
  );
  const ways = $derived(activitiesOf(stats, feature));
  const others = $derived([
    ...new Set(
      stats.features
        .filter((other) => other !== feature && (other.section !== 'trait' || isSpellList(other)))
        .map(({ name }) => name),
    ),
  ]);

  function toggleCorrection() {
    const read = ways.map(activityForm);
    row.activities = row.activities ? null : read.length ? read : [activityForm()];
  }
  const above = $derived(
    features.slice(0, at).findLastIndex(({ section }) => section === row.section),
  );
</script>

<div class="card stack">
  <div class="row">
    <Field label="Name" {of} path="{path}.name" bind:value={row.name} />
    <Field
      label="Section"
      {of}
      width={160}
      options={Object.entries(sectionNames)}
      bind:value={row.section}
    />
    <Field label="Limit" {of} width={138} options={limits} bind:value={row.limit} />
    {#if row.limit === 'day' || row.limit === 'rest'}
      <Field
        label="Uses"
        {of}
        path="{path}.uses"
        width={44}
        placeholder="1"
        bind:value={row.uses}
      />
    {/if}
    {#if row.section === 'legendary'}
      <Field
        label="Cost"
        {of}
        path="{path}.cost"
        width={44}
        placeholder="1"
        bind:value={row.cost}
      />
    {/if}
  </div>
  <div class="row">
    <Field
      label="Text"
      {of}
      lines={2}
      placeholder={row.section === 'trait' ? '' : '+4 to hit, 1d6+2 slashing'}
      bind:value={row.text}
    />
  </div>
  {#if row.activities}
    {const list = $derived(row.activities)}
    {#each list as way, index (way)}
      <EditActivity
        {way}
        name="choice {index + 1} of {of}"
        path="{path}.activities.{index}"
        {others}
        onremove={() => list.splice(index, 1)}
      />
    {/each}
    <div><AddButton what="Choice" onclick={() => list.push(activityForm())} /></div>
  {/if}
  {#each row.levelDice as extra, index (extra)}
    {const line = $derived(`${of}, row ${index + 1}`)}
    <div class="row">
      <Field
        label="Extra dice"
        of={line}
        path="{path}.levelDice.{index}"
        width={100}
        placeholder="1d6"
        bind:value={extra.dice}
      />
      <Field
        label="Target at this level or worse"
        of={line}
        width={190}
        options={levelOptions(current.rules)}
        bind:value={extra.level}
      />
      <RemoveButton
        what="the extra dice of {line}"
        onclick={() => row.levelDice.splice(index, 1)}
      />
    </div>
  {/each}
  <div class="row last">
    <output class="grow note" aria-label="What {of} rolls">
      {#each ways as way, index (index)}
        <span class="way"><Dices size={14} />{activityText(way)}</span>
      {:else}
        {row.text.trim() ? 'Nothing to roll: shown as text.' : ''}
      {/each}
      {#if isUnread(stats, feature)}<Unread name={feature.name} />{/if}
    </output>
    {#if row.text.trim() || row.activities}
      {const words = $derived(row.activities ? 'Reset to the text' : 'Correct')}
      <button
        type="button"
        class="quiet small"
        aria-label="{words}: {of}"
        onclick={toggleCorrection}
      >
        {words}
      </button>
    {/if}
    {#if ways.some(({ sequence, casts }) => !sequence && !casts)}
      <AddButton
        what="Dice by level"
        onclick={() => row.levelDice.push({ level: 'wounded', dice: '' })}
      />
    {/if}
    <button
      type="button"
      class="quiet icon"
      aria-label="Move {of} up"
      title="Move up"
      disabled={above < 0}
      onclick={() => features.splice(above, 0, ...features.splice(at, 1))}
    >
      <ArrowUp size={16} />
    </button>
    <RemoveButton what={of} onclick={() => features.splice(at, 1)} />
  </div>
</div>

<style>
  .card {
    gap: 6px;
    padding: 8px 10px 4px;
  }
  .card .last {
    align-items: center;
    flex-wrap: wrap;
    justify-content: end;
    column-gap: 2px;
  }
  .way {
    display: flex;
    align-items: center;
    gap: 6px;
    color: var(--good);
  }
  .way :global(svg) {
    flex: none;
  }
  .card .last:has(.way) output {
    flex-basis: 100%;
  }
</style>
