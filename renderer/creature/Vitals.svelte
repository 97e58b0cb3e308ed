<script lang="ts">
  import { edgeOf, saveTest } from '@shared/rules/d20';
  import { acOf, speedsOf } from '@shared/rules/effects/fold';
  import { influencesOn, reasonOf } from '@shared/rules/effects/influences';
  import { maxHpOf } from '@shared/rules/injuries/levels';
  import type { Creature } from '@shared/schema/creature';
  import { abilities } from '@shared/vocabulary';
  import { capital, signed } from '@shared/words';
  import { current } from '../current.svelte';
  import Popover from '../ui/Popover.svelte';
  import Why from '../ui/Why.svelte';
  import DeathSaves from './DeathSaves.svelte';
  import HitPointForm from './HitPointForm.svelte';

  const { creature }: { creature: Creature } = $props();

  const rules = $derived(current.rules);
  const maxHp = $derived(maxHpOf(creature, rules));
  const ac = $derived(acOf(creature, rules));
  const speeds = $derived(Object.entries(speedsOf(creature, rules)));
  const saves = $derived(abilities.map((ability) => saveTest(creature, rules, ability)));
  const whyMaximum = $derived(
    [
      creature.maxHpChange && `Changed by ${signed(creature.maxHpChange)}`,
      maxHp < creature.stats.maxHp + creature.maxHpChange &&
        `Exhaustion ${creature.exhaustion}: halved`,
    ].filter((reason) => typeof reason === 'string'),
  );
  /** What bears on its attacks, checks and damage, which have no number here to mark. */
  const onRolls = $derived(
    influencesOn(creature, rules)
      .filter(({ modifier: m }) =>
        'on' in m ? !/saves$/i.test(m.on) : m.kind === 'vulnerable' || m.kind === 'damageBonus',
      )
      .map(reasonOf),
  );
  const marks = { advantage: '▲', disadvantage: '▼' };
</script>

<div class="vitals">
  <div class="row">
    <Popover label="Edit hit points" class="small">
      {#snippet trigger()}
        <span>HP <b>{creature.hp}</b>/{maxHp}{creature.tempHp ? ` +${creature.tempHp}` : ''}</span>
      {/snippet}
      {#snippet children(close)}<HitPointForm {creature} onclose={close} />{/snippet}
    </Popover>
    <Why about="Hit point maximum" reasons={whyMaximum} base={String(creature.stats.maxHp)} />
    <span>
      <span class="soft">AC</span> <b class={{ fault: ac.why.length }}>{ac.value}</b>
      <Why about="Armor Class" reasons={ac.why} base={String(ac.base)} />
    </span>
    {#each speeds as [movement, speed], index (index)}
      {const name = $derived(movement === 'walk' ? 'Speed' : capital(movement))}
      <span>
        <span class="soft">{name}</span> <b class={{ fault: speed.why.length }}>{speed.value}</b>
        <Why about={name} reasons={speed.why} base="{speed.base} ft" />
      </span>
    {/each}
  </div>
  <div class="row saves">
    <span class="soft">Saves</span>
    {#each saves as test, index (index)}
      {const edge = $derived(edgeOf(test))}
      <span>
        <span class="soft">{capital(abilities[index] ?? '')}</span>
        <b class={{ fault: test.why.length }} title={edge}>
          {test.autoFail ? 'fails' : signed(test.bonus) + (edge ? marks[edge] : '')}
        </b>
      </span>
    {/each}
    <Why about="Saving throws" reasons={[...new Set(saves.flatMap(({ why }) => why))]} />
  </div>
  {#if onRolls.length && creature.hp > 0}
    <p class="note">
      Attacks, checks or damage are affected: <Why about="Other rolls" reasons={onRolls} />
    </p>
  {/if}
  {#if creature.hp === 0}<DeathSaves {creature} />{/if}
</div>

<style>
  .vitals {
    display: grid;
    gap: 4px;
  }
  .row {
    gap: 2px 10px;
  }
  .saves {
    gap: 0 6px;
    font-size: 12px;
  }
  b {
    font-weight: 600;
  }
</style>
