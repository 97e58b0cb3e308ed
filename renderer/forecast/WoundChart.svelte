<script lang="ts">
  import type { Outlook } from '@shared/ipc/forecast';

  const { outlooks, names }: { outlooks: Outlook[]; names: string[] } = $props();

  const [width, height, left, top, bottom] = [600, 200, 38, 10, 36];

  /** The party starts with none. */
  const series = $derived(outlooks.map(({ wounds }) => [{ mean: 0, margin: 0 }, ...wounds]));
  const sessions = $derived(outlooks[0]?.wounds.length ?? 1);

  /** A round step that covers so much in no more than so many. */
  function stepFor(span: number, most: number): number {
    const power = 10 ** Math.floor(Math.log10(span / most));
    return power * ([1, 2, 5].find((each) => each * power * most >= span) ?? 10);
  }

  const multiples = (step: number, count: number) =>
    Array.from({ length: count + 1 }, (_, at) => Number((at * step).toPrecision(3)));

  const highest = $derived(Math.max(0.5, ...series.flat().map(({ mean }) => mean)) * 1.05);
  const rise = $derived(stepFor(highest, 5));
  const levels = $derived(multiples(rise, Math.ceil(highest / rise)));
  const gap = $derived(Math.max(1, stepFor(sessions, 12)));

  const x = (session: number) => left + (session / sessions) * (width - left - 12);
  const y = (wounds: number) =>
    Math.max(0, height - bottom - (wounds / (levels.at(-1) ?? 1)) * (height - bottom - top));

  const line = (points: Outlook['wounds'], margins = 0) =>
    points.map(({ mean, margin }, at) => `${x(at)},${y(Math.max(0, mean + margins * margin))}`);

  const summary = $derived(
    series.map((points, at) => `${names[at]}: ${points.at(-1)?.mean.toFixed(1)}`).join('; '),
  );
</script>

<figure>
  <figcaption class="eyebrow">Wounds that the party carries, after each rest</figcaption>
  <svg viewBox="0 0 {width} {height}" role="img" aria-label="Wounds at the end. {summary}">
    {#each levels as level (level)}
      <line x1={left} x2={x(sessions)} y1={y(level)} y2={y(level)} />
      <text x={left - 6} y={y(level) + 4} text-anchor="end">{level}</text>
    {/each}
    {#each multiples(gap, Math.floor(sessions / gap)) as session (session)}
      <text x={x(session)} y={height - bottom + 16} text-anchor="middle">{session}</text>
    {/each}
    <text x={x(sessions / 2)} y={height - 3} text-anchor="middle">Sessions played</text>
    {#each series as points, at (at)}
      <g class={{ changed: at > 0 }}>
        <polygon points={[...line(points, 1), ...line(points, -1).reverse()].join(' ')} />
        <polyline points={line(points).join(' ')} />
      </g>
    {/each}
  </svg>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
  }
  line {
    stroke: var(--rule);
  }
  text {
    fill: var(--ink-soft);
    font-size: 11px;
  }
  g {
    color: var(--accent);
  }
  .changed {
    color: var(--ward);
    stroke-dasharray: 6 4;
  }
  polygon {
    fill: currentColor;
    opacity: 0.16;
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
