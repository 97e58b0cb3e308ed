<script lang="ts">
  import { grammarHelp } from '../command/grammar/help';
  import { allActions, keyText } from '../ui/actions.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const groups = Map.groupBy(
    allActions().filter(({ key }) => key),
    ({ group }) => group,
  );
</script>

<Dialog title="Keys and typing" width={1280} {onclose}>
  <p class="eyebrow">Just start typing on the Encounter or Party screen; Enter applies a line</p>
  <div class="columns typing">
    {#each grammarHelp as { title, rows } (title)}
      <section>
        <h3>{title}</h3>
        <dl>
          {#each rows as [example, meaning] (example)}
            <dt><code>{example}</code></dt>
            <dd>{meaning}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
  <p class="eyebrow">Keys on this screen</p>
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
    columns: 270px;
    column-gap: 28px;
  }
  .typing {
    columns: 380px;
  }
  /* The longest part may run on into the next column. */
  .typing section {
    break-inside: auto;
  }
  .typing dl {
    grid-template-columns: 104px 1fr;
  }
  dd {
    break-inside: avoid;
  }
  section {
    padding-bottom: 14px;
    break-inside: avoid;
  }
  h3 {
    margin-bottom: 4px;
    break-after: avoid;
    border-bottom: 1px solid var(--rule);
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    align-items: baseline;
    gap: 2px 10px;
    font-size: 13px;
  }
  code {
    color: var(--accent);
    font: 600 13px var(--sans);
    white-space: nowrap;
  }
</style>
