<script lang="ts">
  import type { SeenCreature } from '@shared/ipc/player';
  import { tallied } from '@shared/words';
  import { fit } from './fit';
  import Tile from './Tile.svelte';

  interface Props {
    title: string;
    /** Those of one side, the dead among them. */
    members: SeenCreature[];
    /** In a fight: the living of both sides in order, and whose turn it is and will be. */
    turn?: { order: SeenCreature[]; active?: SeenCreature; next?: SeenCreature };
  }

  const { title, members, turn }: Props = $props();

  /** A larger side turns pages as the fight goes, so that names stay large enough to read. */
  const perPage = 30;

  const living = $derived(members.filter(({ fallen }) => !fallen));
  const places = $derived(new Map<unknown, number>(turn?.order.map((one, at) => [one, at + 1])));
  const page = $derived.by(() => {
    if (!turn) return living;
    const reached = places.get(turn.active) ?? 0;
    const coming = living.findIndex((one) => (places.get(one) ?? 0) >= reached);
    const first = Math.floor(Math.max(0, coming) / perPage) * perPage;
    return living.slice(first, first + perPage);
  });
  const fallen = $derived(
    tallied(members.flatMap(({ name, fallen }) => (fallen ? name.replace(/ \d+$/, '') : []))),
  );
</script>

<section aria-label={title}>
  {#if turn}<h2>{title}</h2>{/if}
  <div class="room" {@attach fit('min(6.2 * var(--unit), 100cqw / 15)', () => [page, fallen])}>
    <div>
      <ol class="bare" style:column-count={Math.max(1, Math.ceil(page.length / 4))}>
        {#each page as creature, index (index)}
          <Tile
            {creature}
            nth={places.get(creature)}
            active={creature === turn?.active}
            next={creature === turn?.next}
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
