<script lang="ts">
  import { acOf } from '@shared/rules/effects/fold';
  import { levelLabel } from '@shared/rules/injuries/level-label';
  import { levelOf, maxHpOf } from '@shared/rules/injuries/levels';
  import { nameOf } from '@shared/rules/names';
  import type { Creature, Seat } from '@shared/schema/creature';
  import type { Rules } from '@shared/schema/rules';
  import InitiativeField from './InitiativeField.svelte';
  import { marksOf } from './marks';
  import { selection } from '../selection.svelte';
  import CreatureFace from '../../portraits/CreatureFace.svelte';
  import HpBar from '../../ui/HpBar.svelte';
  import LevelBadge from '../../ui/LevelBadge.svelte';
  import Marks from './Marks.svelte';
  import Changed from '../../ui/Changed.svelte';

  interface Props {
    creature: Creature;
    seat: Seat;
    rules: Rules;
    selected: boolean;
    /** Enter in the initiative field, which goes on to the next row's. */
    onentered: () => void;
  }

  const { creature, seat, rules, selected, onentered }: Props = $props();

  const name = $derived(nameOf(creature));
  const level = $derived(levelOf(creature, rules));
  const maxHp = $derived(maxHpOf(creature, rules));
  const ac = $derived(acOf(creature, rules));
  const marks = $derived(marksOf(creature, seat, rules));
</script>

<div
  class={['combatant', creature.stats.kind, { selected, dead: creature.dead }]}
  data-creature={creature.id}
>
  <button
    class="letter"
    role="checkbox"
    tabindex="-1"
    aria-checked={selected}
    aria-label="{seat.letter}: select {name}"
    title="Add to the selection (Shift+{seat.letter.toUpperCase()})"
    onclick={(event) => (event.stopPropagation(), selection.pick(creature.id, true))}
  >
    {seat.letter}
  </button>
  <InitiativeField creatureId={creature.id} {name} {seat} {onentered} />
  <div class="who">
    <CreatureFace {creature} />
    <span class="name clip">{name}</span>
    {#if marks.length}<Marks {marks} />{/if}
  </div>
  {#if !creature.lair}
    <div class="hp">
      <span>
        <b>{creature.hp}</b><span class="soft">/{maxHp}</span>
        {#if creature.tempHp}<span class="temporary" title="Temporary hit points">
            +{creature.tempHp}
          </span>{/if}
      </span>
      <HpBar hp={creature.hp} {maxHp} tempHp={creature.tempHp} {level} />
    </div>
    <LevelBadge {level} label={levelLabel(level, creature, rules)} />
    <span class="ac" title={ac.why.join('; ') || undefined}>
      <small class="soft">AC</small>
      <Changed number={ac} />
    </span>
  {/if}
</div>

<style>
  .combatant {
    grid-template-columns: 26px 38px minmax(0, 1fr) clamp(76px, 17%, 150px) 84px 52px;
  }
  .selected {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  .letter {
    min-height: 26px;
    padding: 0;
    font: 700 17px/1 var(--serif);
  }
  .character .letter {
    border-radius: 50%;
  }
  .selected .letter {
    border-color: var(--accent-fill);
    background: var(--accent-fill);
    color: var(--on-accent);
  }
  .who {
    --face: 28px;
    display: flex;
    align-items: center;
    gap: 10px;
    min-width: 0;
    height: 100%;
  }
  .name {
    flex: 0 1 auto;
    min-width: min(132px, 30%);
    font: 700 17px/20px var(--serif);
    font-variant-numeric: lining-nums;
  }
  .character .name {
    color: var(--ward);
  }
  .dead .name {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
  .hp {
    display: grid;
    gap: 1px;
    white-space: nowrap;
  }
  .temporary {
    color: var(--ward);
    font-weight: 600;
  }
  .ac {
    font-weight: 600;
    white-space: nowrap;
  }
  small {
    font-size: 11px;
    font-weight: 400;
  }
  /* The chips need the room more than they need to line up. */
  @media (width < 1100px) {
    .combatant {
      grid-template-columns: 26px 38px minmax(0, 1fr) 76px 84px 52px;
    }
    .name {
      min-width: 0;
    }
  }
</style>
