<script lang="ts">
  import { activityText } from '@shared/prose/activities/activity-text';
  import { featureTitle } from '@shared/prose/feature';
  import { levelName } from '@shared/rules/injuries/levels';
  import type { Feature } from '@shared/schema/stat-block';
  import type { Snippet } from 'svelte';
  import { current } from '../../current.svelte';
  import RuleLine from './RuleLine.svelte';

  const { feature, children }: { feature: Feature; children?: Snippet } = $props();

  /** Longer than any published feature. Past it terms are not marked, since each is a control. */
  const mostMarked = 3000;
  const text = $derived(feature.text);
  const cut = $derived(
    text.length > mostMarked ? text.lastIndexOf(' ', mostMarked) + 1 : text.length,
  );
  const marked = $derived(text.slice(0, cut));
  const [first = '', ...lines] = $derived(marked.split('\n').filter((line) => line.trim()));
  const spellList = $derived(/spell|pact magic/i.test(feature.name));
</script>

<div class="feature">
  <div>
    <strong>{featureTitle(feature)}.</strong>
    {@render children?.()}
    <RuleLine text={first} {spellList} />
  </div>
  {#each lines as line, at (at)}
    <p><RuleLine text={line.replace(/^[-•] /, '')} {spellList} /></p>
  {/each}
  {#if cut < text.length}<p class="rest">{text.slice(cut)}</p>{/if}
  {#if feature.activities}
    <p class="raised">
      <b>Corrected to:</b>
      {feature.activities.map(activityText).filter(Boolean).join('; or ') || 'nothing to roll'}.
    </p>
  {/if}
  {#each feature.levelDice ?? [] as { level, dice }, at (at)}
    <p>
      <span class="chip injury">
        +{dice} if the target is {levelName(level, current.rules)} or worse
      </span>
    </p>
  {/each}
</div>

<style>
  .feature {
    margin-top: 7px;
    font-variant-numeric: normal;
  }
  strong {
    font: 700 1.14em/1 var(--serif);
    font-variant-numeric: lining-nums;
  }
  p {
    margin: 2px 0 0 1em;
  }
  .rest {
    white-space: pre-line;
  }
</style>
