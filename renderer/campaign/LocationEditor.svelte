<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { nameOf } from '@shared/rules/names';
  import type { Location } from '@shared/schema/rules';
  import { defaultLocations } from '@shared/tables/locations';
  import { bodyParts } from '@shared/vocabulary';
  import type { BodyPart } from '@shared/vocabulary';
  import { listed } from '@shared/words';
  import { current } from '../current.svelte';
  import { changeLocation, changeLocations } from './change-locations';
  import { addEffect, editEffect } from './location-edits';
  import EffectRow from './EffectRow.svelte';
  import TextField from '../ui/TextField.svelte';
  import { effectsInOrder } from '@shared/tables/location-effects';

  const { location }: { location: Location } = $props();

  const original = $derived(defaultLocations.find(({ id }) => id === location.id));
  const injured = $derived(
    Object.values(current.campaign.creatures)
      .filter(({ injuries }) => injuries.some(({ place }) => place?.locationId === location.id))
      .map(nameOf),
  );

  const change = (edit: (now: Location) => Location) => changeLocation(location.id, edit);
  const set = (changes: Partial<Location>) => change((now) => ({ ...now, ...changes }));

  /** The engine retires a location that is in use, instead of letting it go. */
  function remove() {
    const { id } = location;
    void changeLocations((all) => all.filter((other) => other.id !== id));
  }
</script>

<div class="card stack">
  <div class="row details">
    <label class="field">
      Name
      <TextField value={location.name} maxlength={200} onchange={(name) => set({ name })} />
    </label>
    <label class="field">
      Longer name, for tables
      <TextField
        value={location.title ?? ''}
        placeholder={location.name}
        maxlength={200}
        onchange={(title) => set({ title: title || undefined })}
      />
    </label>
    <label class="field">
      On the figure
      <select
        value={location.part}
        onchange={({ currentTarget }) => set({ part: currentTarget.value as BodyPart })}
      >
        {#each bodyParts as part (part)}<option>{part}</option>{/each}
      </select>
    </label>
    <label class="inline">
      <input
        type="checkbox"
        checked={location.sided}
        onchange={({ currentTarget }) => set({ sided: currentTarget.checked })}
      />
      Left or right
    </label>
    <span class="grow"></span>
    {#if original}<button onclick={() => change(() => original)}>Restore this one</button>{/if}
    {#if location.retired}
      <button onclick={() => set({ retired: undefined })}>Offer it again</button>
    {/if}
    {#if !location.retired || !injured.length}
      <button class="danger" onclick={remove}>{injured.length ? 'Retire' : 'Remove'}</button>
    {/if}
  </div>
  {#if injured.length}
    <p class="note">
      Edits reach {injured.length > 4 ? `${injured.length} creatures` : listed(injured)}, injured
      here now. A retired location takes no new injuries, and those there keep their effects.
    </p>
  {/if}

  <div>
    <p class="eyebrow heads"><span>Tier</span>Effect, and the modifiers that the app applies</p>
    <ul class="bare">
      {#each effectsInOrder(location) as effect (effect.id)}
        <EffectRow {location} {effect} inUse={injured.length > 0} />
      {/each}
      {#each location.effects.filter(({ retired }) => retired) as { id, tier, text } (id)}
        <li class="row retired">
          <span class="soft grow">Retired from tier {tier}: {text}</span>
          <button
            class="small"
            aria-label="Bring back {text}"
            onclick={() => change((now) => editEffect(now, id, { retired: undefined }))}
          >
            Bring back
          </button>
        </li>
      {/each}
    </ul>
  </div>
  <div class="row">
    <button onclick={() => change(addEffect)}><Plus size={16} />Add an effect</button>
    <span class="note">One with no modifier is a reminder on that creature’s turn.</span>
  </div>
</div>

<style>
  .card {
    container-type: inline-size;
  }
  .details {
    align-items: end;
  }
  .details .inline {
    height: 30px;
  }
  .heads {
    margin: 4px 0;
  }
  .heads span {
    display: inline-block;
    width: 76px;
  }
  .retired {
    padding: 6px 0;
    border-top: 1px solid var(--rule);
  }
</style>
