<script lang="ts">
  import type { InjuryLevel } from '@shared/vocabulary';

  const { level, label }: { level: InjuryLevel; label: string } = $props();

  /** A shape for each level, so that a badge reads without its colour. */
  const shapes: Record<InjuryLevel, string> = {
    uninjured: 'M6 1a5 5 0 1 0 0 10A5 5 0 0 0 6 1Z',
    bloodied: 'M6 .5C4 3.5 2.2 5.4 2.2 7.6a3.8 3.8 0 0 0 7.6 0C9.8 5.4 8 3.5 6 .5Z',
    wounded: 'M6 .3 11.7 6 6 11.7.3 6Z',
    critical: 'M6 .8 11.8 11H.2Z',
    dying: 'M1.5 .8h9L7 6l3.5 5.2h-9L5 6Z',
    dead: 'M2.5 1 6 4.5 9.5 1 11 2.5 7.5 6 11 9.5 9.5 11 6 7.5 2.5 11 1 9.5 4.5 6 1 2.5Z',
  };
</script>

<span class="badge" style:color="var(--{level})">
  <svg viewBox="0 0 12 12" aria-hidden="true"><path d={shapes[level]} /></svg>{label}
</span>

<style>
  .badge {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    font-size: 0.9em;
    font-weight: 600;
    white-space: nowrap;
  }
  svg {
    width: 0.9em;
    height: 0.9em;
    fill: currentColor;
  }
</style>
