<script lang="ts">
  import { levelLabel } from '@shared/rules/injuries/level-label';
  import { levelOf, maxHpOf } from '@shared/rules/injuries/levels';
  import { nameOf } from '@shared/rules/names';
  import type { Creature, Seat } from '@shared/schema/creature';
  import { current } from '../../current.svelte';
  import HpBar from '../../ui/HpBar.svelte';
  import { ownMarksOf } from './marks';
  import { selection } from '../selection.svelte';

  const { creature, seat, selected }: { creature: Creature; seat: Seat; selected: boolean } =
    $props();

  const { rules } = $derived(current);
  const { hp, tempHp, dead } = $derived(creature);
  const level = $derived(levelOf(creature, rules));
  const maxHp = $derived(maxHpOf(creature, rules));
  const marks = $derived(dead ? [] : ownMarksOf(creature, seat, rules));
  const about = $derived(
    [
      `${nameOf(creature)}, ${hp}/${maxHp} HP`,
      levelLabel(level, creature, rules),
      ...marks.map(({ text }) => text),
    ].join(', '),
  );

  function pick(event: MouseEvent): void {
    event.stopPropagation();
    selection.pick(creature.id, event.ctrlKey || event.metaKey || event.shiftKey);
  }
</script>

<button
  class={{ selected, dead }}
  role="checkbox"
  tabindex="-1"
  aria-checked={selected}
  aria-label="{seat.letter}: {about}"
  title={about}
  onclick={pick}
>
  <span class="letter">{seat.letter}</span>
  <span class="hp"><b>{hp}</b><span class="soft most">/{maxHp}</span></span>
  <span class="bar"><HpBar {hp} {maxHp} {tempHp} {level} /></span>
  {#if marks[0]}
    <span class={['mark clip', marks[0].tone]}>
      {marks.length > 1 ? `+${marks.length - 1} ` : ''}{marks[0].text}
    </span>
  {/if}
</button>

<style>
  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    justify-content: stretch;
    gap: 0 4px;
    height: 38px;
    padding: 0 5px;
    overflow: hidden;
    border-color: var(--rule);
    font-size: 13px;
    font-weight: 400;
    container-type: inline-size;
  }
  .selected {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .letter {
    font: 700 17px/17px var(--serif);
  }
  .selected .letter {
    color: var(--accent);
  }
  .hp {
    line-height: 17px;
    text-align: end;
  }
  button.dead {
    background: none;
    color: var(--ink-soft);
  }
  .dead .hp {
    text-decoration: line-through;
  }
  .bar,
  .mark {
    grid-column: 1 / -1;
  }
  .mark {
    color: var(--ink-soft);
    font-size: 11px;
    line-height: 13px;
    text-align: start;
  }
  .injury {
    color: var(--accent);
  }
  .gold {
    color: var(--gold);
  }
  .boon {
    color: var(--good);
  }
  @container (width < 52px) {
    .most {
      display: none;
    }
  }
</style>
