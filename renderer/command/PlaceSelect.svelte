<script lang="ts">
  import { offeredLocations, placeName } from '@shared/rules/injuries/injury-effects';
  import type { Place } from '@shared/schema/injury';
  import { sides } from '@shared/vocabulary';
  import { current } from '../current.svelte';

  interface Props {
    label: string;
    /** The words for no place at all. */
    none: string;
    place: Place | undefined;
    onchange: (place: Place | undefined) => void;
  }

  const { label, none, place, onchange }: Props = $props();
  const rules = $derived(current.rules);
  const places = $derived(
    offeredLocations(rules).flatMap(({ id: locationId, sided }): Place[] => [
      { locationId },
      ...(sided ? sides.map((side) => ({ locationId, side })) : []),
    ]),
  );
  const at = $derived(
    places.findLastIndex(
      ({ locationId, side }) => locationId === place?.locationId && (!side || side === place.side),
    ),
  );
</script>

<select
  class="small"
  aria-label={label}
  value={at}
  onchange={({ currentTarget }) => onchange(places[Number(currentTarget.value)])}
>
  <option value={-1}>{none}</option>
  {#each places as each, index (index)}<option value={index}>
      {placeName(each, rules)}
    </option>{/each}
</select>
