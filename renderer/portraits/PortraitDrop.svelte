<script lang="ts">
  import { isTextField } from '../ui/actions.svelte';
  import { toast } from '../ui/toasts.svelte';
  import { givePortrait } from './give-portrait';

  // Whatever stands for a creature has its id in `data-creature`, and the selected one's panel also
  // has `data-selected`. These handlers capture, so that a picture never reaches the importer.

  const holdsPicture = (data: DataTransfer | null) =>
    [...(data?.items ?? [])].some(({ kind, type }) => kind === 'file' && /^image\//.test(type)) &&
    !document.querySelector('dialog[open]');

  const holderAt = ({ target }: Event) =>
    target instanceof Element ? target.closest<HTMLElement>('[data-creature]') : null;

  let under: HTMLElement | null = null;

  function mark(holder: HTMLElement | null): void {
    under?.removeAttribute('data-under-picture');
    holder?.setAttribute('data-under-picture', '');
    under = holder;
  }

  function take(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function give(holder: HTMLElement | null, data: DataTransfer | null, advice: string): void {
    const [file, another] = data?.files ?? [];
    const creatureId = holder?.dataset.creature;
    if (another) toast('Give a creature one picture at a time.', { fault: true });
    else if (!creatureId) toast(advice, { fault: true });
    else if (file) void givePortrait(creatureId, file);
  }

  function ondragovercapture(event: DragEvent): void {
    if (!holdsPicture(event.dataTransfer)) return;
    take(event);
    mark(holderAt(event));
  }

  function ondropcapture(event: DragEvent): void {
    mark(null);
    if (!holdsPicture(event.dataTransfer)) return;
    take(event);
    give(holderAt(event), event.dataTransfer, 'For a portrait, drop the picture on a creature.');
  }

  function onpastecapture(event: ClipboardEvent): void {
    const data = event.clipboardData;
    // Words copied from a document often come with a picture of themselves.
    if (!holdsPicture(data) || (isTextField(event.target) && data?.getData('text/plain'))) return;
    take(event);
    const selected = document.querySelector<HTMLElement>('[data-creature][data-selected="true"]');
    give(selected, data, 'For a portrait, select a creature and then paste the picture.');
  }
</script>

<svelte:window
  {ondragovercapture}
  {ondropcapture}
  {onpastecapture}
  ondragleave={() => mark(null)}
/>

<style>
  :global([data-under-picture]) {
    outline: 2px dashed var(--accent);
    outline-offset: -2px;
  }
</style>
