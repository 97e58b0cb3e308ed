<script lang="ts">
  import { remindersAt } from '@shared/rules/effects/reminders';
  import { levelName } from '@shared/rules/injuries/levels';
  import { nameOf } from '@shared/rules/names';
  import { blowSaveTest } from '@shared/rules/questions';
  import { breakDownMet, offersAgainst } from '@shared/rules/combat/reactions';
  import type { Thrown } from '@shared/rules/combat/reactions';
  import type { Campaign } from '@shared/schema/campaign';
  import type { Creature } from '@shared/schema/creature';
  import type { Blow, Meeting } from '@shared/schema/hit';
  import { tableTitle } from '@shared/tables/table-texts';
  import { plural } from '@shared/words';
  import { current } from '../../../current.svelte';
  import WoundOdds from '../../../injuries/WoundOdds.svelte';
  import LevelBadge from '../../../ui/LevelBadge.svelte';
  import Odds from '../../../creature/Odds.svelte';
  import Numbered from '../../Numbered.svelte';

  interface Props {
    target: Creature;
    blow: Blow;
    met: Meeting;
    /** As it stands when the hit lands. */
    campaign: Campaign;
    attacked: boolean;
    thrown: Thrown | undefined;
    /** The amounts are the averages of dice yet to be rolled. */
    rough: boolean;
    onchange: (change: Meeting) => void;
  }

  const { target, blow, met, campaign, attacked, thrown, rough, onchange }: Props = $props();
  const result = $derived(breakDownMet(current.rules, target, blow, met, { attacked, thrown }));
  const save = $derived(met.saved === undefined && result.attack?.verdict !== 'miss' && blow.save);
  /** With nothing for a save to change, the box halves the damage. */
  const mark = $derived(
    !blow.save && blow.parts.every(({ certain }) => certain) ? 'halved' : 'saved',
  );
  const { attack } = $derived(result);
  const notes = $derived(
    [
      attack &&
        `${attack.total ?? 'The attack'} ${attack.verdict === 'miss' ? 'misses' : 'hits'} AC ${attack.ac}`,
      ...result.working,
      result.absorbed && `${result.absorbed} to temporary HP`,
      result.failedDeathSaves && plural(result.failedDeathSaves, 'failed death save'),
      result.fate === 'diesOutright' && 'dies outright',
      ...result.tableRolls.map(
        ({ table }) => `${table.save ? 'saves against' : 'rolls on'} ${tableTitle(table)}`,
      ),
      result.healed && `heals ${result.healed}`,
      result.endures &&
        (result.endures.dc
          ? `${result.endures.by.from.name}: DC ${result.endures.dc} to keep 1 HP`
          : result.endures.by.from.name),
      result.fate === 'lingers' && 'not dead yet',
      save && 'if it fails the save',
    ].filter(Boolean),
  );
</script>

<li class="row">
  <b class="clip">{nameOf(target)}</b>
  <label class="inline note">
    <input
      type="checkbox"
      aria-label="{nameOf(target)} {mark}"
      checked={!!met[mark]}
      onchange={({ currentTarget }) => onchange({ [mark]: currentTarget.checked })}
    />
    {mark}?
  </label>
  <span class="hp">{target.hp} → {rough ? 'about ' : ''}<b>{result.hp}</b></span>
  <LevelBadge level={result.level} label={levelName(result.level, current.rules)} />
  {#if notes.length}<span class="note">{notes.join(' · ')}</span>{/if}
  {#if save}
    <Odds
      about="{nameOf(target)}’s save"
      test={blowSaveTest(campaign, target, blow, save.ability)}
      dc={save.dc}
    />
  {/if}
  {#if result.couldResist}
    <Numbered on={!!met.resisted} onclick={() => onchange({ resisted: !met.resisted })}>
      {result.couldResist} halves it
    </Numbered>
  {/if}
  {#each offersAgainst(campaign, target, blow, met, { attacked, thrown }) as { name } (name)}
    <Numbered
      on={met.reaction === name}
      onclick={() => onchange({ reaction: met.reaction === name ? undefined : name })}
    >
      {name}
    </Numbered>
  {/each}
  {#each attacked ? remindersAt(target, current.rules, 'struck') : [] as { name, text }, index (index)}
    <span class="chip gold" title={text}>{name}</span>
  {/each}
  {#if result.skipped}<span class="note">No type given: {result.skipped}</span>{/if}
  {#if result.injuryReasons.length}
    <span class="chip injury">Injury: {result.injuryReasons.join(' + ')}</span>
    <WoundOdds {target} severity={result.injuryReasons.length} />
  {/if}
</li>

<style>
  li {
    min-height: 24px;
    gap: 2px 10px;
  }
  li > b {
    width: 130px;
  }
  .hp {
    min-width: 62px;
  }
</style>
