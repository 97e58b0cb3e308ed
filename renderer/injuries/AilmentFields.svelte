<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { placeOf } from '@shared/prose/ailments';
  import type { Ailment } from '@shared/schema/injury-table';
  import { bodyParts, sides } from '@shared/vocabulary';
  import { capital } from '@shared/words';
  import TextField from '../ui/TextField.svelte';
  import StageFields from './StageFields.svelte';

  interface Props {
    ailment: Ailment;
    /** A row that leaves no injury has only a name and words. */
    harmless?: boolean | undefined;
    /** Gets the edit, not its result, so that two quick ones both count. */
    onchange: (edit: (now: Ailment) => Ailment) => unknown;
  }

  const { ailment, harmless = false, onchange }: Props = $props();

  const places = bodyParts.flatMap((part) =>
    [undefined, ...(['eye', 'arm', 'leg'].includes(part) ? sides : [])].map((side) => ({
      part,
      side,
    })),
  );
  const place = $derived(
    places.find(({ part, side }) => part === ailment.part && side === ailment.side),
  );
  const set = (changes: Partial<Ailment> = {}) => onchange((now) => ({ ...now, ...changes }));
  /** The place follows the name, until the DM picks another. */
  const rename = (name: string) =>
    onchange((now) => {
      const implied = placeOf(now.name);
      const follows = implied.part === now.part && implied.side === now.side;
      const next = placeOf(name);
      return { ...now, name, ...(follows && next.part !== 'body' && { side: undefined, ...next }) };
    });
  const changeWorse = (edit: (now: NonNullable<Ailment['worse']>) => Ailment['worse']) =>
    onchange((now) => ({ ...now, worse: now.worse && edit(now.worse) }));
  const addWorse = () =>
    onchange((now) => {
      const { text, modifiers, cures } = now;
      return { ...now, worse: { label: 'Worse', text, modifiers, cures } };
    });
</script>

<div class="row">
  <label class="field grow">
    Name
    <TextField value={ailment.name} maxlength={200} onchange={rename} />
  </label>
  <label class="field">
    On the figure
    <select bind:value={() => place, set}>
      {#each places as each (each)}
        <option value={each}>{capital(`${each.side ?? ''} ${each.part}`.trim())}</option>
      {/each}
    </select>
  </label>
</div>
<StageFields
  stage={ailment}
  wordsOnly={harmless}
  onchange={(edit) => onchange((now) => ({ ...now, ...edit(now) }))}
/>
{#if ailment.worse && !harmless}
  <div class="worse stack" role="group" aria-label="Worse stage">
    <div class="row">
      <label class="field">
        When it worsens, it becomes
        <TextField
          value={ailment.worse.label}
          maxlength={200}
          onchange={(label) => changeWorse((now) => ({ ...now, label }))}
        />
      </label>
      <span class="note grow">
        A failed Medicine check brings this on. It replaces the first stage.
      </span>
      <button type="button" class="small quiet danger" onclick={() => set({ worse: undefined })}>
        Remove this stage
      </button>
    </div>
    <StageFields
      stage={ailment.worse}
      onchange={(edit) => changeWorse((now) => ({ ...now, ...edit(now) }))}
    />
  </div>
{:else if !harmless}
  <div>
    <button type="button" class="small" onclick={addWorse}>
      <Plus size={14} />Add a worse stage
    </button>
  </div>
{/if}

<style>
  .worse {
    padding-left: 12px;
    border-left: 3px solid var(--gold);
  }
  .worse > .row {
    align-items: end;
  }
</style>
