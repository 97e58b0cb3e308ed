<script lang="ts">
  import { averageOf } from '@shared/dice';
  import { breakDown } from '@shared/rules/combat/damage';
  import { offeredLocations } from '@shared/rules/injuries/injury-effects';
  import { blowSaveTest, isTakenForMagic, wardAgainstMagic } from '@shared/rules/questions';
  import { looksLikeAttack } from '@shared/rules/combat/reactions';
  import { runningFightOf } from '@shared/rules/roster';
  import type { Blow, Meeting } from '@shared/schema/hit';
  import { damageTypes, weaponQualities } from '@shared/vocabulary';
  import type { DamageType } from '@shared/vocabulary';
  import { capital } from '@shared/words';
  import { current, run } from '../../../current.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import { amend, openNeighbour } from '../../amend';
  import { readHit, typeKeys } from '../../grammar/read-hit';
  import { tryReading } from '../../grammar/tokens';
  import { line, mostPreviewed, showAim } from '../../line.svelte';
  import type { ModeProps } from '../../line.svelte';
  import { rowsFor } from './amended-rows.svelte';
  import AmendHeading from './AmendHeading.svelte';
  import { targetsOfLine } from './hit-targets';
  import HitOutcome from './HitOutcome.svelte';
  import PlaceSelect from '../../PlaceSelect.svelte';
  import RowSelect from '../../RowSelect.svelte';
  import SaveFields from '../../SaveFields.svelte';
  import Toggle from '../../Toggle.svelte';
  import Numbered from '../../Numbered.svelte';
  import Toggles from '../../Toggles.svelte';

  const { text, rows: shownRows, selectedIds, onselect }: ModeProps = $props();
  const { amending } = line;
  const { hit: old, campaign: before, thrown } = amending ?? {};
  const campaign = $derived(before ?? current.campaign);

  const aim = rowsFor(amending, () => ({ rows: shownRows, selectedIds }));
  const { rows, otherIds } = $derived(aim);

  /** Choices made with the mouse, which win over the text. */
  let clicked = $state<Partial<Blow>>({});
  let clickedType = $state<DamageType | null>();
  let clickedFor = $state<Record<string, Meeting>>({});

  const rules = $derived(current.rules);
  const { value: typed, fault } = $derived(
    tryReading(() => readHit(text, rows, offeredLocations(rules))),
  );
  const targets = $derived(
    targetsOfLine(typed, text, otherIds, old).map((each) => ({ ...each, ...clickedFor[each.id] })),
  );
  const parts = $derived(
    (typed?.parts ?? []).map(({ amount, type }, index) => ({
      amount,
      type: index === 0 && clickedType !== undefined ? clickedType : type,
      certain: (old?.parts[index] ?? old?.parts.at(-1))?.certain,
    })),
  );
  const rough = $derived(parts.some(({ amount }) => typeof amount === 'string'));
  const blow: Blow = $derived.by(() => {
    const activeId = runningFightOf(current.campaign)?.activeId ?? undefined;
    const attackerId = targets.some(({ id }) => id === activeId) ? undefined : activeId;
    const { targets: _targets, allSaved: _allSaved, ...said } = typed ?? {};
    return {
      ...(old ?? { attackerId }),
      ...said,
      ...clicked,
      magical: isTakenForMagic(campaign, { ...old, ...said, ...clicked }),
      parts: parts.map((part) => ({
        ...part,
        amount: Math.max(0, averageOf(String(part.amount))),
      })),
    };
  });

  const creatures = $derived(
    targets.slice(0, mostPreviewed).flatMap(({ id }) => campaign.creatures[id] ?? []),
  );
  const tests = $derived(
    creatures.flatMap((each) =>
      blow.save ? blowSaveTest(campaign, each, blow, blow.save.ability) : [],
    ),
  );
  const warded = $derived(
    blow.save && creatures.map((each) => wardAgainstMagic(each, rules)).find(Boolean),
  );
  const evasion = $derived(
    targets.some(({ saved }) => saved) &&
      creatures.map((each) => breakDown(each, rules, blow).couldEvade).find(Boolean),
  );

  showAim(() => typed?.targets.map(({ id }) => id));

  /** An amended effect needs no damage. */
  const ready = $derived(parts.length > 0 || !!old?.conditions?.length || old?.parts.length === 0);
  const attacked = $derived(
    !!thrown || ((amending?.typed ?? true) && looksLikeAttack({ targets, save: blow.save })),
  );

  export const move = (by: number) => openNeighbour(by, onselect);

  export function submit() {
    if (fault || !ready || targets.length === 0) return null;
    if (!amending) return run({ type: 'hit', ...blow, parts, targets });
    if (rough) return (toast('Amend a hit with a number, not dice.', { fault: true }), null);
    return amend({ hitId: amending.id, hit: { ...blow, targets } });
  }
