<script lang="ts">
  import { allActions, keyText } from '../ui/actions.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const groups = Map.groupBy(
    allActions().filter(({ key }) => key),
    ({ group }) => group,
  );
</script>

<Dialog title="Keys and typing" width={1040} {onclose}>
  <div class="columns">
    {#each groups as [group, actions] (group)}
      <section>
        <h3>{group}</h3>
        <dl>
          {#each actions as { key = '', label }, index (index)}
            <dt><kbd>{keyText(key)}</kbd></dt>
            <dd>{label}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .columns {
    columns: 290px;
    column-gap: 28px;
  }
  section {
    padding-bottom: 14px;
    break-inside: avoid;
  }
  h3 {
    margin-bottom: 4px;
    border-bottom: 1px solid var(--rule);
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    align-items: baseline;
    gap: 2px 10px;
    font-size: 13px;
  }
</style>
