<script lang="ts" module>
  /** A DM has habits, so these stay as they were last set. */
  const habits = $state({ rollHp: false, sharedInitiative: false, folded: false });
</script>

<script lang="ts">
  import { completeStatBlock } from '@shared/rules/complete-stat-block';
  import { nameOf } from '@shared/rules/names';
  import { isFoe, rosterOf } from '@shared/rules/roster';
  import { subtitleOf } from '@shared/rules/statistics';
  import { summoningOf, typeSummonedBy } from '@shared/rules/actions/summons';
  import type { Arrival } from '@shared/schema/creature';
  import type { StatBlock } from '@shared/schema/stat-block';
  import type { CreatureKind } from '@shared/vocabulary';
  import { view } from '../../app/screens.svelte';
  import { editing } from '../../encounter/editing.svelte';
  import { catalog } from '../../library/catalog.svelte';
  import { run, current } from '../../current.svelte';
  import ArrivalSelect from '../ArrivalSelect.svelte';
  import Choices from '../Choices.svelte';
  import Numbered from '../Numbered.svelte';
  import { line } from '../line.svelte';
  import type { ModeProps } from '../line.svelte';
  import { readAdd } from '../grammar/read-add';
  import Toggle from '../Toggle.svelte';
  import { takePurpose } from '../purpose';
  import { cursorIn } from './cursor.svelte';
  import { findCreatures, loadCreatures, mostCreaturesShown, noteOn } from './find-creatures';

  const { text, rows, selectedIds, onselect }: ModeProps = $props();
  const { casting, summons } = takePurpose();

  let hidden = $state(false);
  let clickedCount = $state<number>();
  let clickedArrival = $state<{ arrives: Arrival | undefined }>();

  loadCreatures();
  const typed = $derived(readAdd(text));
  const count = $derived(clickedCount ?? typed.count);
  const { arrives } = $derived(clickedArrival ?? typed);
  const summoning = $derived(summons ?? typed.summoned);
  const summoner = $derived(current.creatures.get(line.actorId ?? selectedIds.at(-1) ?? ''));
  const absent = $derived(
    rosterOf(current.campaign).filter(({ id }) => !rows.some((row) => row.id === id)),
  );

  function choicesFor({ query, maxHp }: typeof typed, bench: typeof absent, copies: number) {
    function add(stats: StatBlock) {
      const given = { stats, count: copies, hidden, rollHp: habits.rollHp && !maxHp };
      if (!summoning)
        return run({ type: 'addCreatures', join: true, arrives, ...habits, ...given });
      return run({ type: 'summon', creatureId: summoner?.id ?? '', casting, ...given });
    }
    const times = copies > 1 ? `${copies} × ` : '';
    if (maxHp && query) {
      const take = () => add(completeStatBlock({ name: query, maxHp }));
      return [{ name: times + query, note: `a new monster with ${maxHp} HP`, take }];
    }
    const joiners = bench
      .filter(
        (creature) =>
          copies === 1 &&
          !summoning &&
          nameOf(creature).toLowerCase().startsWith(query.toLowerCase()),
      )
      .map((creature) => ({
        name: nameOf(creature),
        note: `${subtitleOf(creature.stats)}, from this campaign`,
        take: () => run({ type: 'join', creatureIds: [creature.id], arrives }),
      }));
    const found = findCreatures(query, casting && typeSummonedBy(casting.spell.name)).map(
      (listing) => ({
        name: times + listing.name,
        note: noteOn(listing),
        take: async () => add(await catalog.stats(listing.id)),
      }),
    );
    return [...joiners, ...found].slice(0, mostCreaturesShown);
  }

  const choices = $derived(choicesFor(typed, absent, count));
  const cursor = cursorIn(
    () => choices.length,
    () => text,
  );

  function create(kind: CreatureKind): void {
    line.close();
    view.screen = 'encounter';
    editing.create(kind);
  }

  export const move = cursor.move;

  /** While preparing, the next keys are about the newcomer: to hide it, fold it or hold it back. */
  async function selectingNewcomer(adding: Promise<boolean>): Promise<boolean> {
    const [select, before] = [onselect, new Set(rows.map(({ id }) => id))];
    const worked = await adding;
    const newcomer = current.encounter?.order.find((id) => !before.has(id));
    if (newcomer && current.encounter?.status === 'prepared') select?.([newcomer]);
    return worked;
  }

  function take(index: number): Promise<boolean> | null {
    const choice = choices[index];
    if (!choice || (summoning && !summoner)) return null;
    return summoning || view.screen !== 'encounter'
      ? choice.take()
      : selectingNewcomer(choice.take());
  }

  export const submit = () => take(cursor.at);
</script>

{#if summoning && summoner}
  {const kept = $derived(!casting && summoningOf(summoner))}
  <p>
    <b>{nameOf(summoner)}</b>
    {casting ? `casts ${casting.spell.name}, and summons` : 'summons'}
    {isFoe(summoner) ? 'foes' : 'allies'}{casting && !casting.spell.concentration
      ? ''
      : `, who go when its concentration${kept ? ` on ${kept.name}` : ''} ends`}.
    {#if summoner.concentration !== null && !kept && casting?.spell.concentration !== false}
      <span class="chip gold">Ends {summoner.concentration || 'its present concentration'}</span>
    {/if}
  </p>
{:else if summoning}
  <p class="fault">Select whoever summons them first.</p>
{/if}
<Choices
  label="Creatures to add"
  {choices}
  at={cursor.at}
  onpick={(index) => (void take(index), line.close())}
/>
{#if catalog.loaded && choices.length === 0}
  <p class="soft">
    Nothing by that name. Add its hit points to make it: <b>/{typed.query} 30hp</b>
  </p>
{/if}
<div class="row">
  <label class="inline">
    How many
    <input
      class="small"
      type="number"
      min="1"
      max="1000"
      value={count}
      oninput={({ currentTarget }) => (clickedCount = currentTarget.valueAsNumber || undefined)}
    />
  </label>
  <Toggle label="Roll HP" on={habits.rollHp} onchange={(on) => (habits.rollHp = on)} />
  <Toggle label="Hidden" on={hidden} onchange={(on) => (hidden = on)} />
  {#if !summoning}
    <Toggle
      label="Shared initiative"
      on={habits.sharedInitiative || habits.folded}
      onchange={(on) => Object.assign(habits, { sharedInitiative: on, folded: false })}
    />
    <Numbered on={habits.folded} onclick={() => (habits.folded = !habits.folded)}>One row</Numbered>
    <ArrivalSelect
      {arrives}
      round={current.encounter?.status === 'ended' ? 0 : (current.encounter?.round ?? 0)}
      onchange={(chosen) => (clickedArrival = { arrives: chosen })}
    />
    <span class="grow"></span>
    <button type="button" class="small" onclick={() => create('monster')}> New monster… </button>
    <button type="button" class="small" onclick={() => create('character')}>
      New character…
    </button>
  {/if}
</div>
