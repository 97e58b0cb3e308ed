<script lang="ts">
  import { levelName, livingLevels } from '@shared/rules/injuries/levels';
  import type { Rules } from '@shared/schema/rules';
  import { levelTexts } from '@shared/tables/rule-texts';
  import type { InjuryLevel } from '@shared/vocabulary';
  import { current, run } from '../current.svelte';
  import LevelBadge from '../ui/LevelBadge.svelte';
  import TextField from '../ui/TextField.svelte';

  const names = $derived(current.rules.levelNames ?? {});

  function rename(level: InjuryLevel, name: string) {
    const { [level]: _old, ...others } = names;
    const levelNames: Rules['levelNames'] = name ? { ...others, [level]: name } : others;
    return run({ type: 'setRules', rules: { levelNames } });
  }
</script>

<div class="names" role="group" aria-label="Names of the levels">
  {#each livingLevels as level (level)}
    <LevelBadge {level} label="" />
    <TextField
      label="Name for: {levelTexts[level]}"
      value={levelName(level, current.rules)}
      placeholder={levelName(level, {})}
      maxlength={12}
      onchange={(name) => rename(level, name)}
    />
    <span class="note">{levelTexts[level]}</span>
  {/each}
</div>

<style>
  .names {
    display: grid;
    grid-template-columns: auto 120px 1fr;
    align-items: center;
    gap: 4px 8px;
    padding-block: 8px;
    border-top: 1px solid var(--rule);
  }
</style>
