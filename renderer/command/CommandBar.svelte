<script lang="ts">
  import PenLine from '@lucide/svelte/icons/pen-line';
  import { current } from '../current.svelte';
  import { keyIsTaken, keyName, provideActions } from '../ui/actions.svelte';
  import { openHit } from './amend';
  import { line } from './line.svelte';
  import type { Mode, Row } from './line.svelte';
  import { modeOf, modes } from './modes/modes';
  import LatestResult from './result/LatestResult.svelte';
  import DueNow from '../due/DueNow.svelte';
  import Notices from '../due/Notices.svelte';

  interface Props {
    rows: Row[];
    selectedIds: string[];
    /** Selects these, such as the targets of a hit that is about to be amended. */
    onselect?: (ids: string[]) => void;
  }

  const { rows, selectedIds, onselect }: Props = $props();

  const reading = $derived(modeOf(line.text, !!line.amending?.missed));
  const mode = $derived(line.isOpen ? reading.mode : null);
  let form = $state.raw<Mode>();
  let due: DueNow;
  let bar: HTMLElement;
  let sent: Promise<boolean> | null = null;

  const amend = () => openHit(undefined, onselect);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!line.amending && due.refuses(line.text)) return line.close();
    const working = !sent && form?.submit();
    if (!working) return;
    sent = working;
    const worked = await working;
    if (sent !== working) return;
    if (worked) line.close();
    sent = null;
  }

  /** A sent line goes in the same redraw as its result. */
  function closeIfSent(): void {
    if (sent) line.close();
    sent = null;
  }

  $effect(() => current.beforeChange(closeIfSent));

  function onFormKey(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === 'Escape') line.close();
    else if (event.key === 'Enter' && !(event.target instanceof HTMLButtonElement))
      void submit(event);
    else if (by && event.target === line.field) form?.move?.(by);
    else return;
    event.preventDefault();
  }

  /** A list that was chosen from by mouse would otherwise keep the keys. */
  function afterChoosing({ target }: Event): void {
    if (target instanceof HTMLSelectElement && target.matches(':hover')) line.field?.focus();
  }

  function pressNumbered(event: KeyboardEvent): boolean {
    const [, number] = (event.altKey && !event.ctrlKey && /^Digit([1-9])$/.exec(event.code)) || [];
    if (!number || document.querySelector('dialog[open]')) return false;
    const buttons = bar.querySelectorAll<HTMLElement>(`${mode ? '.preview ' : ''}[data-numbered]`);
    buttons[Number(number) - 1]?.click();
    return true;
  }

  /** What is due has the first claim on a key; then a digit starts a hit. */
  function onUnfocusedKey(event: KeyboardEvent): void {
    if (pressNumbered(event)) return event.preventDefault();
    if (keyIsTaken(event)) return;
    const name = keyName(event);
    if (line.isOpen && name === 'Enter') void submit(event);
    else if (line.isOpen && name === 'Escape') line.close();
    else if (line.isOpen && /^(Shift\+)?(.|Space|Backspace)$/.test(name)) return keepTyping(event);
    else if (due.claim(name)) event.preventDefault();
    else if (/^\d$/.test(name)) line.start(name);
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** After a click on a row or an option, keys go back into the open line. */
  function keepTyping(event: KeyboardEvent): void {
    line.field?.focus();
    event.stopImmediatePropagation();
  }

  provideActions(() => [
    ...Object.entries(modes).map(([key, { verb }]) => ({
      id: `line.${key}`,
      label: verb,
      group: 'Play',
      key,
      run: () => line.start(key),
    })),
    {
      id: 'amend',
      label: 'Amend the last hit',
      group: 'Play',
      key: '<',
      disabled: !current.position.amendable,
      run: amend,
    },
  ]);

  $effect(() => () => line.close());
</script>

<svelte:window onkeydowncapture={onUnfocusedKey} />

<div class="bar" bind:this={bar}>
  <div class={{ yielding: mode }}>
    <LatestResult {onselect} />
    <Notices {rows} />
    <DueNow bind:this={due} {rows} {selectedIds} {onselect} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <form aria-label="Command line" onsubmit={submit} onkeydown={onFormKey} onchange={afterChoosing}>
    <div class="entry">
      <input
        class="grow"
        aria-label="Command"
        placeholder={current.campaign.questions.length
          ? 'Type damage as -14'
          : 'Type damage: 14, 14 c, 14!'}
        autocomplete="off"
        spellcheck="false"
        maxlength="400"
        bind:value={line.text}
        {@attach (field) => void (line.field = field)}
      />
      <span class="tools">
        {#each Object.entries(modes) as [sign, { label, Icon }] (sign)}
          {#if Icon}
            <button
              type="button"
              aria-label={label}
              title="{label} ({sign})"
              tabindex={mode ? -1 : 0}
              onclick={() => line.start(sign)}
            >
              <Icon size={15} /><span class="label">{label}</span><kbd aria-hidden="true">
                {sign}
              </kbd>
            </button>
          {/if}
        {/each}
        <button
          type="button"
          aria-label="Amend the last hit"
          title="Amend the last hit (<)"
          tabindex={mode ? -1 : 0}
          disabled={!current.position.amendable}
          onclick={amend}
        >
          <PenLine size={15} /><span class="label">Amend</span><kbd aria-hidden="true">&lt;</kbd>
        </button>
      </span>
    </div>
    {#if mode}
      <div class="preview stack">
        {#key line.starts}
          <mode.Component bind:this={form} text={reading.text} {rows} {selectedIds} {onselect} />
        {/key}
      </div>
      <div class="verdict">
        <span class="note grow clip hint">{mode.hint}</span>
        <button class="primary">
          {line.amending?.missed || (line.amending && mode === modes['-']) ? 'Amend' : 'Apply'}
          <kbd aria-hidden="true">Enter</kbd>
        </button>
        <button type="button" onclick={() => line.close()}>
          Cancel <kbd aria-hidden="true">Esc</kbd>
        </button>
      </div>
    {/if}
  </form>
</div>

<style>
  .yielding :global([data-numbered] kbd) {
    display: none;
  }
  .bar,
  .preview {
    counter-reset: numbered;
  }
  .bar {
    --tools-width: 610px;
    flex: none;
    background: var(--page);
    border-top: 1px solid var(--rule);
  }
  form {
    position: relative;
    padding-bottom: 48px;
  }
  .entry {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    gap: 6px;
    height: 48px;
    padding: 0 10px;
    contain: strict;
  }
  .entry input {
    height: 34px;
    font-size: 15px;
  }
  /* It lies over the tools, which then need not be laid out again after every line. */
  .verdict {
    position: absolute;
    right: 10px;
    bottom: 4px;
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 6px;
    padding: 5px 0;
    background: var(--page);
    width: var(--tools-width);
  }
  .tools {
    width: var(--tools-width);
    display: flex;
    gap: 6px;
  }
  .tools kbd {
    color: var(--ink-soft);
  }
  .preview {
    gap: 6px;
    max-height: 42vh;
    padding: 8px 12px 2px;
    overflow: auto;
  }
  .tools button {
    flex: auto;
    padding-inline: 6px;
  }
  @media (width >= 1340px) {
    .tools :global(svg) {
      display: none;
    }
  }
  /* A short window has room for the rows and one of these, not both. */
  @media (height < 600px) {
    .yielding {
      display: none;
    }
  }
  @media (width < 1340px) {
    .bar {
      --tools-width: 340px;
    }
    .label,
    .hint {
      display: none;
    }
  }
</style>
