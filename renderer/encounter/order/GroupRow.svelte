<script lang="ts">
  import { arrivalText } from '@shared/rules/encounter/arrival-text';
  import ChevronsUpDown from '@lucide/svelte/icons/chevrons-up-down';
  import { acOf } from '@shared/rules/effects/fold';
  import { current, run } from '../../current.svelte';
  import CreatureFace from '../../portraits/CreatureFace.svelte';
  import GroupMember from './GroupMember.svelte';
  import InitiativeField from './InitiativeField.svelte';

  interface Props {
    /** The whole group, and those of it on this line. */
    ids: string[];
    shown: string[];
    encounterId: string;
    marked: string[];
    onentered: () => void;
  }

  const { ids, shown, encounterId, marked, onentered }: Props = $props();

  const members = $derived(ids.flatMap((id) => current.creatures.get(id) ?? []));
  const [first] = $derived(members);
  const seat = $derived(first?.seats[encounterId]);
  const living = $derived(members.filter(({ dead }) => !dead).length);
  const acs = $derived([
    ...new Set(members.filter(({ dead }) => !dead).map((each) => acOf(each, current.rules).value)),
  ]);
  const note = $derived(
    [
      living < ids.length ? `${living} of ${ids.length}` : `× ${living}`,
      seat && arrivalText(seat, true),
      first?.ally && 'allies',
      members.every(({ hidden }) => hidden) && 'hidden',
      acs.length > 0 && `AC ${acs.toSorted((a, b) => a - b).join(', ')}`,
    ]
      .filter(Boolean)
      .join(' · '),
  );

  function unfold(event: Event): void {
    event.stopPropagation();
    void run({ type: 'fold', creatureIds: ids, folded: false });
  }
</script>

<div class="group" data-creature={first?.id}>
  {#if first && seat && shown[0] === ids[0]}
    {const name = $derived(first.stats.name)}
    <button
      class="quiet unfold"
      tabindex="-1"
      aria-label="Unfold the {name} group"
      title="Give each its own row (Alt+G)"
      onclick={unfold}
    >
      <ChevronsUpDown size={16} />
    </button>
    <InitiativeField creatureId={first.id} name="the {name} group" {seat} {onentered} />
    <div class="who" title="{name} {note}">
      <div class="face"><CreatureFace creature={first} /></div>
      <span class="name clip">{name}</span>
      <span class="note clip">{note}</span>
    </div>
  {/if}
  <div class="members">
    {#each shown as id (id)}
      {const creature = $derived(current.creatures.get(id))}
      {const place = $derived(creature?.seats[encounterId])}
      {#if creature && place}<GroupMember
          {creature}
          seat={place}
          selected={marked.includes(id)}
        />{/if}
    {/each}
  </div>
</div>

<style>
  .group {
    grid-template-columns: 26px 38px clamp(108px, 20%, 198px) minmax(0, 1fr);
  }
  .unfold {
    min-height: 26px;
    padding: 0;
  }
  .who {
    --face: 28px;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: 10px;
    line-height: 15px;
  }
  .face {
    grid-row: span 2;
    align-self: center;
  }
  .name {
    font: 700 17px/20px var(--serif);
  }
  .members {
    display: grid;
    grid-column: 4;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 110px);
    gap: 4px;
  }
</style>
