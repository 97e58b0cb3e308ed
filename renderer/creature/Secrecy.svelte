<script lang="ts">
  import { levelName } from '@shared/rules/injuries/levels';
  import { publicNameOf } from '@shared/rules/names';
  import type { CommandOf } from '@shared/schema/command';
  import type { Creature } from '@shared/schema/creature';
  import { identifyDc } from '@shared/tables/default-rules';
  import { capital } from '@shared/words';
  import { current, run } from '../current.svelte';
  import CheckForm from './CheckForm.svelte';

  const { creature, onclose }: { creature: Creature; onclose: () => void } = $props();
  const creatureId = $derived(creature.id);

  let skill = $state<CommandOf<'identify'>['skill']>('perception');
  let deception = $state<number | null>(null);

  const edit = (changes: CommandOf<'editCreature'>['changes']) =>
    run({ type: 'editCreature', creatureId, changes });
</script>

<div class="stack">
  <p>
    {#if creature.hidden}
      Players do not know that it is here.
    {:else}
      Players see <b>{publicNameOf(creature)}</b>{#if creature.shown}, last known to be
        {levelName(creature.shown.level, current.rules)}{creature.shown.stale
          ? ' (out of date)'
          : ''}{/if}.
    {/if}
  </p>
  <label class="field">
    Alias shown to players
    <input
      maxlength="200"
      value={creature.alias}
      onchange={({ currentTarget }) => edit({ alias: currentTarget.value.trim() })}
    />
  </label>
  {#each [['hidden', 'Hidden from players'], ['concealing', 'Conceals how hurt it is']] as const as [key, label] (key)}
    <label class="inline">
      <input
        type="checkbox"
        checked={creature[key]}
        onchange={({ currentTarget }) => edit({ [key]: currentTarget.checked })}
      />
      {label}
    </label>
  {/each}
  {#if !creature.hidden}
    <CheckForm
      {skill}
      dc={creature.concealing ? undefined : identifyDc}
      verb="Identify"
      subjectId={creatureId}
      onroll={(observerId, roll) => {
        const bluff = { total: deception ?? undefined };
        void run({ type: 'identify', creatureId, observerId, skill, roll, deception: bluff });
        onclose();
      }}
    >
      <p class="eyebrow">
        Identify its Injury Level, {creature.concealing
          ? 'against its Deception'
          : `DC ${identifyDc}`}
      </p>
      <div class="row">
        <select aria-label="Skill" bind:value={skill}>
          {#each ['perception', 'medicine', 'insight'] as name (name)}<option value={name}>
              {capital(name)}
            </option>{/each}
        </select>
        {#if creature.concealing}
          <label class="inline">
            Its total <input type="number" placeholder="roll" bind:value={deception} />
          </label>
        {/if}
      </div>
    </CheckForm>
  {/if}
</div>
