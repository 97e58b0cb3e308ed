<script lang="ts">
  import { clockText } from '@shared/clock';
  import type { Wound } from '@shared/schema/injury';
  import { run, current } from '../current.svelte';

  const { creatureId }: { creatureId: string } = $props();

  const pageSize = 50;
  let shown = $state(pageSize);
  const wounds = $derived(
    Object.values(current.campaign.history)
      .filter((wound) => wound.creatureId === creatureId)
      .sort((a, b) => a.dealtAt - b.dealtAt || a.id.localeCompare(b.id, 'en', { numeric: true }))
      .reverse(),
  );

  const originOf = ({ dealtAt, dealtBy, encounter }: Wound) =>
    [clockText(dealtAt), dealtBy, encounter].filter(Boolean).join(' · ');
</script>

{#if wounds.length === 0}
  <p class="soft">Never injured. Each wound will be entered here, with how it came and went.</p>
{:else}
  <ol class="bare" aria-label="Wounds, newest first">
    {#each wounds.slice(0, shown) as wound (wound.id)}
      <li class={{ healed: wound.healed }} aria-label={wound.name}>
        <p><b>{wound.name}</b> <span class="note">{wound.detail}</span></p>
        <p class="note">{originOf(wound)}</p>
        <p class="outcome">
          {wound.healed ? `${wound.healed.how} · ${clockText(wound.healed.at)}` : 'Not yet healed'}
        </p>
        <input
          class="small"
          aria-label="Scar note for {wound.name}"
          placeholder="Note a scar"
          maxlength="2000"
          value={wound.scar}
          onchange={({ currentTarget }) =>
            run({ type: 'noteScar', woundId: wound.id, scar: currentTarget.value.trim() })}
        />
      </li>
    {/each}
  </ol>
  {#if wounds.length > shown}
    <button onclick={() => (shown += pageSize)}>Show older wounds</button>
  {/if}
{/if}

<style>
  li {
    position: relative;
    margin-left: 5px;
    padding: 0 0 14px 15px;
    border-left: 1px solid var(--rule-strong);
    overflow-wrap: anywhere;
    --state: var(--harm);
  }
  .healed {
    --state: var(--good);
  }
  li::before {
    position: absolute;
    top: 6px;
    left: -5px;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--state);
    content: '';
  }
  b {
    font: 700 17px/1.2 var(--serif);
  }
  .outcome {
    color: var(--state);
    font-size: 13px;
  }
  input {
    width: 100%;
    margin-top: 3px;
  }
</style>
