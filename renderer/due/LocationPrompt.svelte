<script lang="ts">
  import { effectTexts, offeredLocations } from '@shared/rules/injuries/injury-effects';
  import { nameOf } from '@shared/rules/names';
  import type { QuestionOf } from '@shared/schema/question';
  import type { Location } from '@shared/schema/rules';
  import { sides } from '@shared/vocabulary';
  import { capital } from '@shared/words';
  import { locationKeys } from '../command/grammar/tokens';
  import { current } from '../current.svelte';
  import type { PromptProps } from './prompt';

  const { question, creature, answer }: PromptProps<QuestionOf<'location'>> = $props();

  /** A location that is picked, and waits for its side. */
  let picked = $state.raw<Location | null>(null);

  const rules = $derived(current.rules);
  const injury = $derived(creature.injuries.find(({ id }) => id === question.injuryId));
  const options = $derived.by(() => {
    const locationId = picked?.id;
    if (locationId)
      return sides.map((side) => ({
        key: side.charAt(0),
        name: `${capital(side)} ${picked?.name.toLowerCase()}`,
        effects: '',
        pick: () => answer({ place: { locationId, side } }),
      }));
    return locationKeys(offeredLocations(rules)).map(({ key, location }) => {
      const place = { locationId: location.id };
      const effects = injury ? effectTexts({ ...injury, place }, creature.stats, rules) : [];
      const pick = () => (location.sided ? (picked = location) : answer({ place }));
      return { key, name: location.name, effects: effects.join('; ') || 'No effect', pick };
    });
  });

  export function takeBack(): boolean {
    const had = !!picked;
    picked = null;
    return had;
  }

  export function claim(key: string): boolean {
    const option = options.find((each) => each.key.toUpperCase() === key);
    if (picked && key === 'Backspace') picked = null;
    else if (option) option.pick();
    else {
      // Another row's letter, after one that was meant for a row too.
      if (/^[A-Z]$/.test(key)) picked = null;
      return false;
    }
    return true;
  }
</script>

<p class="ask">
  <b>{nameOf(creature)}</b> is injured:
  <b>Severity {injury?.severity}, Duration {injury?.duration}</b>.
  {picked ? 'Which side?' : 'Where did it land?'}
  <span class="note">These letters select no row until you answer or press Esc.</span>
</p>
<div class="options">
  {#each options as { key, name, effects, pick }, index (index)}
    <button aria-label={name} title={effects || undefined} onclick={pick}>
      <span>
        {name}
        {#if key}<kbd>{key}</kbd>{/if}
      </span>
      {#if effects}<small class="soft">{effects}</small>{/if}
    </button>
  {/each}
  {#if picked}<button class="quiet" onclick={() => (picked = null)}>Back</button>{/if}
</div>

<style>
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(76px, 15%, 150px), 1fr));
    gap: 6px;
  }
  button {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: 0;
    padding: 4px 8px;
    text-align: start;
    white-space: normal;
  }
  small {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font-size: 11.5px;
    font-weight: 400;
    line-height: 1.25;
  }
  @media (height < 600px) {
    .options {
      display: flex;
      flex-wrap: wrap;
    }
    small {
      display: none;
    }
  }
</style>
