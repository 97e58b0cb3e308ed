<script lang="ts">
  import type { Ailment } from '@shared/schema/injury-table';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    title: string;
    ailment: Ailment;
    onsave: (ailment: Ailment) => Promise<boolean>;
    onclose: () => void;
  }

  const { title, ailment, onsave, onclose }: Props = $props();

  // svelte-ignore state_referenced_locally
  let edited = $state.raw(ailment);

  async function save() {
    if (edited === ailment || (await onsave(edited))) onclose();
  }
</script>

{#await import('./AilmentFields.svelte') then { default: AilmentFields }}
  <Dialog {title} width={760} {onclose} onsubmit={save}>
    <AilmentFields ailment={edited} onchange={(edit) => (edited = edit(edited))} />
    {#snippet footer()}
      <button type="button" onclick={onclose}>Cancel</button>
      <button class="primary">Save</button>
    {/snippet}
  </Dialog>
{/await}
