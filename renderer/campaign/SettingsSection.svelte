<script lang="ts">
  import { ZOOM_STEPS } from '@shared/settings';
  import { settings } from '../settings.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import Choice from '../ui/Choice.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Option from './Option.svelte';

  const now = $derived(settings());

  const themes = [
    ['system', 'System'],
    ['dark', 'Dark'],
    ['light', 'Light'],
  ] as const;
  const papers = [
    ['letter', 'US Letter'],
    ['a4', 'A4'],
  ] as const;
</script>

<h2>Settings</h2>
<p class="soft">These belong to this computer, and hold for every campaign.</p>
{#if now}
  <div class="card">
    <Option name="Theme" text="The players’ window follows it too.">
      <Choice
        label="Theme"
        value={now.theme}
        options={themes}
        onchange={(theme) => attempt('settings.set', { theme })}
      />
    </Option>
    <Option name="Zoom" text="The size of everything in this window.">
      <select
        aria-label="Zoom"
        value={String(now.zoom)}
        onchange={({ currentTarget }) =>
          attempt('settings.set', { zoom: Number(currentTarget.value) })}
      >
        {#each [...new Set([...ZOOM_STEPS, now.zoom])] as step (step)}
          <option value={String(step)}>{Math.round(step * 100)}%</option>
        {/each}
      </select>
    </Option>
    <Option name="Paper" text="For pamphlets and the DM screen.">
      <Choice
        label="Paper"
        value={now.paper}
        options={papers}
        onchange={(paper) => attempt('settings.set', { paper })}
      />
    </Option>
    <Option name="Turn timer" text="Seconds for each turn of a fight. At 0 there is no timer.">
      <NumberField
        label="Turn timer, in seconds"
        value={now.turnTimerSeconds}
        min={0}
        max={3600}
        onchange={(turnTimerSeconds) => attempt('settings.set', { turnTimerSeconds })}
      />
    </Option>
    <Option name="Data folder" text="Your campaigns, library and settings are saved here.">
      {#await attempt('app.about') then about}
        {#if about.ok}<code>{about.value.dataFolder}</code>{/if}
      {/await}
    </Option>
  </div>
{/if}

<style>
  .card {
    max-width: 720px;
    margin-top: 12px;
    padding-block: 4px;
  }
  .card > :global(:first-child) {
    border-top: 0;
  }
  code {
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
