<script lang="ts">
  import { spellBegunBy } from '@shared/rules/effects/concentration';
  import { conditionText } from '@shared/rules/effects/condition-text';
  import { completeCondition, effectNames } from '@shared/rules/effects/named';
  import { nameOf } from '@shared/rules/names';
  import { isTakenForMagic, wardAgainstMagic } from '@shared/rules/questions';
  import { runningFightOf } from '@shared/rules/roster';
  import type { Lasting, NewCondition } from '@shared/schema/condition';
  import type { Hit } from '@shared/schema/hit';
  import { spellFacts } from '@shared/spells/spell-facts';
  import { capital, listed } from '@shared/words';
  import { current, run } from '../../current.svelte';
  import { glossary } from '../../library/glossary.svelte';
  import { givableNames, readCondition, stateNames } from '../grammar/read-condition';
  import { tryReading } from '../grammar/tokens';
  import { line, showAim } from '../line.svelte';
  import type { ModeProps } from '../line.svelte';
  import { commandsFor } from './condition-commands';
  import RowSelect from '../RowSelect.svelte';
  import SaveFields from '../SaveFields.svelte';
  import Toggle from '../Toggle.svelte';
  import Numbered from '../Numbered.svelte';

  const { text, rows, selectedIds }: ModeProps = $props();

  const lastings: Record<string, [label: string, lasts?: Lasting]> = {
    removed: ['Until removed'],
    rounds: ['For some rounds', { until: 'rounds', rounds: 1 }],
    start: ['Until the start of a turn', { until: 'turn', edge: 'start' }],
    end: ['Until the end of a turn', { until: 'turn', edge: 'end' }],
    save: ['Until a save', { until: 'save', ability: 'con', dc: 13 }],
  };

  let clicked = $state<Partial<NewCondition>>({});
  let clickedSave = $state<Hit['save'] | null>();
  let clickedSpell = $state<string>();

  void glossary.load();

  const { rules, campaign } = $derived(current);
  const known = $derived({
    names: [...(text.startsWith('-') ? heldNames() : []), ...givableNames, ...effectNames(rules)],
    spells: glossary.spells.filter((each) => spellFacts(each).lasts).map(({ name }) => name),
  });
  const { value: typed, fault } = $derived(tryReading(() => readCondition(text, rows, known)));
  const { name = '', ending = false, harm } = $derived({ ...typed });
  const spell = $derived((clickedSpell ?? typed?.spell ?? '').trim());
  const targetIds = $derived(typed?.targetIds.length ? typed.targetIds : selectedIds);
  const targets = $derived(targetIds.flatMap((id) => campaign.creatures[id] ?? []));
  const whom = $derived(
    targets.length > 6 ? `${targets.length} creatures` : listed(targets.map(nameOf)),
  );
  const lasting = $derived(!ending && !stateNames.includes(name));

  const save = $derived(clickedSave === undefined ? typed?.save : (clickedSave ?? undefined));
  const given: NewCondition = $derived({
    name,
    sourceId: runningFightOf(campaign)?.activeId ?? undefined,
    lasts: typed?.lasts,
    sustained: typed?.sustained,
    slot: typed?.slot,
    modifiers: harm && [{ kind: 'harm', at: 'turnStart', ...harm }],
    magical:
      (!!save || typed?.lasts?.until === 'save') &&
      (typed?.sustained || isTakenForMagic(campaign, {})),
    ...clicked,
  });
  /** As the first target would get it. */
  const whole = $derived(
    targets[0] && name ? completeCondition(campaign, targets[0], given) : given,
  );
  const { lasts, sustained, sourceId } = $derived(whole);
  const source = $derived(sustained ? campaign.creatures[sourceId ?? ''] : undefined);
  const warded = $derived(
    (save || lasts?.until === 'save') &&
      targets.map((each) => wardAgainstMagic(each, rules)).find(Boolean),
  );

  /** What anyone in the fight bears, those selected first. */
  function heldNames(): string[] {
    const ids = [...selectedIds, ...rows.map(({ id }) => id)];
    return [
      ...new Set(
        ids.flatMap((id) => campaign.creatures[id]?.conditions.map((held) => held.name) ?? []),
      ),
    ];
  }

  function pick(each: string): void {
    const letters = rows
      .filter(({ id }) => typed?.targetIds.includes(id))
      .map(({ letter }) => letter);
    clicked = { lasts: typed?.lasts, ...clicked };
    line.write([`.${ending ? '-' : ''}${each}`, ...letters].join(' '));
  }

  showAim(() => typed?.targetIds);

  const commands = $derived.by(() => {
    const cast = glossary.spell(spell);
    const details = { ending, spell, rounds: cast && spellFacts(cast).rounds, save };
    return commandsFor(targets, { ...given, sustained: !!source }, details);
  });

  export const submit = () =>
    name && targets.length && commands.length
      ? run({ type: 'together', label: `${ending ? 'ending ' : ''}${name}`, commands })
      : null;
