<script lang="ts">
  import { untrack } from 'svelte';
  import { isUnread } from '@shared/prose/activities/read-activities';
  import { needsTarget } from '@shared/rules/actions/plan';
  import { classPowersOf, sourceOfSpell } from '@shared/rules/actions/spells';
  import { stepsOfWay } from '@shared/rules/actions/ways';
  import { findFlag, influencesOn } from '@shared/rules/effects/influences';
  import { effectKey } from '@shared/rules/effects/named';
  import { isPolymorph, wildShape } from '@shared/rules/forms';
  import { actingIn, rowOf } from '@shared/rules/encounter/groups';
  import { offeredLocations } from '@shared/rules/injuries/injury-effects';
  import { nameOf } from '@shared/rules/names';
  import { isCharacter } from '@shared/rules/roster';
  import { legendaryOptions } from '@shared/rules/uses';
  import { builtInBook } from '@shared/tables/books';
  import type { UseOptions } from '@shared/schema/use';
  import { listed } from '@shared/words';
  import { current, run } from '../../../current.svelte';
  import { glossary } from '../../../library/glossary.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import Choices from '../../Choices.svelte';
  import { readUse } from '../../grammar/read-use';
  import type { TypedUse } from '../../grammar/read-use';
  import { tryReading } from '../../grammar/tokens';
  import { line, showAim } from '../../line.svelte';
  import type { ModeProps } from '../../line.svelte';
  import { startLineFor, takePurpose } from '../../purpose';
  import { cursorIn } from '../cursor.svelte';
  import { findWays, noteOnWay } from './find-ways';
  import { ableTo, speakerOf, usualUsers } from './group-use';
  import { faultOfUse, reachText } from './use-fault';
  import UseFields from './UseFields.svelte';
  import UsePreview from './UsePreview.svelte';
  import WhoActs from './WhoActs.svelte';

  const { text, rows, selectedIds, onselect }: ModeProps = $props();

  void glossary.load();

  const openedFor = untrack(() => line.actorId ?? selectedIds.at(-1) ?? '');
  const { legendary } = takePurpose();
  const row = current.encounter ? rowOf(current.campaign, current.encounter, openedFor) : [];
  const folded = row.length > 1;
  const actorId = speakerOf(row, openedFor);
  let clickedUsers = $state<string[]>();
  let clicked = $state<Partial<UseOptions & TypedUse>>({});
  let die = $state<number | null>(null);
  let amounts = $state('');

  const { rules, campaign } = $derived(current);
  const actor = $derived(campaign.creatures[actorId]);
  const spells = $derived(glossary.spells);
  const names = $derived(
    [...(actor?.stats.features ?? []), ...spells, ...(actor ? classPowersOf(actor) : [])].map(
      ({ name }) => name,
    ),
  );
  /** `,3bite` is three of a group. */
  const count = $derived(folded ? /^\d+(?=\p{L})/u.exec(text)?.[0] : undefined);
  const { value: typed, fault: unreadable } = $derived(
    tryReading(() => readUse(text.slice(count?.length), rows, offeredLocations(rules), names)),
  );
  const query = $derived(typed?.query ?? '');
  const slot = $derived(clicked.slot ?? typed?.slot);
  const choices = $derived(
    (actor ? findWays(actor, spells, query, slot, rules.edition === '2024') : []).filter(
      ({ index }) => !legendary || (actor && legendaryOptions(actor).some(([at]) => at === index)),
    ),
  );
  const cursor = cursorIn(
    () => choices.length,
    () => query,
  );
  const way = $derived(choices[cursor.at]);
  const spell = $derived(way?.command.type === 'cast' ? way.command.spell : undefined);
  /** A monster that casts what it does not list is more often the wrong row than a choice. */
  const unlisted = $derived(
    actor &&
      spell &&
      way?.index === undefined &&
      !isCharacter(actor) &&
      !!glossary.spell(spell.name) &&
      !sourceOfSpell(actor, spell.name).listed,
  );
  const unread = $derived(
    !way &&
      query &&
      actor?.stats.features.find(
        (each) => effectKey(each.name).startsWith(effectKey(query)) && isUnread(actor.stats, each),
      ),
  );

  const able = $derived(folded ? ableTo(way, row) : []);
  const userIds = $derived(
    able.length ? (clickedUsers ?? usualUsers(able, actorId, Number(count))) : [actorId],
  );
  const plan = $derived(
    actor && way
      ? userIds.flatMap((userId) => stepsOfWay(actor, way).map((step) => ({ ...step, userId })))
      : [],
  );
  /** The line that follows, where a creature must be chosen before anything is spent. */
  const next = $derived(
    way?.name.startsWith(wildShape) || isPolymorph(spell?.name ?? '')
      ? '>'
      : spell && way?.activity?.summons
        ? '/'
        : null,
  );
  const aimed = $derived(plan.some(({ activity }) => needsTarget(activity)));
  const attack = $derived(plan.find(({ activity }) => activity.attack)?.activity.attack);
  const fault = $derived(unreadable ?? (actor && way && typed && faultOfUse(actor, way, typed)));
  const targetIds = $derived(
    typed?.targetIds.length || !aimed
      ? (typed?.targetIds ?? [])
      : selectedIds.filter((id) => id !== openedFor && !row.includes(id)),
  );

  const { calledShot, edge, usesArm, ranged, knockOut, spellLevel } = $derived({
    usesArm: !(actor && findFlag(influencesOn(actor, rules), 'armUseless')),
    spellLevel: spell ? undefined : typed?.slot,
    ...typed,
    ...clicked,
  });
  const options = $derived({
    calledShot,
    usesArm,
    ranged,
    knockOut,
    spellLevel,
    roll: { edge, die: die ?? undefined },
  });

  showAim(() => typed?.targetIds);
  // A click on a row writes its letter, so that the selection stays with the one who acts.
  $effect(() => {
    line.aimAt = (letter) => {
      const single = plan.length === 1 && !!attack;
      const kept = single ? line.text.replace(/ [a-z]\d*(?= |$)/g, '') : line.text;
      line.write(`${kept.trimEnd()} ${letter}`);
    };
    return () => (line.aimAt = undefined);
  });

  export const move = cursor.move;

  export function submit() {
    if (!way || fault || (aimed && targetIds.length === 0)) return null;
    if (next) {
      const casting =
        way.command.type === 'cast' && way.name !== wildShape ? way.command : undefined;
      return (startLineFor(next, actorId, { casting, targetIds, summons: true }), null);
    }
    if (/[^\d\s,+]/.test(amounts))
      return (toast('Type the totals as numbers.', { fault: true }), null);
    const given = { ...options, targetIds, amounts: amounts.match(/\d+/g)?.map(Number) };
    const command = {
      ...given,
      ...way.command,
      creatureId: userIds[0] ?? actorId,
      withIds: userIds.slice(1),
    };
    return run(command).then((used) => {
      // Back to the one who acted, who may have more to do.
      const acting = current.encounter && actingIn(current.encounter).includes(actorId);
      if (used) onselect?.(acting || legendary ? [] : userIds);
      return used;
    });
  }
