<script lang="ts">
  import { skillsText } from '@shared/prose/bonuses';
  import { defensesText } from '@shared/prose/defenses';
  import { speedsText } from '@shared/prose/speeds';
  import { crText, raisedCr, xpOf } from '@shared/rules/challenge';
  import {
    abilityBonus,
    assumedSaves,
    initiativeBonus,
    injuryDie,
    saveBonus,
  } from '@shared/rules/statistics';
  import type { StatBlock } from '@shared/schema/stat-block';
  import { abilities } from '@shared/vocabulary';
  import { ordinal, signed } from '@shared/words';
  import Assumed from './Assumed.svelte';
  import RuleTerm from './RuleTerm.svelte';

  const { stats }: { stats: StatBlock } = $props();

  const cr = $derived(raisedCr(stats));
  const guessed = $derived(abilities.filter((ability) => stats.assumed.includes(ability)));
  const hitDice = $derived(stats.hitDice.map(({ count, die }) => `${count}d${die}`).join(' + '));
  const slots = $derived(
    stats.spellSlots.flatMap((count, at) => (count ? `${ordinal(at + 1)} ×${count}` : [])),
  );
</script>

{#snippet line(term: string, text: string, assumed = false)}
  {#if text}
    <dt>{term}</dt>
    <dd>{text} <Assumed when={assumed} /></dd>
  {/if}
{/snippet}

<table aria-label="Abilities">
  <thead>
    <tr>
      <td></td>
      {#each abilities as ability (ability)}<th scope="col" class="eyebrow">{ability}</th>{/each}
    </tr>
  </thead>
  <tbody>
    <tr>
      <th scope="row">Score</th>
      {#each abilities as ability (ability)}
        <td class={{ guessed: guessed.includes(ability) }}>
          <b>{stats.abilities[ability]}{guessed.includes(ability) ? '*' : ''}</b>
          <span class="soft">{signed(abilityBonus(stats, ability))}</span>
        </td>
      {/each}
    </tr>
    <tr>
      <th scope="row">Save</th>
      {#each abilities as ability (ability)}
        {const assumed = $derived(assumedSaves(stats).includes(ability))}
        <td class={assumed ? 'guessed' : ability in stats.saves ? 'trained' : 'soft'}>
          {signed(saveBonus(stats, ability))}{assumed ? '*' : ''}
        </td>
      {/each}
    </tr>
  </tbody>
</table>
{#if guessed.length}<p class="note guessed">* assumed</p>{/if}

<dl>
  {@render line('Speed', speedsText(stats), stats.assumed.includes('speed'))}
  {@render line(
    'Hit dice',
    `${hitDice} · injury die d${injuryDie(stats)}`,
    stats.assumed.some((field) => field.startsWith('hitDi')),
  )}
  {@render line('Skills', skillsText(stats.skills))}
  {@render line('Vulnerable', defensesText(stats.vulnerabilities))}
  {@render line('Resistant', defensesText(stats.resistances))}
  {@render line('Immune', defensesText(stats.immunities))}
  {#if stats.conditionImmunities.length}
    <dt>Conditions</dt>
    <dd>
      immune: {#each stats.conditionImmunities as name, at (at)}{at ? ', ' : ''}<RuleTerm
          kind="condition"
          {name}
        />{/each}
    </dd>
  {/if}
  {@render line('Also', stats.defenseNote)}
  {@render line('Senses', stats.senses)}
  {@render line('Languages', stats.languages)}
  {@render line('Spell slots', slots.join(', '))}
  {@render line(
    'Bonuses',
    `proficiency ${signed(stats.proficiency)}, initiative ${signed(initiativeBonus(stats))}`,
  )}
  {#if cr !== null && stats.cr !== null}
    {@render line(
      'Challenge',
      `${crText(cr)} (${xpOf(stats).toLocaleString('en')} XP)${cr === stats.cr ? '' : `, raised from ${crText(stats.cr)} by Recovery`}`,
    )}
  {/if}
</dl>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    border-bottom: 1px solid var(--rule);
    table-layout: fixed;
    text-align: center;
    white-space: nowrap;
  }
  thead td {
    width: 3em;
  }
  tbody th {
    color: var(--ink-soft);
    font-weight: 400;
    text-align: start;
  }
  tbody tr:last-child > * {
    padding-bottom: 5px;
  }
  b,
  .trained {
    font-weight: 600;
  }
  .trained {
    color: var(--accent);
  }
  .guessed {
    color: var(--gold);
  }
  p {
    text-align: end;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 1px 12px;
    margin-top: 6px;
  }
  dt {
    color: var(--ink-soft);
    white-space: nowrap;
  }
</style>
