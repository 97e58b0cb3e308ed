<script lang="ts">
  import { activityText } from '@shared/prose/activities/activity-text';
  import { activitiesOf } from '@shared/prose/activities/read-activities';
  import { attackOn, levelDiceOf } from '@shared/rules/attack';
  import { withEdge } from '@shared/rules/d20';
  import { findFlag, influencesOn } from '@shared/rules/effects/influences';
  import { offeredLocations } from '@shared/rules/injuries/injury-effects';
  import { levelName } from '@shared/rules/injuries/levels';
  import { nameOf } from '@shared/rules/names';
  import { usesLeft } from '@shared/rules/uses';
  import type { CommandOf } from '@shared/schema/command';
  import { capital, listed } from '@shared/words';
  import { current, run } from '../../current.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { readUse } from '../grammar/read-use';
  import type { TypedUse } from '../grammar/read-use';
  import { tryReading } from '../grammar/tokens';
  import { line, showAim } from '../line.svelte';
  import type { ModeProps } from '../line.svelte';
  import Odds from '../../creature/Odds.svelte';
  import Choices from '../Choices.svelte';
  import PlaceSelect from '../PlaceSelect.svelte';
  import Toggle from '../Toggle.svelte';
  import Toggles from '../Toggles.svelte';

  const { text, rows, selectedIds, onselect }: ModeProps = $props();
  const actorId = line.actorId ?? '';
  const sectionOrder = ['action', 'bonus', 'legendary', 'reaction', 'lair', 'trait'];

  let clicked = $state<Partial<CommandOf<'useFeature'> & TypedUse>>({});
  let die = $state<number | null>(null);
  let amounts = $state('');

  const rules = $derived(current.rules);
  const actor = $derived(current.campaign.creatures[actorId]);
  const { value: typed, fault } = $derived(
    tryReading(() =>
      readUse(
        text,
        rows,
        offeredLocations(rules),
        actor?.stats.features.map(({ name }) => name),
      ),
    ),
  );
  const query = $derived(typed?.query ?? '');
  const ways = $derived(
    (actor?.stats.features ?? [])
      .flatMap((feature, index) => {
        const actions = actor ? activitiesOf(actor.stats, feature) : [];
        const usable =
          feature.limit || feature.section === 'legendary' || feature.section === 'reaction';
        return (actions.length || !usable ? actions : [undefined]).map((action, choice) => ({
          feature,
          index,
          choice,
          action,
        }));
      })
      .sort(
        (a, b) => sectionOrder.indexOf(a.feature.section) - sectionOrder.indexOf(b.feature.section),
      ),
  );
  /** A number, as the stat block's buttons write, picks a feature by its place. */
  const choices = $derived(
    ways.filter(({ feature, index, action }) =>
      /^\d+$/.test(query)
        ? index + 1 === Number(query)
        : ` ${feature.name} ${action?.label}`.toLowerCase().includes(` ${query}`),
    ),
  );
  let at = $derived.by(() => (void query, 0));
  const way = $derived(choices[at]);
  const attack = $derived(way?.action?.attack);

  const targetIds = $derived(
    typed?.targetIds.length ? typed.targetIds : selectedIds.filter((id) => id !== actorId),
  );
  const targets = $derived(targetIds.flatMap((id) => current.campaign.creatures[id] ?? []));
  const influences = $derived(actor ? influencesOn(actor, rules) : []);
  const armless = $derived(!!findFlag(influences, 'armUseless'));
  const armHurt = $derived(
    armless || influences.some(({ modifier }) => 'on' in modifier && modifier.on === 'armAttacks'),
  );
  const { calledShot, edge, usesArm, ranged, knockOut, spellLevel } = $derived({
    usesArm: !armless,
    ...typed,
    ...clicked,
  });

  showAim(() => typed?.targetIds);
  $effect(() => {
    line.gathers = !attack;
    return () => (line.gathers = false);
  });

  export const move = (by: number) => (at = (at + by + choices.length) % (choices.length || 1));

  export function submit() {
    if (!way || fault || (way.action && targets.length === 0)) return null;
    if (/[^\d\s,+]/.test(amounts))
      return (toast('Type the totals as numbers.', { fault: true }), null);
    const { index, choice } = way;
    const options = { calledShot, usesArm, ranged, knockOut, spellLevel };
    const using = run({
      type: 'useFeature',
      creatureId: actorId,
      index,
      choice,
      targetIds,
      ...options,
      roll: { edge, die: die ?? undefined },
      amounts: amounts.match(/\d+/g)?.map(Number),
    });
    // Back to the attacker, who may have more attacks to make.
    return using.then((used) => (used && onselect?.([actorId]), used));
  }
