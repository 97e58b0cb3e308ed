<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import Popover from '../../../ui/Popover.svelte';
  import { getFaults } from '../faults';
  import RemoveButton from '../RemoveButton.svelte';
  import { activityControl } from './activity-form';
  import { isBlank } from './controls';
  import type { Control, Entries, Entry, GroupView, Part } from './controls';
  import { addable, addPart, isDerived } from './group';
  import PartField from './PartField.svelte';

  interface Props {
    way: Entries;
    /** "choice 1 of feature 3". */
    name: string;
    path: string;
    /** The stat block's other features, which a Multiattack's parts can use. */
    others: string[];
    onremove: () => void;
  }

  const { way, name, path, others, onremove }: Props = $props();

  /** A part that is present, or one item of a list. */
  interface Line {
    label: string;
    name: string;
    path: string;
    view: Control['view'];
    entry: Entry;
    set: (text: string) => void;
    remove: () => void;
  }

  const faults = getFaults();
  let element: HTMLElement;
  const lineAt = (at: string) => element.querySelector<HTMLElement>(`[data-path="${at}"]`);

  function linesOf(parent: Line, key: string, { label, control: { view } }: Part): Line[] {
    const entries = parent.entry as Entries;
    const entry = entries[key];
    if (entry === undefined) return [];
    const line = (number: string, at: string, drop: () => void) => ({
      label,
      name: `${label}${number} of ${parent.name}`,
      path: `${parent.path}.${at}`,
      async remove() {
        drop();
        await tick();
        lineAt(parent.path)?.querySelector<HTMLElement>(':scope > .line .add')?.focus();
      },
    });
    const drop = () => (entries[key] = undefined);
    if (view.kind !== 'list')
      return [{ ...line('', key, drop), view, entry, set: (text) => (entries[key] = text) }];
    const items = entry as Entry[];
    return items.map((item, at) => ({
      ...line(` ${at + 1}`, `${key}.${at}`, () =>
        items.length > 1 ? items.splice(at, 1) : drop(),
      ),
      view: view.item.view,
      entry: item,
      set: (text) => (items[at] = text),
    }));
  }

  async function add(parent: Line, view: GroupView, key: string, part: Part) {
    addPart(view, parent.entry as Entries, key, way);
    await tick();
    const added = lineAt(linesOf(parent, key, part).at(-1)?.path ?? '');
    (added?.querySelector<HTMLElement>('input, select') ?? added)?.focus();
  }
</script>

{#snippet show(line: Line, top = false)}
  {const { view } = $derived(line)}
  {const entries = $derived(line.entry as Entries)}
  {const parts = $derived(view.kind === 'group' ? Object.entries(view.parts) : [])}
  {const offers = $derived(view.kind === 'group' ? addable(view, entries, way) : [])}
  <!-- A list's own fault is shown on each of its items. -->
  {const fault = $derived(faults()[line.path] ?? faults()[line.path.replace(/\.\d+$/, '')])}
  <div
    class="part"
    role="group"
    aria-label={line.name}
    tabindex="-1"
    data-path={line.path}
    data-fault={fault && !isBlank(line.entry) ? '' : undefined}
  >
    <div class={['line', view.kind, { top }]}>
      <span class={['label', { fault }]}>{line.label}</span>
      <div class="row grow">
        {#if view.kind === 'field'}
          <PartField {...line} {view} {others} value={line.entry as string} />
        {/if}
        {#each parts as [key, part] (key)}
          {#if part.inline !== undefined && part.control.view.kind === 'field' && !isDerived(part, entries)}
            <PartField
              name="{part.label} of {line.name}"
              path="{line.path}.{key}"
              view={part.control.view}
              lead={part.inline}
              blank={part.blank}
              {others}
              value={entries[key] as string}
              set={(text) => (entries[key] = text)}
            />
          {/if}
        {/each}
      </div>
      {#if view.kind === 'group' && offers.length}
        <Popover menu label="Add to {line.name}" class={top ? 'add small' : 'add small quiet icon'}>
          {#snippet trigger()}<Plus size={14} />{top ? 'Add' : ''}{/snippet}
          {#each offers as [key, part] (key)}
            <button type="button" onclick={() => add(line, view, key, part)}>{part.label}</button>
          {/each}
        </Popover>
      {/if}
      <RemoveButton small what={line.name} onclick={line.remove} />
    </div>
    <div class={{ within: !top }}>
      {#each parts.filter(([, { inline }]) => inline === undefined) as [key, part] (key)}
        {#each linesOf(line, key, part) as inner (inner.path)}{@render show(inner)}{/each}
      {/each}
    </div>
  </div>
{/snippet}

<div class="way" bind:this={element}>
  {@render show(
    {
      label: 'Choice',
      name,
      path,
      view: activityControl.view,
      entry: way,
      set: () => undefined,
      remove: onremove,
    },
    true,
  )}
</div>

<style>
  .way {
    padding-top: 6px;
    border-top: 1px solid var(--rule);
    font-size: 12.5px;
    container-type: inline-size;
  }
  .part {
    outline-offset: -1px;
  }
  .line {
    display: flex;
    align-items: start;
    gap: 2px;
    padding: 2px 0;
  }
  /* The fields of every depth start in one column. */
  .label {
    flex: none;
    width: calc(100% - 100cqw + 136px);
    line-height: 24px;
  }
  .flag .label {
    width: auto;
  }
  .top .label {
    font-weight: 600;
  }
  .line .row {
    gap: 4px 6px;
    margin-right: 4px;
  }
  .within {
    margin-left: 2px;
    padding-left: 8px;
    border-left: 2px solid var(--rule);
  }
</style>
