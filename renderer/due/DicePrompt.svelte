<script lang="ts">
  import { tableOn } from '@shared/rules/injuries/tables';
  import { nameOf } from '@shared/rules/names';
  import { injuryDie } from '@shared/rules/statistics';
  import type { CreatureQuestion } from '@shared/schema/question';
  import { tableTitle } from '@shared/tables/table-texts';
  import { current } from '../current.svelte';
  import { claimForRoll } from './prompt';
  import type { PromptProps } from './prompt';

  const { question, creature, answer }: PromptProps<CreatureQuestion> = $props();

  let faces = $state('');
  let field: HTMLInputElement;

  const wanted = $derived.by(() => {
    switch (question.kind) {
      case 'injuryDice': {
        const more = current.rules.explode === 'add' ? 'one more' : 'two more';
        const dice = `${question.severity}d${question.die ?? injuryDie(creature.stats)}`;
        return `${dice} for the injury (${question.reasons.join(' + ')}), and ${more} for each 1`;
      }
      case 'mendDie':
        return '1d4 for how far the injury eases';
      case 'tableDice': {
        const table = tableOn(current.rules, question.tableId);
        return table ? `${table.dice} on ${tableTitle(table)}, for ${question.reason}` : 'a roll';
      }
      case 'resuscitationDice':
        return '2d6 for the resuscitation, and again for a single 6';
      case 'wakeDie':
        return '1d4 for the hours until it comes round';
      case 'hitDie':
        return `1d${question.die} for a hit die`;
      case 'recharge':
        return `1d6 to recharge ${question.feature}`;
      case 'healingDice':
        return `${question.dice} of healing (${question.cause})`;
      default:
        return 'a roll';
    }
  });

  const send = () => answer({ faces: faces.match(/\d+/g)?.map(Number) });

  export const claim = (key: string) => claimForRoll(key, field, send);
</script>

<p class="ask"><b>{nameOf(creature)}</b>: {wanted}</p>
<form class="row" onsubmit={(event) => (event.preventDefault(), send())}>
  <input
    aria-label="The dice"
    placeholder="Each die, with spaces"
    pattern="[\d\s,]*"
    title="Type what each die shows, with spaces between"
    bind:this={field}
    bind:value={faces}
  />
  <button class="primary">
    {faces ? 'Enter it' : 'Roll it'} <kbd aria-hidden="true">Enter</kbd>
  </button>
</form>
