<script lang="ts">
  import type { Component } from 'svelte';
  import BackupsSection from '../backups/BackupsSection.svelte';
  import TransferSection from '../transfer/TransferSection.svelte';
  import CampaignsSection from './CampaignsSection.svelte';
  import LocationsSection from './LocationsSection.svelte';
  import ReferenceSection from './ReferenceSection.svelte';
  import RulesSection from './RulesSection.svelte';
  import { sections, shown, type Section } from './sections.svelte';
  import SettingsSection from './SettingsSection.svelte';
  import TablesSection from './tables/TablesSection.svelte';
  import EffectsSection from './EffectsSection.svelte';

  const components: Record<Section, Component> = {
    rules: RulesSection,
    locations: LocationsSection,
    tables: TablesSection,
    effects: EffectsSection,
    reference: ReferenceSection,
    campaigns: CampaignsSection,
    transfer: TransferSection,
    backups: BackupsSection,
    settings: SettingsSection,
  };
  const Shown = $derived(components[shown.section]);
</script>

<div class="screen">
  <nav aria-label="Campaign sections">
    <h1>Campaign</h1>
    {#each Object.keys(sections) as Section[] as section (section)}
      <button
        class="quiet"
        aria-current={shown.section === section}
        onclick={() => (shown.section = section)}
      >
        {sections[section].title}
      </button>
    {/each}
  </nav>
  {#key shown.section}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section tabindex="0" aria-label="{sections[shown.section].title} section">
      <div class="page">
        {#if shown.section === 'transfer'}<h2>{sections.transfer.title}</h2>{/if}
        <Shown />
      </div>
    </section>
  {/key}
</div>

<style>
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(160px, 15vw, 200px) minmax(0, 1fr);
    height: 100%;
  }
  nav {
    display: grid;
    align-content: start;
    gap: 2px;
    padding: 14px 8px;
    overflow: auto;
    border-right: 1px solid var(--rule);
  }
  h1 {
    padding: 0 10px 8px;
  }
  nav button {
    justify-content: start;
    min-height: 34px;
  }
  nav button[aria-current='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
    color: var(--accent);
  }
  section {
    position: relative;
    padding: 18px 24px 32px;
    overflow: auto;
    outline-offset: -2px;
  }
  h2 {
    margin-bottom: 6px;
  }
  .page {
    max-width: 1120px;
  }
</style>
