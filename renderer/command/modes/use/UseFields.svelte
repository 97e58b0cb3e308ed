<script lang="ts">
  import type { Way } from '@shared/rules/actions/ways';
  import { influencesOn } from '@shared/rules/effects/influences';
  import type { Activity } from '@shared/schema/activity';
  import type { Creature } from '@shared/schema/creature';
  import type { UseOptions } from '@shared/schema/use';
  import { capital, ordinal } from '@shared/words';
  import { current } from '../../../current.svelte';
  import type { TypedUse } from '../../grammar/read-use';
  import PlaceSelect from '../../PlaceSelect.svelte';
  import Toggle from '../../Toggle.svelte';

  interface Props {
    actor: Creature;
    way: Way;
    /** The first attack that it makes. */
    attack: Activity['attack'];
    options: UseOptions;
    /** It is one step, for which real dice can be typed. */
    single: boolean;
    /** It rolls for its targets. */
    rolls: boolean;
    /** Choices made with the mouse, which win over the text. */
    clicked: Partial<UseOptions & TypedUse>;
    die: number | null;
    amounts: string;
  }

  let {
    actor,
    way,
    attack,
    options,
    single,
    rolls,
    clicked = $bindable(),
    die = $bindable(),
    amounts = $bindable(),
  }: Props = $props();

  const spell = $derived(way.command.type === 'cast' ? way.command.spell : undefined);
  const armHurt = $derived(
    influencesOn(actor, current.rules).some(
      ({ modifier }) =>
        ('on' in modifier && modifier.on === 'armAttacks') ||
        (modifier.kind === 'flag' && modifier.flag === 'armUseless'),
    ),
  );
</script>

{#snippet toggle(label: string, option: 'usesArm' | 'ranged' | 'knockOut')}
  <Toggle {label} on={options[option]} onchange={(on) => (clicked[option] = on)} />
{/snippet}

<div class="row">
  {#if spell && way.lowestSlot}
    {const lowest = $derived(way.lowestSlot)}
    <select
      class="small"
      aria-label="Slot"
      value={spell.slot}
      onchange={({ currentTarget }) => (clicked.slot = Number(currentTarget.value))}
    >
      {#each { length: 10 - lowest }, index (index)}
        {const slot = $derived(lowest + index)}
        <option value={slot}>{ordinal(slot)} level (@{slot})</option>
      {/each}
    </select>
  {/if}
  {#if attack}
    {#each ['advantage', 'disadvantage'] as const as each (each)}
      <Toggle
        label={capital(each)}
        sign={each === 'advantage' ? '+' : '-'}
        on={options.roll?.edge === each}
        onchange={(on) => (clicked.edge = on ? each : undefined)}
      />
    {/each}
    {#if current.rules.effectAndDuration}
      <PlaceSelect
        label="Called shot"
        none="No called shot"
        place={options.calledShot}
        onchange={(place) => (clicked.calledShot = place)}
      />
    {/if}
    {#if armHurt}{@render toggle('Uses the hurt arm', 'usesArm')}{/if}
    {#if attack.reach === 'either'}{@render toggle('At range', 'ranged')}{/if}
    {#if attack.reach !== 'ranged'}{@render toggle('Knock out', 'knockOut')}{/if}
    {#if single}
      <label class="inline note">
        Real d20 <input class="small" type="number" min="1" max="20" bind:value={die} />
      </label>
    {/if}
  {:else if way.activity?.heal && !spell}
    <label class="inline note">
      Spell level <input
        class="small"
        type="number"
        min="0"
        max="9"
        value={options.spellLevel}
        oninput={({ currentTarget }) =>
          (clicked.spellLevel = currentTarget.valueAsNumber || undefined)}
      />
    </label>
  {/if}
  {#if rolls && single}
    <label class="inline note">
      Real totals <input class="small" size="6" bind:value={amounts} />
    </label>
  {/if}
</div>
