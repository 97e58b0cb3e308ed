<script lang="ts">
  import type { PhoneView } from '@shared/phone';
  import { nameOfTurn } from '../player/turns';
  import HpBar from '../ui/HpBar.svelte';
  import SeenLevel from '../player/SeenLevel.svelte';

  const { view }: { view: PhoneView } = $props();
  const { you, fight, order } = $derived(view);
  const { hp, maxHp, tempHp, own, level, deathSaves } = $derived(you);

  const turn = $derived.by(() => {
    if (you.acting) return 'Your turn';
    const active = order[fight?.active ?? -1];
    const next = you.place !== null && fight?.next === you.place;
    return [active && `${nameOfTurn(active)}’s turn`, next && 'You are next']
      .filter(Boolean)
      .join('. ');
  });
</script>

<header>
  <div class="line">
    <h1>{you.name}</h1>
    <p class="hp figures">
      <b>{hp}</b><span class="soft">/{maxHp} HP</span>
      {#if tempHp}<span class="temporary">+{tempHp} temporary</span>{/if}
      {#if own}<span class="note">Your own: {own.hp}/{own.maxHp}</span>{/if}
    </p>
  </div>
  <HpBar {hp} {maxHp} {tempHp} level={level?.name ?? 'uninjured'} />
  <p class="row">
    <SeenLevel {level} stable={you.stable} />
    {#if deathSaves}
      <span>Death saves: {deathSaves.successes} passed, {deathSaves.failures} failed</span>
    {/if}
    {#each you.conditions as condition (condition)}<span class="chip gold">{condition}</span>{/each}
  </p>
  {#if fight}
    <p class={['turn', 'line', { yours: you.acting }]} aria-live="polite">
      <b>{turn}</b><span class="round">Round {fight.round}</span>
    </p>
  {/if}
</header>

<style>
  header {
    display: grid;
    gap: 6px;
  }
  .line {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 12px;
  }
  .hp {
    flex: none;
    text-align: right;
  }
  .hp b {
    font-size: 28px;
    line-height: 1;
  }
  .note {
    display: block;
  }
  .temporary {
    display: block;
    color: var(--ward);
    font-size: 14px;
  }
  .chip {
    font-size: 14px;
    white-space: normal;
  }
  .turn {
    padding: 6px 12px;
    border-radius: var(--radius);
    background: var(--hover);
  }
  .round {
    flex: none;
    font-size: 14px;
  }
  .yours {
    background: var(--accent-fill);
    color: var(--on-accent);
  }
</style>
