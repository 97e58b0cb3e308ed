<script lang="ts">
  import { alike } from '@shared/patch';
  import { nameOf } from '@shared/rules/names';
  import { isRolledAtTable, openQuestions, saveOf } from '@shared/rules/questions';
  import type { Answer, CreatureQuestion, Question } from '@shared/schema/question';
  import { plural } from '@shared/words';
  import type { ModeProps } from '../command/line.svelte';
  import { current, run } from '../current.svelte';
  import { provideButtons } from '../ui/actions.svelte';
  import { toast } from '../ui/toasts.svelte';
  import type { Prompt } from './prompt';
  import DicePrompt from './DicePrompt.svelte';
  import LocationPrompt from './LocationPrompt.svelte';
  import OfferPrompt from './OfferPrompt.svelte';
  import SavePrompt from './SavePrompt.svelte';
  import SaveGrid from './SaveGrid.svelte';
  import { startsLine, warnOfSlip } from './spent-letter';
  import type { SpentLetter } from './spent-letter';

  const { rows, selectedIds, onselect }: Omit<ModeProps, 'text'> = $props();

  /** Put off for now, so that the keys are free. They stay due. */
  let deferred = $state.raw<Question[]>([]);
  let prompt = $state.raw<Prompt>();

  /** An id is not enough: undo and amending give it to another question. */
  const isAmong = (list: Question[], one: Question) => list.some((other) => alike(other, one));

  const questions = $derived(current.campaign.questions);
  const open = $derived(openQuestions(questions));
  const waiting = $derived(open.filter((each) => !isAmong(deferred, each)));
  /** The one that the DM picked from the grid. */
  let pickedId = $state('');
  // A location takes no number, so behind one a roll that is called out would be typed as damage.
  const question = $derived(
    waiting.find(({ id }) => id === pickedId) ??
      waiting.find(({ kind }) => kind !== 'location') ??
      waiting[0],
  );
  const isSave = (each: CreatureQuestion) => {
    const whose = current.campaign.creatures[each.creatureId];
    return !!whose && !('failed' in each && each.failed) && !!saveOf(each, whose, current.campaign);
  };
  const saves = $derived(question && isSave(question) ? waiting.filter(isSave) : []);
  /** The last save of a grid stays in it, so that a wrong letter cannot answer it. */
  let gridded = $state.raw<Question[]>([]);
  const inGrid = $derived(saves.length > 1 || saves.some((each) => isAmong(gridded, each)));
  const steps = $derived(questions.filter(({ kind }) => kind === 'step').length);
  /** How many questions cannot be shown until an open one is answered. */
  const held = $derived(questions.filter(({ kind }) => kind !== 'time').length - open.length);
  let grid = $state.raw<SaveGrid>();
  const creature = $derived(question && current.campaign.creatures[question.creatureId]);

  $effect(() => {
    const stillDue = deferred.filter((each) => isAmong(questions, each));
    if (stillDue.length < deferred.length) deferred = stillDue;
  });

  $effect(() => {
    if (saves.length !== 1) gridded = saves;
  });

  const answer = (given: Answer) =>
    question && run({ type: 'answer', questionId: question.id, answer: given });

  const defer = (more: Question[]) => (deferred = [...deferred, ...more]);

  /** The last key, if a prompt took it from a row. Null after any other letter that a prompt took. */
  let spent: SpentLetter | null | undefined;

  // A click on a row has said who is meant.
  $effect(() => {
    void selectedIds;
    spent = undefined;
  });

  function claimForPrompt(key: string, follows: boolean): boolean {
    const askedOf = creature ? nameOf(creature) : '';
    if (!prompt?.claim(key)) return false;
    const row = rows.find(
      ({ id, letter }) => letter.toUpperCase() === key && !selectedIds.includes(id),
    );
    // The second letter of "rl" is a side.
    if (/^[A-Z]$/.test(key)) spent = row && !follows ? { row, askedOf } : null;
    return true;
  }

  export function claim(key: string): boolean {
    if (key.endsWith('Shift')) return false;
    const before = spent;
    spent = undefined;
    if (before && startsLine(key)) {
      if (prompt?.takeBack?.()) onselect?.([before.row.id]);
      // A number that the next question asks for is no line.
      else if (prompt?.claim(key)) return true;
      else warnOfSlip(before, key, onselect);
      return false;
    }
    if (question && key === 'Escape') defer(open);
    else if (!question && open.length && key === 'Enter') deferred = [];
    else return !!question && !!(grid?.claim(key) || claimForPrompt(key, before !== undefined));
    return true;
  }

  /** A bare number may be meant for a save that cannot be shown yet, so it must not become damage. */
  export function refuses(text: string): boolean {
    if (!creature || !/^\d+$/.test(text)) return false;
    const isBehind = questions.some(
      (each) =>
        each.kind !== 'time' &&
        each.creatureId === creature.id &&
        !open.includes(each) &&
        isSave(each) &&
        isRolledAtTable(each, creature, current.rules, 'saves'),
    );
    const advice = `${nameOf(creature)}’s save comes after this question. For damage, type -${text}.`;
    if (isBehind) toast(advice, { fault: true });
    return isBehind;
  }

  let section: HTMLElement;
  provideButtons('Due now', () => section);

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') claim('Escape');
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<section bind:this={section} aria-label="Due now" aria-live="polite" {onkeydown}>
  {#if question && creature}
    {const save = $derived(saveOf(question, creature, current.campaign))}
    <div class="due" data-question={question.id}>
      <div class="grow">
        {#if inGrid}
          <SaveGrid
            bind:this={grid}
            {saves}
            {rows}
            shownId={question.id}
            onpick={(id) => (pickedId = id)}
          />
        {/if}
        {#key question.id}
          {#if question.kind === 'location'}
            <LocationPrompt bind:this={prompt} {question} {creature} {answer} />
          {:else if question.kind === 'recoveryOffer' || ('failed' in question && question.failed)}
            <OfferPrompt bind:this={prompt} {question} {creature} {answer} />
          {:else if save}
            <SavePrompt
              bind:this={prompt}
              {question}
              {creature}
              {answer}
              {save}
              pickRow={(number) => !!grid?.pickNumbered(number)}
            />
          {:else}
            <DicePrompt bind:this={prompt} {question} {creature} {answer} />
          {/if}
        {/key}
      </div>
      <div class="aside">
        <button class="quiet small" onclick={() => defer(open)}>
          Later <kbd aria-hidden="true">Esc</kbd>
        </button>
        <span>
          {#if steps}
            <span class="note">{steps} more to roll</span>
          {:else if held}
            <span class="note">{held} after this</span>
          {/if}
          {#if open.length > 1 && saves.length < 2}
            <button class="quiet small" title="Show the next one" onclick={() => defer([question])}>
              {open.length - 1} more
            </button>
          {/if}
          {#if question.kind !== 'location'}
            <button
              class="quiet small"
              title="Make no roll at all"
              onclick={() => run({ type: 'skipQuestion', questionId: question.id })}
            >
              Skip
            </button>
          {/if}
        </span>
      </div>
    </div>
  {:else if open.length}
    {const names = $derived(
      new Set(open.flatMap(({ creatureId }) => current.campaign.creatures[creatureId] ?? [])),
    )}
    <div class="due waiting">
      <span class="grow clip">
        <b>{plural(open.length, 'question')} waiting</b> for {[...names].map(nameOf).join(', ')}
      </span>
      <button class="small" onclick={() => (deferred = [])}>
        Answer <kbd aria-hidden="true">Enter</kbd>
      </button>
    </div>
  {/if}
</section>

<style>
  .due {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 7px 10px 8px 12px;
    background: var(--accent-wash);
    box-shadow: inset 4px 0 var(--accent);
  }
  .waiting {
    padding-block: 3px;
  }
  .aside {
    display: grid;
    justify-items: end;
    color: var(--ink-soft);
  }
  .due :global(.ask) {
    margin-bottom: 5px;
  }
</style>