</script>

{#if !actor}
  <p class="soft">Select the creature that acts, or just type the damage.</p>
{:else}
  <Choices
    label="{nameOf(actor)}’s actions"
    choices={choices.map((each) => ({ name: each.name, note: noteOnWay(each) }))}
    at={cursor.at}
    onpick={(index) => (cursor.at = index)}
  />
  {#if able.length > 1}
    <WhoActs {able} {userIds} {rows} onchange={(ids) => (clickedUsers = ids)} />
  {/if}
  {#if fault}
    <p class="fault">{fault}</p>
  {:else if unread}
    <p class="fault">{unread.name} stays text, so play it from the stat block.</p>
  {:else if !way}
    <p class={query ? 'fault' : 'soft'}>
      {query
        ? `${nameOf(actor)} has no action by that name, and no spell has it.`
        : 'Type the name of a spell to cast it.'}
    </p>
  {:else if aimed && targetIds.length === 0}
    <p class="soft">
      Click {plan.length === 1 && attack ? 'the target' : 'each target'}, or type a space and their
      letters.
    </p>
  {:else if next}
    <p class="soft">Press Enter, and then choose {next === '>' ? 'the form' : 'the creatures'}.</p>
  {:else if aimed}
    <UsePreview {plan} {targetIds} {options} />
  {:else if way.activity}
    <p class="soft">{reachText(actor, way)}</p>
  {:else if targetIds.length}
    <p class="soft">
      Used on {listed(targetIds.flatMap((id) => campaign.creatures[id] ?? []).map(nameOf))}. Nothing
      is rolled, so play it from its text.
    </p>
  {/if}
  {#if unlisted}
    <p><span class="chip gold">{spell?.name} is not among {nameOf(actor)}’s spells</span></p>
  {/if}
  {#if spell && rules.edition === '2024' && glossary.spell(spell.name)?.source === builtInBook.title}
    <p class="note">
      This is the 2014 spell. The Library’s books include SRD 5.2, which has the 2024 spells.
    </p>
  {/if}
  {#if way && (aimed || spell?.slot)}
    <UseFields
      {actor}
      {way}
      {attack}
      {options}
      single={plan.length === 1}
      rolls={aimed && !next}
      bind:clicked
      bind:die
      bind:amounts
    />
  {/if}
{/if}
