<script lang="ts">
  /**
   * A phone can answer the very roll that the DM is typing. The rest of that line must not answer
   * the next question or start a hit, so it is swallowed up to its Enter.
   */
  import { tick } from 'svelte';
  import { listen } from '../bridge';
  import { current } from '../current.svelte';
  import { isTextField, keyName } from '../ui/actions.svelte';
  import { toast } from '../ui/toasts.svelte';
  import { phones } from './phones.svelte';

  /** A line begun this soon after its prompt has gone was still meant for that prompt. */
  const reactionMs = 1500;

  /** Whether the DM has typed into the prompt, or picked it by its letter, since the last Enter. */
  let begun = false;
  /** The row's letter, while that is all of the line. Any other letter begins a new line. */
  let picked = '';
  /** Rolls just answered, and the keys that would begin a line for each. */
  let recent: { name: string; until: number; keys: string[] }[] = [];
  /** Whose phone cut into the line that is being swallowed. */
  let refusing = $state('');

  const shownPrompt = () => document.querySelector<HTMLElement>('[data-question]');
  const focusedField = () =>
    document.activeElement instanceof HTMLInputElement ? document.activeElement : null;

  $effect(() =>
    listen('phones.answered', async ({ name, creatureId }) => {
      const [prompt, field] = [shownPrompt(), focusedField()];
      const [question, text] = [prompt?.dataset.question, field?.value];
      const elsewhere = isTextField(document.activeElement) && !prompt?.contains(field);
      await tick();
      // An initiative arrives in the field where the DM would type it.
      const filled = field?.isConnected && field.value !== text;
      if (filled) field.select();
      else if (!prompt || elsewhere) return;
      const taken = filled || shownPrompt()?.dataset.question !== question;
      if (taken && begun) refusing ||= name;
      const seat = current.creatures.get(creatureId)?.seats[current.encounter?.id ?? ''];
      const keys = [seat?.letter.toUpperCase() ?? '', ...(taken ? [...'0123456789', 'Enter'] : [])];
      if (taken || !begun) recent.push({ name, until: Date.now() + reactionMs, keys });
    }),
  );

  function reset(): void {
    begun = false;
    picked = refusing = '';
    recent = [];
  }

  function guard(event: KeyboardEvent): void {
    const key = keyName(event);
    const ends = key === 'Enter' || key === 'Escape';
    if (!ends && !/^(Shift\+)?(.|Space|Backspace|Delete)$/.test(key)) return;
    if (refusing && picked && picked !== key && /^(\p{L}|Space)$/u.test(key))
      [begun, refusing] = [false, ''];
    const late = recent.find(({ until, keys }) => Date.now() < until && keys.includes(key));
    refusing ||= late?.name ?? '';
    recent = [];
    if (refusing) {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (key === 'Enter')
        toast(`${refusing}’s phone answered first, so your line was not used.`, { fault: true });
    }
    if (ends) reset();
    else {
      picked = !refusing && !focusedField() && /^\p{L}$/u.test(key) ? key : '';
      begun ||= !!focusedField() || (!!shownPrompt() && /^(\d|\p{L})$/u.test(key));
    }
  }

  $effect(() => {
    phones.guard = guard;
    return () => (phones.guard = undefined);
  });
</script>

<svelte:window onpointerdowncapture={reset} />

{#if refusing}
  <p role="alert">
    <b>{refusing}’s phone answered first.</b> What you are typing will not be used.
    <kbd>Esc</kbd>
  </p>
{/if}

<style>
  p {
    position: absolute;
    inset: 0;
    z-index: 1;
    align-content: center;
    background: var(--gold-wash);
    color: var(--gold);
    text-align: center;
    pointer-events: none;
  }
</style>
