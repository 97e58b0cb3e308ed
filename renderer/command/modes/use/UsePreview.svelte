<script lang="ts">
  import Odds from '../../../creature/Odds.svelte';
  import Toggles from '../../Toggles.svelte';
  import { aim } from '@shared/rules/actions/plan';
  import type { Planned } from '@shared/rules/actions/plan';
  import { conditionsLacked } from '@shared/rules/actions/target-limits';
  import { attackOn, levelDiceOf } from '@shared/rules/combat/attack';
  import { chanceOf, withEdge } from '@shared/rules/combat/d20';
  import { reasonOf } from '@shared/rules/effects/numbers';
  import { levelName } from '@shared/rules/injuries/levels';
  import { nameOf } from '@shared/rules/names';
  import type { UseOptions } from '@shared/schema/use';
  import { listed, plural } from '@shared/words';
  import { current } from '../../../current.svelte';

  interface Props {
    plan: (Planned & { userId: string })[];
    targetIds: string[];
    options: Pick<UseOptions, 'ranged' | 'usesArm' | 'calledShot' | 'roll'>;
  }

  const { plan, targetIds, options }: Props = $props();

  const mostLines = 4;
  const mostNamed = 8;

  const steps = $derived(aim(plan, targetIds));
  /** Targets beyond the number of attacks. */
  const spare = $derived(
    [...new Set(targetIds)]
      .filter((id) => !steps.some((step) => step.targetIds.includes(id)))
      .flatMap((id) => current.creatures.get(id) ?? []),
  );

  /** Like steps at the same targets share a line. */
  const lines = $derived.by(() => {
    const { campaign } = current;
    const { ranged, usesArm, calledShot } = options;
    const rated = steps.map((step, index) => {
      const { name, activity } = step;
      const user = campaign.creatures[step.userId];
      const targets = step.targetIds.flatMap((id) => campaign.creatures[id] ?? []);
      const [target] = targets;
      const swing = activity.attack && {
        attack: activity.attack,
        name,
        ranged,
        usesArm,
        calledShot: !!calledShot && index === 0,
      };
      const attack = swing && user && target && attackOn(campaign, user, target, swing);
      const lacked = attack ? conditionsLacked(user.stats, name, target, campaign.rules) : [];
      const extra = target && levelDiceOf(step, target, campaign.rules);
      return { step, targets, attack, lacked, extra };
    });
    const alike = Map.groupBy(rated, ({ step, attack }) =>
      [
        step.name,
        step.activity.label,
        step.targetIds,
        attack && chanceOf(attack.test, attack.ac),
      ].join(),
    );
    return [...alike.values()].flatMap(([first, ...more]) =>
      first
        ? {
            ...first,
            count: more.length + 1,
            toggles: [first, ...more].flatMap(({ attack }) => attack?.test.toggles ?? []),
          }
        : [],
    );
  });
</script>

<ul class="bare" aria-label="Preview">
  {#each lines.slice(0, mostLines) as { step, count, targets, attack, lacked, extra }, index (index)}
    <li class="row">
      <span>
        {count > 1 ? `${count} × ` : ''}{step.name}{step.activity.label &&
          ` (${step.activity.label})`} →
        <b>{listed(targets.slice(0, mostNamed).map(nameOf))}</b>{targets.length > mostNamed
          ? ' and more'
          : ''}
      </span>
      {#if attack}
        <span>AC {attack.ac}</span>
        <Odds about="Attack roll" test={withEdge(attack.test, options.roll?.edge)} dc={attack.ac} />
        {#if attack.critical}<span class="chip injury">A hit is critical</span>{/if}
        {#each attack.riders as { influence }, at (at)}<span class="chip boon">
            {reasonOf(influence)}
          </span>{/each}
      {/if}
      {#if lacked.length}<span class="chip gold">
          {step.otherwise
            ? `${step.otherwise.name} instead, if the grapple fails`
            : `Its target must be ${lacked.join(' or ')}`}
        </span>{/if}
      {#if extra}<span class="chip gold">
          +{extra.dice}: {levelName(extra.level, current.rules)} or worse
        </span>{/if}
      {#if targets.length > (step.activity.targets ?? Infinity)}
        <span class="chip gold">It has at most {plural(step.activity.targets ?? 0, 'target')}</span>
      {/if}
    </li>
  {/each}
  {#if lines.length > mostLines}<li class="note">and {lines.length - mostLines} more</li>{/if}
  {#if spare.length && steps.length === 1}
    <li class="fault">An attack has one target.</li>
  {:else if spare.length}
    <li class="note">Only if another target drops: {listed(spare.map(nameOf))}</li>
  {/if}
</ul>
{#if lines.some(({ toggles }) => toggles.length)}
  <div class="row"><Toggles toggles={lines.flatMap(({ toggles }) => toggles)} /></div>
{/if}
