<script lang="ts">
  import { effectsInReach, locationOf } from '@shared/rules/injuries/injury-effects';
  import { runNeeded } from '@shared/rules/injuries/recovery';
  import type { CommandOf } from '@shared/schema/command';
  import type { Creature } from '@shared/schema/creature';
  import type { Injury } from '@shared/schema/injury';
  import type { Effect } from '@shared/schema/rules';
  import { current, run } from '../current.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import PlaceFields from './PlaceFields.svelte';

  const { creature, injury }: { creature: Creature; injury: Injury } = $props();

  const rules = $derived(current.rules);
  const about = $derived({ creatureId: creature.id, injuryId: injury.id });
  const edit = (changes: CommandOf<'editInjury'>['changes']) =>
    run({ type: 'editInjury', ...about, changes });

  const rivalsOf = ({ id, instead }: Effect) =>
    (locationOf(injury.place, rules)?.effects ?? []).filter(
      (other) =>
        !other.retired &&
        other.tier <= injury.severity &&
        (other.id === instead?.of || other.instead?.of === id),
    );

  function keep({ id }: Effect, kept: boolean) {
    const others = injury.dropped.filter((other) => other !== id);
    void edit({ dropped: kept ? others : [...others, id] });
  }

  const choose = (picked: Effect, over: Effect) =>
    edit({ chosen: [...injury.chosen.filter((id) => id !== over.id), picked.id] });

  const editOwn = (index: number, changes: Partial<Injury['own'][number]>) =>
    edit({ own: injury.own.map((own, at) => (at === index ? { ...own, ...changes } : own)) });

  let ownText = $state('');

  async function addOwn(event: SubmitEvent) {
    event.preventDefault();
    if (await edit({ own: [...injury.own, { text: ownText.trim(), modifiers: [] }] })) ownText = '';
  }
</script>

<div class="stack editor">
  <div class="row">
    <PlaceFields place={injury.place} onchange={(place) => edit({ place })} />
    {#each [['Severity', 'severity'], ['Duration', 'duration']] as const as [label, key] (key)}
      <label class="field">
        {label}
        <NumberField
          {label}
          value={injury[key]}
          min={1}
          max={9999}
          onchange={(value) => edit({ [key]: value })}
        />
      </label>
    {/each}
  </div>
  {#if runNeeded(injury.duration) > 1}
    <label class="inline">
      <NumberField
        label="Weekly successes in a row"
        value={injury.run}
        min={0}
        max={runNeeded(injury.duration) - 1}
        onchange={(value) => edit({ run: value })}
      />
      Weekly successes in a row
    </label>
  {/if}

  <p class="eyebrow">Effects</p>
  {#each effectsInReach(injury, creature.stats, rules) as effect, index (index)}
    <div class="row">
      <label class="inline">
        <input
          type="checkbox"
          bind:checked={() => !injury.dropped.includes(effect.id), (kept) => keep(effect, kept)}
        />
        <span><span class="soft">{effect.tier}:</span> {effect.text}</span>
      </label>
      {#each rivalsOf(effect) as rival (rival.id)}
        <button class="small" onclick={() => choose(rival, effect)}>Instead: {rival.text}</button>
      {/each}
    </div>
  {/each}
  {#each injury.own as own, index (index)}
    <div class="stack own">
      <div class="row">
        <input
          class="grow"
          aria-label="One-off effect {index + 1}"
          maxlength="2000"
          value={own.text}
          onchange={({ currentTarget }) => editOwn(index, { text: currentTarget.value })}
        />
        <button class="small" onclick={() => edit({ own: injury.own.toSpliced(index, 1) })}>
          Remove effect
        </button>
      </div>
      {#await import('../effects/ModifierEditor.svelte') then { default: ModifierEditor }}
        <ModifierEditor
          modifiers={own.modifiers}
          onchange={(modifiers) => editOwn(index, { modifiers })}
        />
      {/await}
    </div>
  {/each}
  <form class="row" onsubmit={addOwn}>
    <input
      class="grow"
      aria-label="New one-off effect"
      placeholder="An effect for this injury alone"
      maxlength="2000"
      bind:value={ownText}
    />
    <button disabled={!ownText.trim()}>Add effect</button>
  </form>
</div>

<style>
  .editor {
    gap: 8px;
  }
  .own {
    gap: 6px;
    padding-left: 8px;
    border-left: 2px solid var(--rule-strong);
  }
</style>
