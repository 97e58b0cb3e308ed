<script lang="ts">
  import { bonusText, edgeOf } from '@shared/rules/combat/d20';
  import { effectTexts, placeName } from '@shared/rules/injuries/injury-effects';
  import { neverHeals, nextSaveTest } from '@shared/rules/injuries/prognosis';
  import { cureText, recoveryChance, recoveryDc, runNeeded } from '@shared/rules/injuries/recovery';
  import type { Creature } from '@shared/schema/creature';
  import type { Injury } from '@shared/schema/injury';
  import { percent } from '@shared/words';
  import { current, run } from '../current.svelte';
  import { nextSaveText } from './time-texts';
  import Popover from '../ui/Popover.svelte';
  import Why from '../ui/Why.svelte';
  import InjuryEditor from './InjuryEditor.svelte';
  import PrognosisChart from './PrognosisChart.svelte';

  const { creature, injury, compact }: { creature: Creature; injury: Injury; compact: boolean } =
    $props();

  const rules = $derived(current.rules);
  const name = $derived(placeName(injury.place, rules));
  const about = $derived({ creatureId: creature.id, injuryId: injury.id });
  const wound = $derived({ campaign: current.campaign, creature, injury });
  const test = $derived(nextSaveTest(wound));
  const dc = $derived(recoveryDc(injury.severity));
  const chance = $derived(recoveryChance(test, injury.severity));
  const needed = $derived(runNeeded(injury.duration));
  const save = $derived(`${bonusText(test)} Con save`);
  const edge = $derived(edgeOf(test));
</script>

<li aria-label={name}>
  <p class="title">
    <b>{name}</b>
    <span>Severity <b>{injury.severity}</b> · Duration <b>{injury.duration}</b></span>
  </p>
  <p>{effectTexts(injury, creature.stats, rules).join('; ') || 'No effect'}</p>
  <div class="note">
    {#if creature.dead}
      The dead make no saves.
    {:else}
      {#if chance > 0}
        Saves {nextSaveText(injury, creature)}: DC {dc}, <b>{percent(chance, 1)}</b> to pass{edge
          ? ` with ${edge}`
          : ''}{needed > 1 ? `; ${injury.run} of ${needed} in a row` : ''}.
      {:else}
        <b class="fault">
          Cannot heal by itself{neverHeals(wound) ? '' : ' for now'}:
          {test.autoFail ? 'its saves fail automatically' : `DC ${dc} is beyond a ${save}`}.
        </b>
      {/if}
      <Why
        about="{name} Recovery save"
        reasons={[`DC ${recoveryDc(0)} + Severity ${injury.severity}, with a ${save}`, ...test.why]}
      />
    {/if}
    {cureText(injury)}.
  </div>
  {#if !compact && !creature.dead}<PrognosisChart {creature} {injury} />{/if}
  <div class="row">
    {#if !creature.dead}
      {#if compact}
        <Popover label="Prognosis" class="small"><PrognosisChart {creature} {injury} /></Popover>
      {/if}
      <button class="small" onclick={() => run({ type: 'callRecoverySave', ...about })}>
        Call for a save
      </button>
    {/if}
    <Popover wide label="Edit" class="small"><InjuryEditor {creature} {injury} /></Popover>
    <button class="small quiet danger" onclick={() => run({ type: 'removeInjury', ...about })}>
      Remove
    </button>
  </div>
</li>
