<script lang="ts">
  import type { InjuryLevel } from '@shared/vocabulary';

  interface Props {
    hp: number;
    maxHp: number;
    tempHp?: number;
    level: InjuryLevel;
  }

  const { hp, maxHp, tempHp = 0, level }: Props = $props();
  const whole = $derived(Math.max(maxHp, hp + tempHp));
</script>

<div
  class="bar"
  aria-hidden="true"
  style:color="var(--{level})"
  style:--hp="{(100 * hp) / whole}%"
  style:--warded="{(100 * (hp + tempHp)) / whole}%"
></div>

<style>
  .bar {
    height: 6px;
    border-radius: 3px;
    background: linear-gradient(
      90deg,
      currentColor var(--hp),
      var(--ward) 0 var(--warded),
      var(--rule) 0
    );
  }
</style>
