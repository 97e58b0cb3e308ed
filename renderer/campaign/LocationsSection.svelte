<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { defaultLocations } from '@shared/tables/locations';
  import NameDialog from '../app/NameDialog.svelte';
  import { current } from '../current.svelte';
  import { offerUndo } from '../app/offer-undo';
  import { changeLocations } from './change-locations';
  import { newLocation } from './location-edits';
  import LocationEditor from './LocationEditor.svelte';

  let pickedId = $state('');
  let adding = $state(false);

  const { locations, effectAndDuration } = $derived(current.rules);
  const picked = $derived(locations.find(({ id }) => id === pickedId) ?? locations[0]);

  function add(name: string) {
    const location = newLocation(name.trim());
    pickedId = location.id;
    return changeLocations((all) => [...all, location]);
  }

  async function restore() {
    if (await changeLocations(() => defaultLocations))
      offerUndo('The table is back to its defaults.');
  }
</script>

<div class="stack">
  <div class="row">
    <div class="grow">
      <h2>Locations</h2>
      <p class="soft">
        Where an Effect & Duration injury can land, and what it does from each Severity up. The
        numbers and the printed sheets follow your edits.
        {#if !effectAndDuration}<b>That system is switched off.</b>{/if}
      </p>
    </div>
    <button onclick={restore}>Restore all defaults</button>
  </div>
  <div class="row" role="group" aria-label="Locations">
    {#each locations as { id, name, retired } (id)}
      <button aria-pressed={id === picked?.id} onclick={() => (pickedId = id)}>
        <span class="clip">{name}{retired ? ' (retired)' : ''}</span>
      </button>
    {/each}
    <button class="quiet" onclick={() => (adding = true)}><Plus size={16} />New location</button>
  </div>
  {#if picked}
    {#key picked.id}<LocationEditor location={picked} />{/key}
  {/if}
</div>

{#if adding}
  <NameDialog title="New location" verb="Add" onsave={add} onclose={() => (adding = false)} />
{/if}

<style>
  .clip {
    max-width: 220px;
  }
</style>
