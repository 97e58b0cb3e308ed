<script lang="ts">
  import type { SeenCreature } from '@shared/ipc/player';
  import { tallied } from '@shared/words';
  import { fit } from './fit';
  import Tile from './Tile.svelte';
  import { withoutNumber, type Turns } from './turns';

  interface Props {
    title: string;
    /** Those of one side, the dead among them. */
    members: SeenCreature[];
    /** Absent out of a fight. */
    turns?: Turns;
  }

  const { title, members, turns }: Props = $props();

  /** A larger side turns pages as the fight goes, so that names stay large enough to read. */
  const perPage = 30;

  const living = $derived(members.filter(({ fallen }) => !fallen));
  const page = $derived.by(() => {
    if (!turns) return living;
    const coming = living.findIndex((one) => (turns.numbers.get(one) ?? 0) >= (turns.active ?? 0));
    const first = Math.floor(Math.max(0, coming) / perPage) * perPage;
    return living.slice(first, first + perPage);
  });
  const fallen = $derived(
    tallied(members.flatMap(({ name, fallen }) => (fallen ? withoutNumber(name) : []))),
  );
</script>

<section aria-label={title}>
  {#if turns}<h2>{title}</h2>{/if}
  <div class="room" {@attach fit('min(6.2 * var(--unit), 100cqw / 15)', () => [page, fallen])}>
    <div>
      <ol class="bare" style:column-count={Math.max(1, Math.ceil(page.length / 4))}>
        {#each page as creature, index (index)}
          {const nth = $derived(turns?.numbers.get(creature))}
          <Tile
            {creature}
            {nth}
            active={!!nth && nth === turns?.active}
            next={!!nth && nth === turns?.next}
          />
        {/each}
      </ol>
      {#if page.length < living.length}<p>And {living.length - page.length} more</p>{/if}
      {#if fallen.length}<p><b>Fallen:</b> {fallen.join(', ')}</p>{/if}
    </div>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    container-type: inline-size;
  }
  h2 {
    margin-bottom: var(--unit);
    color: var(--ink-soft);
    font: 600 calc(2.4 * var(--unit)) / 1.2 var(--sans);
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  .room {
    flex: 1;
    contain: size;
  }
  ol {
    column-width: 13em;
    column-gap: 0.4em;
  }
  p {
    padding-top: 0.3em;
    color: var(--ink-soft);
    font-size: 0.7em;
    overflow-wrap: anywhere;
  }
</style>
