<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import X from '@lucide/svelte/icons/x';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Popover from '../ui/Popover.svelte';
  import { conditionText } from '@shared/rules/effects/condition-text';
  import { conditionEndText } from '@shared/rules/effects/time-left';
  import { nameOf } from '@shared/rules/names';
  import type { Command, CommandOf } from '@shared/schema/command';
  import type { Condition } from '@shared/schema/condition';
  import type { Creature } from '@shared/schema/creature';
  import { isSrdCondition } from '@shared/tables/conditions';
  import { editions } from '@shared/tables/editions';
  import { modifiersText } from '@shared/tables/modifier-text';
  import { capital } from '@shared/words';
  import { current, run } from '../current.svelte';
  import { canBeEscaped } from '@shared/rules/actions/ways';

  const { creature }: { creature: Creature } = $props();

  interface Item {
    name: string;
    lasts?: string;
    text?: string;
    end: Command;
    condition?: Condition;
    /** Only the DM's own wording can be kept from players. */
    show?: CommandOf<'showCondition'>;
  }

  const items = $derived.by(() => {
    const { id: creatureId, concentration, exhaustion } = creature;
    const { creatures, rules } = current;
    const list = creature.conditions
      .filter(({ casting }) => !casting)
      .map((condition): Item => {
        const { id: conditionId, name, sustained, sourceId = '' } = condition;
        const holder = sustained && creatures.get(sourceId);
        return {
          name: capital(name),
          lasts: [conditionEndText(condition), holder && `while ${nameOf(holder)} concentrates`]
            .filter(Boolean)
            .join(', '),
          text: conditionText(rules, creature, condition),
          condition,
          end: { type: 'removeCondition', creatureId, conditionId },
          show:
            isSrdCondition(name) && condition.shown === undefined
              ? undefined
              : { type: 'showCondition', creatureId, conditionId, shown: !condition.shown },
        };
      });
    if (concentration !== null)
      list.push({
        name: 'Concentrating',
        lasts: [
          concentration && `on ${concentration}`,
          conditionEndText(creature.conditions.find(({ casting }) => casting) ?? {}),
        ]
          .filter(Boolean)
          .join(', '),
        end: { type: 'concentrate', creatureId, on: null },
      });
    const step = editions[rules.edition].exhaustion[exhaustion - 1];
    if (exhaustion)
      list.push({
        name: `Exhaustion ${exhaustion}`,
        text: modifiersText(step?.modifiers ?? []),
        end: { type: 'changeExhaustion', creatureId, by: -1 },
      });
    return list;
  });
</script>

{#if items.length}
  <ul class="bare" aria-label="Conditions">
    {#each items as { name, lasts, text, end, show, condition }, index (index)}
      <li>
        <p class="grow">
          <b>{name}</b> <span class="soft">{lasts}</span>
          {#if text}<span class="note">{text}</span>{/if}
        </p>
        {#if condition && canBeEscaped(condition)}
          <button
            class="small"
            onclick={() =>
              run({ type: 'escape', creatureId: creature.id, conditionId: condition.id })}
          >
            Escape
          </button>
        {/if}
        {#if condition}
          <Popover wide label="Change what {name} does" class="quiet small icon">
            {#snippet trigger()}<SlidersHorizontal size={14} />{/snippet}
            {#await import('../effects/ConditionEditor.svelte') then { default: ConditionEditor }}
              <ConditionEditor creatureId={creature.id} {condition} />
            {/await}
          </Popover>
        {/if}
        {#if show}
          <button
            class="quiet small icon"
            aria-label="Show {name} to players"
            aria-pressed={!show.shown}
            title={show.shown ? 'Secret. Show it to players' : 'Players see it. Make it secret'}
            onclick={() => run(show)}
          >
            {#if show.shown}<EyeOff size={14} />{:else}<Eye size={14} />{/if}
          </button>
        {/if}
        <button
          class="quiet small icon"
          aria-label="End {name}"
          title="End it"
          onclick={() => run(end)}
        >
          <X size={14} />
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: flex;
    align-items: start;
    margin-bottom: 3px;
    padding: 2px 2px 2px 8px;
    border-left: 3px solid var(--gold);
    overflow-wrap: anywhere;
  }
  b {
    font-weight: 600;
  }
  .note {
    display: block;
  }
</style>
