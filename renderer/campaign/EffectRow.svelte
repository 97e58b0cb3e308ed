<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { Effect, Location } from '@shared/schema/rules';
  import { plural } from '@shared/words';
  import { changeLocation } from './change-locations';
  import { addEffect, editEffect, removeEffect } from './location-edits';
  import Popover from '../ui/Popover.svelte';
  import ModifierEditor from '../effects/ModifierEditor.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import TextField from '../ui/TextField.svelte';
  import { liveEffects, partnerOf } from '@shared/tables/location-effects';

  interface Props {
    location: Location;
    effect: Effect;
    inUse: boolean;
  }

  const { location, effect, inUse }: Props = $props();

  const defaults = {
    nobody: 'only when you choose it',
    flier: 'the default for a flier',
    specialSpeed: 'the default with a climb, swim or fly speed',
  };

  const partner = $derived(partnerOf(location, effect));
  const others = $derived(liveEffects(location).filter(({ id }) => id !== effect.id));
  const paired = $derived(!!partner || others.some(({ instead }) => instead?.of === effect.id));
  const milder = $derived(others.filter(({ tier }) => tier < effect.tier));
  const covers = $derived(effect.covers ?? []);

  function edit(changes: Partial<Effect>) {
    const { id } = effect;
    void changeLocation(location.id, (now) => editEffect(now, id, changes));
  }
</script>

<li class={{ or: partner }}>
  <div class="effect" role="group" aria-label={effect.text}>
    {#if partner}
      <span class="eyebrow">or</span>
    {:else}
      <NumberField
        label="Tier"
        value={effect.tier}
        min={1}
        max={99}
        onchange={(tier) => edit({ tier })}
      />
    {/if}
    <div class="words">
      <TextField
        label="Words"
        value={effect.text}
        maxlength={2000}
        onchange={(text) => edit({ text })}
      />
      <div class="row">
        {#if partner}
          <select
            class="small"
            aria-label="When it applies"
            value={effect.instead?.defaultFor}
            onchange={({ currentTarget: { value } }) =>
              edit({ instead: { of: partner.id, defaultFor: value as keyof typeof defaults } })}
          >
            {#each Object.entries(defaults) as [value, text] (value)}
              <option {value}>{text}</option>
            {/each}
          </select>
        {/if}
        {#if milder.length}
          <Popover
            label={covers.length
              ? `Hides ${plural(covers.length, 'milder effect')}`
              : 'Hide milder effects'}
            class="quiet small soft"
          >
            <p class="note">These still apply, but are not listed beside this effect.</p>
            {#each milder as { id, tier, text } (id)}
              <div>
                <label class="inline">
                  <input
                    type="checkbox"
                    checked={covers.includes(id)}
                    onchange={({ currentTarget: { checked } }) =>
                      edit({ covers: checked ? [...covers, id] : covers.filter((c) => c !== id) })}
                  />
                  {tier}: {text}
                </label>
              </div>
            {/each}
          </Popover>
        {/if}
        {#if !paired}
          <button
            class="quiet small soft"
            onclick={() => changeLocation(location.id, (now) => addEffect(now, effect))}
          >
            Add an alternative
          </button>
        {/if}
      </div>
    </div>
    <div class="numbers">
      <ModifierEditor
        endable
        modifiers={effect.modifiers}
        onchange={(modifiers) => edit({ modifiers })}
      />
    </div>
    <button
      class="quiet icon"
      aria-label="{inUse ? 'Retire' : 'Remove'} this effect"
      title="{inUse ? 'Retire' : 'Remove'} this effect"
      onclick={() => changeLocation(location.id, (now) => removeEffect(now, effect.id, inUse))}
    >
      <Trash size={16} />
    </button>
  </div>
</li>

<style>
  li {
    padding: 8px 0 6px;
    border-top: 1px solid var(--rule);
  }
  li.or {
    border-top-style: dashed;
  }
  .effect {
    display: grid;
    grid-template-columns: 64px minmax(0, 1fr) 470px 30px;
    align-items: start;
    gap: 2px 12px;
  }
  .eyebrow {
    padding-top: 8px;
    text-align: center;
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }
  .numbers {
    padding-top: 3px;
  }
  @container (width < 860px) {
    .effect {
      grid-template-columns: 64px minmax(0, 1fr) 30px;
    }
    .numbers {
      grid-area: 2 / 2;
    }
  }
</style>
