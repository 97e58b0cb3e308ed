<script lang="ts">
  import Heart from '@lucide/svelte/icons/heart';
  import Shield from '@lucide/svelte/icons/shield';
  import { isUnread } from '@shared/prose/activities/read-activities';
  import { assumptionsOf } from '@shared/rules/effects/assumed';
  import { ownAura } from '@shared/rules/effects/auras';
  import { levelName } from '@shared/rules/injuries/levels';
  import { hasSpellcasting, hitPointFormula, subtitleOf } from '@shared/rules/statistics';
  import type { Feature, LevelTrigger, StatBlock } from '@shared/schema/stat-block';
  import { modifiersText } from '@shared/tables/modifier-text';
  import { featureSections } from '@shared/vocabulary';
  import { ordinal, signed } from '@shared/words';
  import { current } from '../../current.svelte';
  import { glossary } from '../glossary.svelte';
  import { sectionNames } from '../sections';
  import type { Snippet } from 'svelte';
  import Assumed from './Assumed.svelte';
  import FeatureView from './FeatureView.svelte';
  import StatBlockFigures from './StatBlockFigures.svelte';
  import Unread from './Unread.svelte';

  interface Props {
    stats: StatBlock;
    /** For a side panel that shows the name, AC and hit points itself. Actions come first. */
    compact?: boolean;
    /** Drawn beside each feature's name, with its index in `stats.features`. */
    featureControls?: Snippet<[Feature, number]>;
    /** Opens the editor at a feature that was not read. */
    oncorrect?: (index: number) => void;
  }

  const { stats, compact = false, featureControls, oncorrect }: Props = $props();

  $effect(() => glossary.prefetch());

  function recovery({ proficiency, recoveryUses }: StatBlock): Feature {
    const slot = Math.floor(proficiency / 2);
    const boon = hasSpellcasting(stats)
      ? slot && ` It also regains a spell slot of up to ${ordinal(slot)} level.`
      : ` Until its next turn starts, it has advantage on attacks and deals ${signed(proficiency)} damage.`;
    const text = `When it falls to ${levelName('critical', current.rules)}, it may regain ${proficiency}d8 hit points.${boon || ''}`;
    return { section: 'trait', name: 'Recovery', text, limit: { per: 'day', uses: recoveryUses } };
  }

  const trigger = ({ level, note, heal, condition }: LevelTrigger): Feature => ({
    section: 'trait',
    name: `When ${levelName(level, current.rules)}`,
    text: [
      note.replace(/\.$/, ''),
      heal && `Regains ${heal} hit points`,
      condition && `Becomes ${condition}`,
      'Once between long rests.',
    ]
      .filter(Boolean)
      .join('. '),
  });

  const houseTraits = $derived([
    ...(stats.recoveryUses ? [recovery(stats)] : []),
    ...stats.triggers.map(trigger),
    ...assumptionsOf(stats, current.rules?.edition === '2024')
      .filter(({ id, on }) => on && id !== ownAura)
      .map(({ name, text }) => ({
        section: 'trait' as const,
        name: `${name} (assumed)`,
        text: `${text}.`,
      })),
    ...(stats.effects ?? []).map(({ name, modifiers }) => ({
      section: 'trait' as const,
      name,
      text: `${modifiersText(modifiers)}.`,
    })),
  ]);
  const subtitle = $derived(
    [
      subtitleOf(stats),
      (stats.classes.length || stats.kind === 'character') && stats.type,
      stats.alignment,
    ]
      .filter(Boolean)
      .join(', '),
  );
</script>

{#snippet features(section: Feature['section'])}
  {const extras = $derived(section === 'trait' ? houseTraits : [])}
  {#if extras.length || stats.features.some((feature) => feature.section === section)}
    <h3>
      {sectionNames[section]}s
      {#if section === 'legendary'}<span class="note">{stats.legendaryActions} per round</span>{/if}
    </h3>
    {#each stats.features as feature, index (index)}
      {#if feature.section === section}
        <FeatureView {feature}>
          {#if isUnread(stats, feature)}<Unread
              name={feature.name}
              onclick={oncorrect && (() => oncorrect(index))}
            />{/if}
          {@render featureControls?.(feature, index)}
        </FeatureView>
      {/if}
    {/each}
    {#each extras as feature, at (at)}<FeatureView {feature} />{/each}
  {/if}
{/snippet}

<div class={['stat-block', { compact }]}>
  {#if compact}
    {#each featureSections.slice(1) as section (section)}{@render features(section)}{/each}
    {@render features('trait')}
    <h3>Statistics</h3>
    <StatBlockFigures {stats} />
  {:else}
    <div class="head">
      <div class="name">
        <h2>{stats.name}</h2>
        <p class="soft">{subtitle}</p>
      </div>
      <div class="vital">
        <span><Shield size={17} /> <span class="eyebrow">AC</span> <b>{stats.ac}</b></span>
        <span class="note">{stats.acNote} <Assumed when={stats.assumed.includes('ac')} /></span>
      </div>
      <div class="vital">
        <span><Heart size={17} /> <span class="eyebrow">HP</span> <b>{stats.maxHp}</b></span>
        <span class="note">
          {#if stats.kind !== 'character' && !stats.assumed.includes('hitDiceCount')}{hitPointFormula(
              stats,
            )}{/if}
          <Assumed when={stats.assumed.includes('maxHp')} />
        </span>
      </div>
    </div>
    <StatBlockFigures {stats} />
    {#each featureSections as section (section)}{@render features(section)}{/each}
  {/if}
  {#if stats.notes}
    <h3>Notes</h3>
    <p class="notes">{stats.notes}</p>
  {/if}
</div>

<style>
  .stat-block {
    line-height: 1.45;
    overflow-wrap: anywhere;
  }
  .compact {
    font-size: 13px;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 22px;
    margin-bottom: 8px;
    padding-bottom: 8px;
    border-bottom: 3px double var(--rule-strong);
  }
  .name {
    flex: 1 1 170px;
  }
  h2 {
    color: var(--accent);
    font-size: 27px;
  }
  .vital {
    display: grid;
    align-content: start;
    justify-items: end;
    max-width: 190px;
    text-align: end;
  }
  .vital > :first-child {
    display: flex;
    align-items: center;
    gap: 5px;
    color: var(--accent);
  }
  b {
    color: var(--ink);
    font-size: 22px;
    font-weight: 600;
  }
  h3 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    margin: 13px 0 4px;
    border-bottom: 1px solid var(--rule);
    color: var(--accent);
  }
  .compact h3 {
    font-size: 16px;
  }
  h3:first-child {
    margin-top: 0;
  }
  h3 .note {
    font: 12px var(--sans);
  }
  .notes {
    white-space: pre-wrap;
  }
</style>
