<script lang="ts">
  import { averageOf, highestOf } from '@shared/dice';
  import { mendingOf } from '@shared/rules/combat/healing';
  import { magicalCures } from '@shared/rules/injuries/cures';
  import { placeName } from '@shared/rules/injuries/injury-effects';
  import { levelLabel } from '@shared/rules/injuries/level-label';
  import { levelOf } from '@shared/rules/injuries/levels';
  import { curingLevel } from '@shared/rules/injuries/recovery';
  import { stageOf, tableInjuriesOf } from '@shared/rules/injuries/tables';
  import { nameOf } from '@shared/rules/names';
  import { ordinal } from '@shared/words';
  import { current, run } from '../../current.svelte';
  import { readHeal } from '../grammar/read-heal';
  import { tryReading } from '../grammar/tokens';
  import { mostPreviewed, showAim } from '../line.svelte';
  import type { ModeProps } from '../line.svelte';
  import LevelBadge from '../../ui/LevelBadge.svelte';
  import Toggle from '../Toggle.svelte';

  const { text, rows, selectedIds }: ModeProps = $props();

  let clicked = $state<{ temporary?: boolean; spellLevel?: number }>({});

  const rules = $derived(current.rules);
  const { value: typed, fault } = $derived(tryReading(() => readHeal(text, rows)));
  const { amount = null, temporary, spellLevel } = $derived({ ...typed, ...clicked });
  const targetIds = $derived(typed?.targetIds.length ? typed.targetIds : selectedIds);
  const dice = $derived(String(amount ?? 0));
  const healing = $derived({
    amount: averageOf(dice),
    highest: highestOf(dice),
    temporary,
    spellLevel,
  });
  const about = $derived(typeof amount === 'string' ? 'about ' : '');

  showAim(() => typed?.targetIds);

  export const submit = () =>
    amount === null || targetIds.length === 0
      ? null
      : run({ type: 'heal', targetIds, amount, temporary, spellLevel });
</script>

{#if fault}
  <p class="fault">{fault}</p>
{:else if targetIds.length === 0}
  <p class="soft">Click who is healed, or type a space and their letters.</p>
{:else}
  <ul class="bare" aria-label="Preview">
    {#each targetIds
      .slice(0, mostPreviewed)
      .flatMap((id) => current.campaign.creatures[id] ?? []) as target (target.id)}
      {const { hp, tempHp, barred, cured, curedOfTables } = $derived(
        mendingOf(target, rules, healing),
      )}
      <li class="row">
        <b>{nameOf(target)}</b>
        {#if barred}<span class="soft">gets nothing: {barred}</span>
        {:else if temporary}
          <span>
            temporary HP {target.tempHp} → {about}<b>{tempHp}</b>
          </span>
        {:else}
          <span>{target.hp} → {about}<b>{hp}</b></span>
          {const level = $derived(levelOf(target, rules, hp))}
          <LevelBadge {level} label={levelLabel(level, target, rules)} />
          {#each rules.effectAndDuration ? target.injuries : [] as injury (injury.id)}
            {const level = $derived(curingLevel(injury))}
            {const name = $derived(placeName(injury.place, rules))}
            <span class={['chip', cured.includes(injury) ? 'gold' : 'soft']}>
              {#if cured.includes(injury)}{name} is cured
              {:else}{name}: {level > 9
                  ? 'no spell cures it'
                  : `needs ${ordinal(level)} level`}{/if}
            </span>
          {/each}
          {#each tableInjuriesOf(target, rules) as injury (injury.id)}
            {const [magic] = $derived(magicalCures(stageOf(injury).cures))}
            {#if curedOfTables.includes(injury)}
              <span class="chip gold">{injury.ailment.name} is cured</span>
            {:else if magic}
              <span class="chip soft">{injury.ailment.name}: needs {magic}</span>
            {/if}
          {/each}
        {/if}
      </li>
    {/each}
    {#if targetIds.length > mostPreviewed}
      <li class="note">and {targetIds.length - mostPreviewed} more</li>
    {/if}
  </ul>
{/if}

<div class="row">
  <select
    class="small"
    aria-label="Spell level"
    disabled={temporary}
    value={spellLevel ?? ''}
    onchange={({ currentTarget }) =>
      (clicked.spellLevel = currentTarget.value ? Number(currentTarget.value) : undefined)}
  >
    <option value="">Not a spell</option>
    <option value={0}>Potion or other magic (@0)</option>
    {#each { length: 9 }, index (index)}
      <option value={index + 1}>{ordinal(index + 1)}-level spell (@{index + 1})</option>
    {/each}
  </select>
  <Toggle label="Temporary" sign="t" on={temporary} onchange={(on) => (clicked.temporary = on)} />
</div>
