<script lang="ts">
  import { bonusText, chanceOf, edgeOf } from '@shared/rules/combat/d20';
  import type { D20Test } from '@shared/rules/combat/d20';
  import { percent } from '@shared/words';
  import Why from '../ui/Why.svelte';

  /** With a `dc`, it adds the chance to meet it. */
  const { about, test, dc }: { about: string; test: D20Test; dc?: number } = $props();
  const edge = $derived(test.autoFail ? 'fails' : test.autoPass ? 'passes' : edgeOf(test));
</script>

<span class="soft">
  {bonusText(test)}{edge ? `, ${edge}` : ''}{dc === undefined
    ? ''
    : ` · ${percent(chanceOf(test, dc), 1)}`}
  <Why {about} reasons={test.why} />
</span>
