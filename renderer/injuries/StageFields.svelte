<script lang="ts">
  import { longestLine } from '@shared/limits';
  import type { Stage } from '@shared/schema/injury-table';
  import ModifierEditor from '../effects/ModifierEditor.svelte';
  import CureFields from './CureFields.svelte';

  interface Props {
    stage: Stage;
    wordsOnly?: boolean;
    onchange: (edit: (now: Stage) => Partial<Stage>) => unknown;
  }

  const { stage, wordsOnly = false, onchange }: Props = $props();
</script>

<label class="field">
  What it does, in words
  <textarea
    rows="2"
    maxlength={longestLine}
    value={stage.text}
    onchange={({ currentTarget: { value } }) => onchange(() => ({ text: value.trim() }))}
  ></textarea>
</label>
{#if !wordsOnly}
  <div>
    <p class="eyebrow">What the app applies</p>
    <ModifierEditor
      modifiers={stage.modifiers}
      onchange={(modifiers) => onchange(() => ({ modifiers }))}
    />
  </div>
  <CureFields
    cures={stage.cures}
    onchange={(changes) => onchange(({ cures }) => ({ cures: { ...cures, ...changes } }))}
  />
{/if}

<style>
  textarea {
    max-height: 10lh;
    field-sizing: content;
  }
</style>
