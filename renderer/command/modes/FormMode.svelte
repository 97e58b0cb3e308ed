<script lang="ts">
  import { formOn } from '@shared/rules/forms';
  import { nameOf } from '@shared/rules/names';
  import { listed } from '@shared/words';
  import { current, run } from '../../current.svelte';
  import { catalog } from '../../library/catalog.svelte';
  import Choices from '../Choices.svelte';
  import { line } from '../line.svelte';
  import type { ModeProps } from '../line.svelte';
  import { takePurpose } from '../purpose';
  import { cursorIn } from './cursor.svelte';
  import { findCreatures, loadCreatures, noteOn } from './find-creatures';

  const { text, selectedIds }: ModeProps = $props();
  const { casting, targetIds = [] } = takePurpose();

  loadCreatures();
  const creatureId = $derived(line.actorId ?? selectedIds.at(-1) ?? '');
  const actor = $derived(current.creatures.get(creatureId));
  const targets = $derived(targetIds.flatMap((id) => current.creatures.get(id) ?? []));
  const query = $derived(text.trim());

  async function become(id: string): Promise<boolean> {
    const given = { creatureId, stats: await catalog.stats(id) };
    return run(
      casting
        ? { type: 'polymorph', casting, targetIds, ...given }
        : { type: 'wildShape', ...given },
    );
  }

  const choices = $derived.by(() => {
    const forms = findCreatures(query, 'beast').map((listing) => ({
      name: listing.name,
      note: noteOn(listing),
      take: () => become(listing.id),
    }));
    const held = actor && !casting && !query && formOn(actor);
    if (!held) return actor ? forms : [];
    const take = () => run({ type: 'removeCondition', creatureId, conditionId: held.id });
    return [{ name: 'Its own form', note: `ends ${held.name}`, take }, ...forms.slice(0, -1)];
  });
  const cursor = cursorIn(
    () => choices.length,
    () => text,
  );

  export const move = cursor.move;

  export const submit = () => choices[cursor.at]?.take() ?? null;
</script>

{#if !actor}
  <p class="soft">Select the creature that changes form.</p>
{:else}
  <p>
    <b>{nameOf(actor)}</b>
    {#if casting}casts {casting.spell.name}, to turn <b>{listed(targets.map(nameOf))}</b> into:{:else}takes
      the form of:{/if}
  </p>
  <Choices
    label="Forms"
    {choices}
    at={cursor.at}
    onpick={(index) => (void choices[index]?.take(), line.close())}
  />
  {#if catalog.loaded && choices.length === 0}<p class="fault">
      The library has nothing by that name.
    </p>{/if}
{/if}