</script>

<div class="row names">
  {#each givableNames as each (each)}
    <Toggle label={capital(each)} on={name === each} onchange={() => pick(each)} />
  {/each}
  <select
    class="small"
    aria-label="Spell or other effect"
    value=""
    onchange={({ currentTarget }) => pick(currentTarget.value)}
  >
    <option value="">Effect…</option>
    {#each effectNames(rules).toSorted() as each (each)}<option>{each}</option>{/each}
  </select>
</div>

{#if fault}
  <p class="fault">{fault}</p>
{:else if targets.length === 0}
  <p class="soft">Click who gets it, or type a space and their letters.</p>
{:else if name && commands.length === 0}
  <p class="fault">There is no {capital(name)} to end on {whom}.</p>
{:else if name}
  <p>
    <b>{ending ? 'End ' : ''}{capital(name)}</b>: {whom}.
    {#if source && source.concentration !== null && spellBegunBy(campaign, source, whole) !== null}
      <span class="chip gold">
        Ends {nameOf(source)}’s concentration{source.concentration && ` on ${source.concentration}`}
      </span>
    {/if}
    {#if lasting && targets[0]}<span class="note">
        {conditionText(rules, targets[0], whole)}
      </span>{/if}
  </p>
{:else}
  <p class="soft">
    Pick a condition, or type an effect such as bless or rage, or a name of your own. A minus before
    the name ends it.
  </p>
{/if}

{#if name === 'concentrating' && !ending}
  <label class="inline">
    On <input
      class="small"
      maxlength="200"
      placeholder="a spell"
      value={spell}
      oninput={({ currentTarget }) => (clickedSpell = currentTarget.value)}
    />
  </label>
{:else if lasting}
  <div class="row">
    <select
      class="small"
      aria-label="How long"
      value={lasts?.until === 'turn' ? lasts.edge : (lasts?.until ?? 'removed')}
      onchange={({ currentTarget }) => (clicked.lasts = lastings[currentTarget.value]?.[1])}
    >
      {#each Object.entries(lastings) as [value, [label]] (value)}<option {value}>
          {label}
        </option>{/each}
    </select>
    {#if lasts?.until === 'rounds'}
      <input
        class="small"
        type="number"
        min="1"
        aria-label="Rounds"
        value={lasts.rounds}
        oninput={({ currentTarget }) =>
          (clicked.lasts = { until: 'rounds', rounds: currentTarget.valueAsNumber || 1 })}
      />
    {:else if lasts?.until === 'turn'}
      <RowSelect
        label="Whose next turn"
        none="Its own"
        {rows}
        id={lasts.whose}
        onchange={(whose) => (clicked.lasts = { ...lasts, whose })}
      />
    {:else if lasts?.until === 'save'}
      <SaveFields save={lasts} onchange={(save) => (clicked.lasts = { until: 'save', ...save })} />
    {/if}
    <Toggle
      label="A save avoids it"
      sign="?"
      on={!!save}
      onchange={(on) => (clickedSave = on ? { ability: 'wis', dc: 13 } : null)}
    />
    {#if save}<SaveFields {save} onchange={(changed) => (clickedSave = changed)} />{/if}
    <Toggle
      label="Needs concentration"
      sign="*"
      on={sustained}
      onchange={(on) => (clicked.sustained = on)}
    />
    {#if sustained || name === 'grappled'}<span class="note">by</span>
      <RowSelect
        label={sustained ? 'Who concentrates' : 'Who grapples'}
        none="Nobody"
        {rows}
        id={sourceId}
        onchange={(id) => (clicked.sourceId = id)}
      />
    {/if}
    {#if warded}
      <Numbered on={!!whole.magical} onclick={() => (clicked.magical = !whole.magical)}>
        Magic ({warded})
      </Numbered>
    {/if}
  </div>
{/if}

<style>
  .names {
    gap: 4px;
  }
</style>
