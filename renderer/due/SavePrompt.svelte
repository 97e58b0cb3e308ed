<script lang="ts">
  import { isBonusDice } from '@shared/dice';
  import { withBonus, withEdge } from '@shared/rules/combat/d20';
  import { nameOf } from '@shared/rules/names';
  import type { Save } from '@shared/rules/questions';
  import type { D20Input } from '@shared/schema/d20-input';
  import type { CreatureQuestion } from '@shared/schema/question';
  import { claimForRoll, divertHit } from './prompt';
  import type { PromptProps } from './prompt';
  import Odds from '../creature/Odds.svelte';
  import Toggles from '../command/Toggles.svelte';

  interface Props extends PromptProps<CreatureQuestion> {
    save: Save;
    /** Turns to the save of a row past z, and says whether there is one. */
    pickRow: (number: string) => boolean;
  }

  const { question, creature, answer, save, pickRow }: Props = $props();

  /** Where a natural 1 or 20 matters, a total would not be enough. */
  let wants = $derived<'die' | 'total'>(save.test.twentyPasses ? 'die' : 'total');
  let result = $state<number | null>(null);
  let bonus = $state('');
  let edge = $state<D20Input['edge']>();
  let field: HTMLInputElement;
  const extra = $derived(Number(bonus) || (isBonusDice(bonus.trim()) ? bonus.trim() : 0));

  const send = () =>
    answer({ [wants]: result ?? undefined, bonus: bonus.trim() || undefined, edge });

  function endRowName(event: KeyboardEvent): void {
    event.preventDefault();
    result = null;
  }

  export const claim = (key: string) => claimForRoll(key, field, send);
</script>

<p class="ask row">
  <span>
    <b>{nameOf(creature)}</b>: {save.name}, <b>DC {save.dc}</b>
    {#if question.kind === 'concentration' && creature.concentration}to keep {creature.concentration}{/if}
    {#if question.kind === 'hitSave' && question.blow.cause}against {question.blow.cause}{/if}
    {#if question.kind === 'deathSave'}
      ({creature.deathSaves.successes} passed, {creature.deathSaves.failures} failed)
    {/if}
  </span>
  <Odds
    about={save.name}
    test={withBonus(withEdge(save.test, edge), extra, 'Typed')}
    dc={save.dc}
  />
  <Toggles toggles={save.test.toggles} />
</p>
<form
  class="row"
  onchange={({ target }) =>
    target instanceof HTMLSelectElement && target.matches(':hover') && field.focus()}
  onsubmit={(event) => (event.preventDefault(), send())}
>
  <select aria-label="What you type" bind:value={wants}>
    <option value="total">Total</option>
    <option value="die">d20 only</option>
  </select>
  <input
    type="number"
    aria-label={wants === 'die' ? 'The d20' : 'The total'}
    min={wants === 'die' ? 1 : -99}
    max={wants === 'die' ? 20 : 99}
    onkeydown={(event) =>
      event.key === ' ' && pickRow(field.value) ? endRowName(event) : divertHit(event)}
    bind:this={field}
    bind:value={result}
  />
  <button class="primary">
    {result === null ? 'Roll it' : 'Enter it'} <kbd aria-hidden="true">Enter</kbd>
  </button>
  <input size="7" aria-label="Bonus, a number or dice" placeholder="+ bonus" bind:value={bonus} />
  <select aria-label="Advantage" bind:value={edge}>
    <option value={undefined}>As it stands</option>
    <option value="advantage">Advantage</option>
    <option value="disadvantage">Disadvantage</option>
  </select>
  <button type="button" onclick={() => answer({ force: 'success' })}>Pass</button>
  <button type="button" onclick={() => answer({ force: 'failure' })}>Fail</button>
</form>
