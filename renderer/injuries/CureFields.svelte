<script lang="ts">
  import { readLength } from '@shared/prose/ailments';
  import {
    asCures,
    curesText,
    medicineDc,
    waitOf,
    waitUnitNames,
  } from '@shared/rules/injuries/cures';
  import type { Cures } from '@shared/schema/injury-table';
  import { briefUnits, waitUnits } from '@shared/vocabulary';
  import { ordinal } from '@shared/words';
  import { current } from '../current.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import TextField from '../ui/TextField.svelte';
  import { toast } from '../ui/toasts.svelte';

  const { cures, onchange }: { cures: Cures; onchange: (changes: Cures) => unknown } = $props();

  const dc = $derived(medicineDc(cures, current.rules));
  const wait = $derived(waitOf(cures));

  const setWait = (next?: Parameters<typeof asCures>[0]) =>
    onchange({ wait: undefined, briefWait: undefined, ...(next && asCures(next)) });

  function setLength(text: string) {
    const length = readLength(text);
    if (length && wait) return setWait({ ...length, unit: wait.unit });
    toast('Type a number from 1 up, or dice such as 1d4.', { fault: true });
    return false;
  }

  function setSpells(text: string) {
    const spells = text.split(/[,;]| or /).flatMap((name) => name.trim() || []);
    onchange({ spells: spells.length ? spells : undefined });
  }
</script>

{#snippet way(label: string, key: keyof Cures, usual: Cures[keyof Cures])}
  <label class="inline">
    <input
      type="checkbox"
      bind:checked={() => !!cures[key], (on) => onchange({ [key]: on ? usual : undefined })}
    />
    {label}
  </label>
{/snippet}

<div role="group" aria-label="How it ends">
  <p>
    <span class="eyebrow">How it ends</span>
    <span class="note">{curesText(cures, current.rules)}</span>
  </p>
  <div class="ways">
    <div class="row">{@render way('Any magical healing', 'magic', true)}</div>
    <div class="row">
      {@render way('A Medicine check', 'medicine', 15)}
      {#if dc}
        <NumberField
          small
          label="Medicine DC"
          value={dc}
          min={1}
          max={100}
          onchange={(medicine) => onchange({ medicine })}
        />
      {/if}
    </div>
    <div class="row">
      {@render way('A strong healing spell', 'spellLevel', 6)}
      {#if cures.spellLevel}
        <select
          class="small"
          aria-label="Least spell level"
          bind:value={() => cures.spellLevel, (spellLevel) => onchange({ spellLevel })}
        >
          {#each { length: 9 }, index (index)}
            <option value={index + 1}>{ordinal(index + 1)} level or higher</option>
          {/each}
        </select>
      {/if}
    </div>
    <div class="row">
      <label class="inline">
        <input
          type="checkbox"
          bind:checked={
            () => !!wait, (on) => setWait(on ? { count: 1, unit: 'longRest' } : undefined)
          }
        />
        Time or rests
      </label>
      {#if wait}
        <span class="length">
          <TextField
            label="How many"
            value={wait.dice ?? `${wait.count}`}
            maxlength={20}
            onchange={setLength}
          />
        </span>
        <select
          class="small"
          aria-label="Of what"
          bind:value={() => wait.unit, (unit) => setWait({ ...wait, unit })}
        >
          {#each [...briefUnits, ...waitUnits] as unit (unit)}
            <option value={unit}>
              {waitUnitNames[unit][wait.count === 1 && !wait.dice ? 0 : 1]}
            </option>
          {/each}
        </select>
      {/if}
    </div>
    <label class="inline">
      Spells by name
      <TextField
        value={cures.spells?.join(', ') ?? ''}
        placeholder="None"
        maxlength={200}
        onchange={setSpells}
      />
    </label>
    <div class="row">{@render way('Treatment in a town', 'town', true)}</div>
  </div>
</div>

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(330px, 40%)), 1fr));
    gap: 0 16px;
  }
  .ways > * {
    min-height: 30px;
  }
  .length :global(input) {
    width: 64px;
    min-height: 24px;
    padding: 0 6px;
    font-size: 12.5px;
  }
</style>
