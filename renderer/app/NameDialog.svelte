<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    title: string;
    verb: string;
    name?: string;
    /** Resolves to whether it worked. */
    onsave: (name: string) => Promise<boolean>;
    onclose: () => void;
  }

  let { title, verb, name = '', onsave, onclose }: Props = $props();
</script>

<Dialog {title} width={400} {onclose} onsubmit={async () => (await onsave(name)) && onclose()}>
  <label class="field">
    Name <input
      required
      maxlength="200"
      bind:value={name}
      onfocus={({ currentTarget }) => currentTarget.select()}
    />
  </label>
  {#snippet footer()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary">{verb}</button>
  {/snippet}
</Dialog>
