<script lang="ts">
  import { bonusText, chanceOf, edgeOf, saveTest, skillTest } from '@shared/rules/combat/d20';
  import type { D20Test } from '@shared/rules/combat/d20';
  import { acOf, speedsOf } from '@shared/rules/effects/fold';
  import { influencesOn, maximumOf } from '@shared/rules/effects/influences';
  import { reasonOf } from '@shared/rules/effects/numbers';
  import { isMakingDeathSaves } from '@shared/rules/injuries/levels';
  import { saveBonus } from '@shared/rules/statistics';
  import type { Creature } from '@shared/schema/creature';
  import { abilities, abilityNames, skills } from '@shared/vocabulary';
  import type { Ability, Skill } from '@shared/vocabulary';
  import { capital } from '@shared/words';
  import { current, run } from '../current.svelte';
  import Popover from '../ui/Popover.svelte';
  import Why from '../ui/Why.svelte';
  import DeathSaves from './DeathSaves.svelte';
  import HitPointForm from './HitPointForm.svelte';
  import Changed from '../ui/Changed.svelte';

  const { creature }: { creature: Creature } = $props();

  const rules = $derived(current.rules);
  const maximum = $derived(maximumOf(creature, rules));
  const ac = $derived(acOf(creature, rules));
  const speeds = $derived(Object.entries(speedsOf(creature, rules)));
  const saves = $derived(abilities.map((ability) => saveTest(current.campaign, creature, ability)));
  /** What bears on its attacks, checks and damage, which have no number here to mark. */
  const onRolls = $derived(
    influencesOn(creature, rules)
      .filter(({ modifier: m }) =>
        'on' in m ? !/saves$|^ac$|speed$|maxHp/i.test(m.on) : m.kind === 'vulnerable',
      )
      .map(reasonOf),
  );

  /** Whether a save is better or worse than the stat block's. */
  const drift = (test: D20Test, ability: Ability) =>
    chanceOf(test, 11 + saveBonus(creature.stats, ability)) - 0.5;

  const trained = $derived(skills.filter((skill) => skill in creature.stats.skills));
  const roll = (of: Ability | Skill) => run({ type: 'rollTest', creatureId: creature.id, of });

  const marks = { advantage: '▲', disadvantage: '▼' };

  function figureOf(test: D20Test): string {
    if (test.autoFail || test.autoPass) return test.autoFail ? 'fails' : 'passes';
    const edge = edgeOf(test);
    return bonusText(test).replaceAll(' ', '') + (edge ? marks[edge] : '');
  }
</script>

<div class="vitals">
  <div class="row">
    <Popover label="Edit hit points" class="small">
      {#snippet trigger()}
        <span>
          HP <b>{creature.hp}</b>/{maximum.value}{creature.tempHp ? ` +${creature.tempHp}` : ''}
        </span>
      {/snippet}
      {#snippet children(close)}<HitPointForm {creature} onclose={close} />{/snippet}
    </Popover>
    <Why about="Hit point maximum" reasons={maximum.why} base={String(creature.stats.maxHp)} />
    <span>
      <span class="soft">AC</span>
      <Changed number={ac} />
      <Why about="Armor Class" reasons={ac.why} base={String(ac.base)} />
    </span>
    {#each speeds as [movement, speed], index (index)}
      {const name = $derived(movement === 'walk' ? 'Speed' : capital(movement))}
      <span>
        <span class="soft">{name}</span>
        <Changed number={speed} />
        <Why about={name} reasons={speed.why} base="{speed.base} ft" />
      </span>
    {/each}
  </div>
  <div class="row saves">
    <span class="soft">Saves</span>
    {#each saves as test, index (index)}
      {const edge = $derived(edgeOf(test))}
      {const ability = $derived(abilities[index] ?? 'con')}
      {const change = $derived(drift(test, ability))}
      <button
        class="roll"
        title="Roll it"
        aria-label="Roll its {abilityNames[ability]} save, {bonusText(test)}"
        onclick={() => roll(ability)}
      >
        <span class="soft">{capital(ability)}</span>
        <b class={{ raised: change > 0, fault: change < 0 }} title={edge}>
          {figureOf(test)}
        </b>
      </button>
    {/each}
    <Why about="Saving throws" reasons={[...new Set(saves.flatMap(({ why }) => why))]} />
  </div>
  {#if trained.length}
    <div class="row saves">
      {#each trained as skill (skill)}
        <button class="roll" title="Roll it" onclick={() => roll(skill)}>
          <span class="soft">{capital(skill)}</span>
          <b>{bonusText(skillTest(creature, rules, skill))}</b>
        </button>
      {/each}
    </div>
  {/if}
  {#if onRolls.length && creature.hp > 0}
    <p class="note">
      Attacks, checks or damage are affected: <Why about="Other rolls" reasons={onRolls} />
    </p>
  {/if}
  {#if creature.dead || creature.stable || isMakingDeathSaves(creature)}<DeathSaves
      {creature}
    />{/if}
</div>

<style>
  .vitals {
    display: grid;
    gap: 4px;
  }
  .row {
    gap: 2px 10px;
  }
  .roll {
    gap: 3px;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    font: inherit;
  }
  .roll:hover {
    text-decoration: underline;
  }
  .saves {
    gap: 0 6px;
    font-size: 12px;
  }
  b {
    font-weight: 600;
  }
</style>
