<script lang="ts">
  import { levelLabel } from '@shared/rules/injuries/level-label';
  import { isMakingDeathSaves, levelOf, maxHpOf } from '@shared/rules/injuries/levels';
  import { nameOf } from '@shared/rules/names';
  import { isCharacter } from '@shared/rules/roster';
  import { subtitleOf } from '@shared/rules/statistics';
  import { hitDiceOf } from '@shared/rules/uses';
  import type { Creature } from '@shared/schema/creature';
  import { capital } from '@shared/words';
  import Figure from '../injuries/Figure.svelte';
  import { current } from '../current.svelte';
  import CreatureFace from '../portraits/CreatureFace.svelte';
  import HpBar from '../ui/HpBar.svelte';
  import LevelBadge from '../ui/LevelBadge.svelte';
  import WoundLines from './WoundLines.svelte';

  interface Props {
    creature: Creature;
    letter: string;
    selected: boolean;
    figureHeight: number;
    onpick: (event: MouseEvent) => void;
  }

  const { creature, letter, selected, figureHeight, onpick }: Props = $props();

  const level = $derived(levelOf(creature, current.rules));
  const maxHp = $derived(maxHpOf(creature, current.rules));
  const { successes, failures } = $derived(creature.deathSaves);
  const hitDice = $derived(
    hitDiceOf(creature).map(({ die, count, left }) => `${left} of ${count}d${die}`),
  );
  const states = $derived(
    [
      creature.benched && 'benched',
      creature.stable && 'stable',
      isMakingDeathSaves(creature) && `death saves: ${successes} passed, ${failures} failed`,
      ...creature.conditions.map(({ name }) => name),
      creature.exhaustion > 0 && `exhaustion ${creature.exhaustion}`,
      creature.concentration !== null && 'concentrating',
    ].filter((state) => state !== false && state !== null),
  );

  function keepInView(row: HTMLElement) {
    if (selected) row.scrollIntoView({ block: 'nearest' });
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the name's button is the keyboard's way in) -->
<li
  class={{ selected }}
  aria-label={nameOf(creature)}
  data-creature={creature.id}
  onclick={onpick}
  {@attach keepInView}
>
  <div class="figure"><Figure {creature} height={figureHeight} /></div>
  <div class="who">
    <p class="line">
      <kbd>{letter}</kbd>
      <CreatureFace {creature} />
      <button class="name clip" title={nameOf(creature)} aria-current={selected}>
        {nameOf(creature)}
      </button>
      <span class="note clip grow">
        {isCharacter(creature) ? subtitleOf(creature.stats) : 'NPC'}
      </span>
    </p>
    <div class="line">
      <span class="hp">
        <b>{creature.hp}</b>/{maxHp}{#if creature.tempHp}<i> +{creature.tempHp}</i>{/if}
      </span>
      <div class="grow"><HpBar hp={creature.hp} {maxHp} tempHp={creature.tempHp} {level} /></div>
      <span class="level">
        <LevelBadge {level} label={levelLabel(level, creature, current.rules)} />
      </span>
    </div>
    <p class="row">
      <span class="note">Hit dice {hitDice.join(', ')}</span>
      {#each states as state, index (index)}
        <span class="chip gold"><span class="clip">{capital(state)}</span></span>
      {/each}
    </p>
  </div>
  <WoundLines {creature} />
</li>

<style>
  li {
    --face: 24px;
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    gap: 0 14px;
    padding: 3px 14px 3px 10px;
    border-bottom: 1px solid var(--rule);
    scroll-margin-top: 28px;
    cursor: pointer;
    user-select: none;
  }
  li:hover {
    background: var(--raised);
  }
  .selected {
    background: var(--raised);
    box-shadow: inset 3px 0 var(--accent);
  }
  .figure {
    display: flex;
  }
  .who {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    align-self: stretch;
    padding-right: 14px;
    border-right: 3px double var(--rule);
  }
  .line {
    display: flex;
    align-items: center;
    gap: 7px;
  }
  p.line {
    align-items: baseline;
  }
  p.line > :global(.face) {
    align-self: center;
  }
  .name {
    display: block;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    font: 700 19px/1.2 var(--serif);
  }
  .selected .name {
    color: var(--accent);
  }
  kbd {
    color: var(--ink-soft);
  }
  .hp {
    min-width: 46px;
    color: var(--ink-soft);
    white-space: pre;
  }
  .hp b {
    color: var(--ink);
  }
  .hp i {
    color: var(--ward);
    font-style: normal;
  }
  .level {
    min-width: 78px;
  }
  .row {
    gap: 2px 5px;
  }
  .chip {
    max-width: 100%;
  }
  @container (width < 760px) {
    .figure {
      grid-row: span 2;
    }
    .who {
      padding: 0;
      border: 0;
    }
  }
</style>
