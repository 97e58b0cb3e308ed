<script lang="ts">
  import { alike } from '@shared/patch';
  import { followLevel } from '@shared/rules/follow-level';
  import type { StatBlock } from '@shared/schema/stat-block';
  import type { CreatureKind } from '@shared/vocabulary';
  import { onMount, tick, untrack } from 'svelte';
  import { keyText } from '../../ui/actions.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import EditBasics from './EditBasics.svelte';
  import EditDetails from './EditDetails.svelte';
  import { setFaults } from './faults';
  import { formOf, newForm } from './form';
  import { readForm } from './read-form';
  import StatBlockView from '../stat-block/StatBlockView.svelte';

  interface Props {
    stats?: StatBlock | undefined;
    /** Of a new stat block. */
    kind?: CreatureKind;
    title?: string | undefined;
    /** The index of the feature to open at. */
    feature?: number | undefined;
    /** The editor closes afterwards, unless this gives false. */
    onsave: (stats: StatBlock) => void | Promise<unknown>;
    onclose: () => void;
  }

  const { stats, kind = 'monster', title, feature, onsave, onclose }: Props = $props();

  const opened = untrack(() => (stats ? formOf(stats) : newForm(kind)));
  const heading = untrack(
    () => title ?? (stats ? `Edit ${stats.name}` : `New ${kind === 'npc' ? 'NPC' : kind}`),
  );
  let form = $state(structuredClone(opened));
  let tried = $state(false);
  let leaving = $state(false);
  let saving = false;
  let fields = $state<HTMLElement>();

  const read = $derived(readForm($state.snapshot(form)));
  const edited = $derived(stats ? followLevel(stats, read.stats) : read.stats);
  function isUnfilled(path: string) {
    const held = path.split('.').reduce<unknown>((part, key) => Object(part)[key], form);
    return typeof held === 'string' && !held.trim();
  }

  /** A field that is still blank is no fault until the DM tries to save. */
  const faults = $derived(
    Object.fromEntries(Object.entries(read.faults).filter(([path]) => tried || !isUnfilled(path))),
  );
  setFaults(() => faults);

  function goTo(selector: string) {
    const field = fields?.querySelector<HTMLElement>(selector);
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
  }

  function goToFeature(index: number) {
    const row = form.features.filter(({ name }) => name.trim())[index];
    if (row) goTo(`[aria-label="Text of feature ${form.features.indexOf(row) + 1}"]`);
  }

  onMount(async () => {
    await tick();
    if (feature !== undefined) goToFeature(feature);
  });

  async function save() {
    tried = true;
    leaving = false;
    if (Object.keys(read.faults).length) {
      await tick();
      return goTo('[aria-invalid=true], [data-fault]:not(:has([aria-invalid=true]))');
    }
    if (saving) return;
    saving = true;
    try {
      if ((await onsave(edited)) !== false) onclose();
    } finally {
      saving = false;
    }
  }

  /** Undo cannot bring typing back, so leaving it behind takes a second press. */
  function leave() {
    if (leaving || JSON.stringify(form) === JSON.stringify(opened)) onclose();
    else leaving = true;
  }
</script>

<Dialog title={heading} width={1120} onclose={leave} onsubmit={save} keys={{ 'Ctrl+Enter': save }}>
  <div class="editor">
    <div class="fields" bind:this={fields} oninput={() => (leaving = false)}>
      <EditBasics bind:form stats={read.stats} />
      {#if !alike(edited, read.stats)}
        <p class="note">
          Hit dice, saves and skills that you leave alone follow the new level, as the preview
          shows.
        </p>
      {/if}
      <div><EditDetails bind:form stats={read.stats} /></div>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section class="preview" aria-label="Preview" tabindex="0">
      <StatBlockView
        stats={{ ...edited, name: edited.name || 'Unnamed' }}
        oncorrect={goToFeature}
      />
    </section>
  </div>
  {#snippet footer()}
    <p class="grow fault" role="alert">
      {leaving
        ? 'Your changes are not saved. Press Esc again to discard them.'
        : (Object.values(faults)[0] ?? '')}
    </p>
    <button type="button" class={{ danger: leaving }} onclick={leave}>
      {leaving ? 'Discard changes' : 'Cancel'}
    </button>
    <button type="submit" class="primary">
      Save <kbd aria-hidden="true">{keyText('Ctrl+Enter')}</kbd>
    </button>
  {/snippet}
</Dialog>

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 620px) minmax(0, 1fr);
    height: min(720px, 100vh - 140px);
    margin: -14px -18px;
  }
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
    padding: 14px 18px;
    overflow: auto;
    scrollbar-gutter: stable;
  }
  .fields :global(.row:has(.field)) {
    align-items: end;
  }
  .fields :global([aria-invalid='true']) {
    border: 1px solid var(--harm);
    box-shadow: 0 0 0 1px var(--harm);
  }
  .preview {
    padding: 14px 18px;
    overflow: auto;
    border-left: 1px solid var(--rule);
    outline-offset: -2px;
    background: var(--raised);
    font-size: 13px;
  }
  @media (width < 1040px) {
    .editor {
      grid-template-columns: minmax(0, 1fr);
    }
    .preview {
      display: none;
    }
  }
</style>
