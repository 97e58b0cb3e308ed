<script lang="ts">
  import type { Seat } from '@shared/schema/creature';
  import { run } from '../../current.svelte';

  interface Props {
    creatureId: string;
    name: string;
    seat: Seat;
    /** Enter, which goes on to the next row's field. */
    onentered: () => void;
  }

  const { creatureId, name, seat, onentered }: Props = $props();

  async function setInitiative({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const text = field.value.trim().replace('−', '-').replace(',', '.');
    const initiative = text ? Number(text) : null;
    const valid = !Number.isNaN(initiative);
    if (!valid || !(await run({ type: 'setInitiative', creatureId, initiative })))
      field.value = String(seat.initiative ?? '');
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key === 'Escape') event.currentTarget.value = String(seat.initiative ?? '');
    else if (event.key !== 'Enter') return;
    event.currentTarget.blur();
    if (event.key === 'Enter') onentered();
  }
</script>

<input
  class="initiative"
  aria-label="Initiative of {name}"
  inputmode="numeric"
  placeholder="–"
  maxlength="6"
  value={seat.initiative ?? ''}
  onfocus={({ currentTarget }) => currentTarget.select()}
  onchange={setInitiative}
  {onkeydown}
/>

<style>
  .initiative {
    padding: 0;
    border-color: transparent;
    background: none;
    font-size: 15px;
    font-weight: 600;
    text-align: center;
  }
  .initiative:is(:hover, :placeholder-shown) {
    border-color: var(--rule-strong);
    background: var(--raised);
  }
</style>