</script>

{#if !actor || ways.length === 0}
  <p class="soft">
    Select a creature whose stat block has an attack or action, or just type the damage.
  </p>
{:else}
  <Choices
    label="{nameOf(actor)}’s actions"
    choices={choices.map(({ feature, action }) => ({
      name: feature.name,
      note: [
        usesLeft(actor, feature) === 0 && 'spent',
        feature.section === 'legendary' && `legendary, costs ${feature.cost ?? 1}`,
        feature.section === 'reaction' && 'reaction',
        action && activityText(action),
      ]
        .filter(Boolean)
        .join(' · '),
    }))}
    {at}
    onpick={(index) => (at = index)}
  />
  {const [target] = $derived(targets)}
  {#if fault}
    <p class="fault">{fault}</p>
  {:else if !way}
    <p class="fault">{nameOf(actor)} has no action by that name.</p>
  {:else if way.action && !target}
    <p class="soft">
      {attack ? 'Click the target' : 'Click each target’s letter'}, or type a space and
      {attack ? 'its letter' : 'their letters'}.
    </p>
  {:else if target}
    {const extra = $derived(levelDiceOf(way.feature, target, rules))}
    <p class="row">
      <span>
        <b>{nameOf(actor)}</b> → <b>{listed(targets.slice(0, 8).map(nameOf))}</b>{targets.length > 8
          ? ' and more'
          : ''}
      </span>
      {#if attack}
        {const swing = $derived({
          attack,
          name: way.feature.name,
          ranged,
          usesArm,
          calledShot: !!calledShot,
        })}
        {const { ac, test } = $derived(attackOn(current.campaign, actor, target, swing))}
        <span>AC {ac}</span>
        <Odds about="Attack roll" test={withEdge(test, edge)} dc={ac} />
        <Toggles toggles={test.toggles} />
      {/if}
      {#if extra}<span class="chip gold">
          +{extra.dice}: {levelName(extra.level, rules)} or worse
        </span>{/if}
    </p>
  {/if}

  {#if way?.action}
    <div class="row">
      {#if attack}
        {#each ['advantage', 'disadvantage'] as const as each (each)}
          <Toggle
            label={capital(each)}
            sign={each === 'advantage' ? '+' : '-'}
            on={edge === each}
            onchange={(on) => (clicked.edge = on ? each : undefined)}
          />
        {/each}
        {#if rules.effectAndDuration}
          <PlaceSelect
            label="Called shot"
            none="No called shot"
            place={calledShot}
            onchange={(place) => (clicked.calledShot = place)}
          />
        {/if}
        {#if armHurt}
          <Toggle
            label="Uses the hurt arm"
            on={usesArm}
            onchange={(on) => (clicked.usesArm = on)}
          />
        {/if}
        {#if attack.reach === 'either'}
          <Toggle label="At range" on={ranged} onchange={(on) => (clicked.ranged = on)} />
        {/if}
        {#if attack.reach !== 'ranged'}
          <Toggle label="Knock out" on={knockOut} onchange={(on) => (clicked.knockOut = on)} />
        {/if}
        <label class="inline note">
          Real d20 <input class="small" type="number" min="1" max="20" bind:value={die} />
        </label>
      {:else if way.action.heal}
        <label class="inline note">
          Spell level <input
            class="small"
            type="number"
            min="0"
            max="9"
            oninput={({ currentTarget }) =>
              (clicked.spellLevel = currentTarget.valueAsNumber || undefined)}
          />
        </label>
      {/if}
      <label class="inline note">
        Real totals <input class="small" size="6" bind:value={amounts} />
      </label>
    </div>
  {/if}
{/if}
