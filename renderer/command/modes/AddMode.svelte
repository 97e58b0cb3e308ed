<script lang="ts" module>
  /** A DM has habits, so these stay as they were last set. */
  const habits = $state({ rollHp: false, sharedInitiative: false });
</script>

<script lang="ts">
  import { crText } from '@shared/rules/challenge';
  import { completeStatBlock } from '@shared/rules/complete-stat-block';
  import { nameOf } from '@shared/rules/names';
  import { rosterOf } from '@shared/rules/roster';
  import { subtitleOf } from '@shared/rules/statistics';
  import type { StatBlock } from '@shared/schema/stat-block';
  import type { CreatureKind } from '@shared/vocabulary';
  import { view } from '../../app/screens.svelte';
  import { editing } from '../../encounter/editing.svelte';
  import { catalog } from '../../library/catalog.svelte';
  import { run, current } from '../../current.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import Choices from '../Choices.svelte';
  import { line } from '../line.svelte';
  import type { ModeProps } from '../line.svelte';
  import { readAdd } from '../grammar/read-add';
  import Toggle from '../Toggle.svelte';

  const { text, rows }: ModeProps = $props();
  const shown = 7;

  let hidden = $state(false);
  let clickedCount = $state<number>();

  catalog.load().catch((error: Error) => toast(error.message, { fault: true }));
  const typed = $derived(readAdd(text));
  const count = $derived(clickedCount ?? typed.count);
  const absent = $derived(
    rosterOf(current.campaign).filter(({ id }) => !rows.some((row) => row.id === id)),
  );

  function choicesFor({ query, maxHp }: typeof typed, bench: typeof absent, copies: number) {
    const options = { type: 'addCreatures', join: true, count: copies, hidden, ...habits } as const;
    const add = (stats: StatBlock) => run({ ...options, stats, rollHp: options.rollHp && !maxHp });
    const times = copies > 1 ? `${copies} × ` : '';
    if (maxHp && query) {
      const take = () => add(completeStatBlock({ name: query, maxHp }));
      return [{ name: times + query, note: `a new monster with ${maxHp} HP`, take }];
    }
    const joiners = bench
      .filter(
        (creature) =>
          copies === 1 && nameOf(creature).toLowerCase().startsWith(query.toLowerCase()),
      )
      .map((creature) => ({
        name: nameOf(creature),
        note: `${subtitleOf(creature.stats)}, from this campaign`,
        take: () => run({ type: 'join', creatureIds: [creature.id] }),
      }));
    const found = catalog
      .search(query, { limit: shown })
      .map(({ id, name, cr, type, maxHp, ac, source }) => ({
        name: times + name,
        note: [cr !== null && `CR ${crText(cr)}`, type, `${maxHp} HP`, `AC ${ac}`, source]
          .filter(Boolean)
          .join(' · '),
        take: async () => add(await catalog.stats(id)),
      }));
    return [...joiners, ...found].slice(0, shown);
  }

  const choices = $derived(choicesFor(typed, absent, count));
  let at = $derived.by(() => (void text, 0));

  function create(kind: CreatureKind): void {
    line.close();
    view.screen = 'encounter';
    editing.create(kind);
  }

  export const move = (by: number) => (at = (at + by + choices.length) % (choices.length || 1));

  export const submit = () => choices[at]?.take() ?? null;
</script>

<Choices
  label="Creatures to add"
  {choices}
  {at}
  onpick={(index) => (void choices[index]?.take(), line.close())}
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
  <Toggle
    label="Shared initiative"
    on={habits.sharedInitiative}
    onchange={(on) => (habits.sharedInitiative = on)}
  />
  <Toggle label="Hidden" on={hidden} onchange={(on) => (hidden = on)} />
  <span class="grow"></span>
  <button type="button" class="small" onclick={() => create('monster')}> New monster… </button>
  <button type="button" class="small" onclick={() => create('character')}> New character… </button>
</div>