</script>

{#if amending}<AmendHeading {amending} {move} />{/if}
{#if fault}
  <p class="fault">{fault}</p>
{:else if targets.length === 0}
  <p class="soft">Click who is hit, or type a space and their letters.</p>
{:else if !ready}
  <p class="soft">Type the amount. Click rows’ letters to hit several at once.</p>
{:else}
  <ul class="bare outcomes" aria-label="Preview">
    {#each targets.slice(0, mostPreviewed) as { id, ...met } (id)}
      {const target = $derived(campaign.creatures[id])}
      {#if target?.lair}
        <li class="fault">A lair cannot be hit.</li>
      {:else if !target}
        <li class="fault">That creature was not there yet.</li>
      {:else}
        <HitOutcome
          {target}
          {blow}
          {met}
          {rough}
          {campaign}
          {attacked}
          {thrown}
          onchange={(change) => (clickedFor[id] = { ...clickedFor[id], ...change })}
        />
      {/if}
    {/each}
    {#if targets.length > mostPreviewed}
      <li class="note">and {targets.length - mostPreviewed} more</li>
    {/if}
  </ul>
  {#if warded || evasion || tests.some(({ toggles }) => toggles.length)}
    <div class="row">
      {#if warded}
        <Numbered on={!!blow.magical} onclick={() => (clicked.magical = !blow.magical)}>
          Magic ({warded})
        </Numbered>
      {/if}
      {#if evasion}
        <Numbered on={!!blow.dodgeable} onclick={() => (clicked.dodgeable = !blow.dodgeable)}>
          Dexterity save ({evasion})
        </Numbered>
      {/if}
      <Toggles toggles={tests.flatMap(({ toggles }) => toggles)} />
    </div>
  {/if}
{/if}

<div class="row">
  <select
    class="small"
    aria-label="Damage type"
    value={clickedType ?? parts[0]?.type ?? ''}
    onchange={({ currentTarget }) => (clickedType = (currentTarget.value as DamageType) || null)}
  >
    <option value="">Untyped</option>
    {#each damageTypes as type (type)}
      <option value={type}>{capital(type)} ({typeKeys[type]})</option>
    {/each}
  </select>
  <Toggle label="Critical" sign="!" on={blow.crit} onchange={(on) => (clicked.crit = on)} />
  {#if rules.effectAndDuration}
    <PlaceSelect
      label="Injury location"
      none="Any location"
      place={blow.place}
      onchange={(place) => Object.assign(clicked, { place }, !place && { calledShot: false })}
    />
    <Toggle
      label="Called shot"
      sign="@"
      on={blow.calledShot}
      onchange={(on) => (clicked.calledShot = on)}
    />
  {/if}
  <Toggle
    label="Roll saves"
    on={!!blow.save}
    onchange={(on) => (clicked.save = on ? { ability: 'dex', dc: 15 } : undefined)}
  />
  {#if blow.save}
    <SaveFields save={blow.save} onchange={(save) => (clicked.save = save)} />
    <Toggle
      label="Save negates"
      on={blow.saveNegates}
      onchange={(on) => (clicked.saveNegates = on)}
    />
  {/if}
  <select
    class="small"
    aria-label="Weapon or spell"
    value={blow.qualities?.[0] ?? ''}
    onchange={({ currentTarget: { value } }) =>
      (clicked.qualities = weaponQualities.filter((quality) => quality === value))}
  >
    <option value="">Nonmagical</option>
    {#each weaponQualities as quality (quality)}
      <option value={quality}>{capital(quality)}</option>
    {/each}
  </select>
  <Toggle label="Knock out" on={blow.knockOut} onchange={(on) => (clicked.knockOut = on)} />
  <span class="note">by</span>
  <RowSelect
    label="Dealt by"
    none="Nobody"
    {rows}
    id={blow.attackerId}
    onchange={(id) => (clicked.attackerId = id)}
  />
  {#if !blow.attackerId}
    <input
      class="small cause"
      aria-label="Cause"
      placeholder="a trap, a fall…"
      maxlength="200"
      value={blow.cause ?? ''}
      oninput={({ currentTarget }) => (clicked.cause = currentTarget.value)}
    />
  {/if}
</div>

<style>
  .outcomes {
    max-height: 22vh;
    overflow: auto;
  }
  .cause {
    width: 108px;
  }
</style>
