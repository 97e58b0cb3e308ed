<script lang="ts">
  import { tracksOf } from '../boxes';
  import type { Block } from '../model';
  import Boxes from './Boxes.svelte';
  import Strip from './Strip.svelte';

  // Each block is exactly one element, because it is measured as one.
  const { block }: { block: Block } = $props();
  const roundBoxes = 20;
</script>

{#if block.kind === 'heading'}
  <h2 class="heading"><span>{block.text}</span></h2>
{:else if block.kind === 'subheading'}
  <h3 class="subheading">{block.text}</h3>
{:else if block.kind === 'aside'}
  <p class="aside">{block.text}</p>
{:else if block.kind === 'line'}
  <p class={['line', { indented: block.indented }]}>
    {#if block.ticked !== undefined}<span class={['box tick', { filled: block.ticked }]}
      ></span>{/if}
    {#if block.term}<b>{block.term}.</b>{/if}
    {block.text}
  </p>
{:else if block.kind === 'pair'}
  <div class={['pair', { head: block.head }]}><b>{block.term}</b> <span>{block.text}</span></div>
{:else if block.kind === 'tier'}
  <p class="tier">
    <b>{block.tier}</b>
    <span>
      {#if block.or}<i>or</i>{/if}
      {block.text}
    </span>
  </p>
{:else if block.kind === 'face'}
  <h3 class="subheading face"><span class="die">{block.face}</span> {block.text}</h3>
{:else if block.kind === 'nameplate'}
  <div class="nameplate">
    {#if block.name === null}
      <span class="blank"></span>
      <p class="label">Character</p>
    {:else}
      {#if block.picture}<img src={block.picture} alt="Portrait" />{/if}
      <h2 class={{ long: block.name.length > 24 }}>{block.name}</h2>
      <p>{block.subtitle}</p>
    {/if}
  </div>
{:else if block.kind === 'figures'}
  <div class="figures">
    {#each block.figures as { label, value } (label)}
      <p><span class="label">{label}</span> <b>{value}</b></p>
    {/each}
  </div>
{:else if block.kind === 'injuryHead'}
  <div class="injury-head label">
    <span>Location and Severity</span><span>Weeks and Duration</span>
  </div>
{:else if block.kind === 'injury'}
  {const { severity, duration, weeks } = $derived(tracksOf(block.injury))}
  <div class="injury">
    <b class={['place', { blank: !block.injury }]}>{block.injury?.place}</b>
    <Boxes track={weeks} name="weeks" />
    <Boxes track={severity} name="severity" />
    <Boxes track={duration} name="duration" />
  </div>
{:else if block.kind === 'row'}
  <div
    class={['row', { head: block.head, marked: block.marked }]}
    style:grid-template-columns={block.columns}
  >
    {#each block.cells as { text, note }, index (index)}
      {#if note === undefined}<span>{text}</span>
      {:else}<span class="name">{text}<small>{note}</small></span>{/if}
    {/each}
  </div>
{:else if block.kind === 'rounds'}
  <div class="rounds track">
    <b>Round</b>
    {#each { length: roundBoxes }, index (index)}
      <span class="box">{block.past + index + 1}</span>
    {/each}
  </div>
{:else if block.kind === 'strip'}
  <Strip />
{:else}
  <div class="writing-line"></div>
{/if}
