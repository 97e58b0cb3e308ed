import { cpus, loadavg } from 'node:os';

const rounded = (value) => Number(value.toFixed(2));

function quantile(samples, share) {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (sorted.length - 1) * share;
  return sorted[Math.floor(at)] * (1 - (at % 1)) + sorted[Math.ceil(at)] * (at % 1);
}

/** Each aim's limit, and the pairs of medians whose worst ratio it bounds: what, on what, against what. */
const aims = {
  damage1000Vs20: [2, ['Damage', '1,000 combatants', '20 combatants']],
  turn1000Vs20: [2, ['Next turn', '1,000 combatants', '20 combatants']],
  effectsVsPlain: [1.2, ['Damage', 'ten effects a row', '20 combatants']],
  multiattackVsDamage: [2, ['Multiattack', '20 combatants', '20 combatants', 'Damage']],
  phonesVsNone: [1.1, ['Damage, party of eight', 'eight phones', 'no phones']],
  launchVsBare: [1.3, ['Launch', '20 combatants', 'bare window']],
  printVsParty: [
    4,
    ['Opening Print', 'small', 'small', 'Opening Party'],
    ['Opening Print', 'large', 'large', 'Opening Party'],
  ],
  search3000Vs300: [1.5, ['Search key', '3,000 monsters', '322 monsters']],
  searchEveryBookVs300: [1.5, ['Search key', 'every book', '322 monsters']],
  longCampaignVsNew: [
    1.2,
    ['Damage', 'long campaign', '20 combatants'],
    ['Launch', 'long campaign', '20 combatants'],
  ],
};

/** Each aim's least figure, and the measure whose median must reach it. */
const rates = { forecastFightsPerSecond: [6600, 'Forecast', '4 Veterans, 8 Orcs'] };

/** Ratios are given only where both of their sides were measured. */
export function summarise(series) {
  const measures = series.map(({ samples, ...measure }) => ({
    ...measure,
    median: rounded(quantile(samples, 0.5)),
    p95: rounded(quantile(samples, 0.95)),
    samples: samples.length,
  }));
  const median = (what, size) => measures.find((m) => m.what === what && m.size === size)?.median;
  const ratios = Object.entries(aims)
    .map(([name, [, ...pairs]]) => {
      const each = pairs.map(
        ([what, large, small, other = what]) => median(what, large) / median(other, small),
      );
      // To three places, so that rounding does not turn a narrow miss into a pass.
      return [name, Number(Math.max(...each).toFixed(3))];
    })
    .filter(([, ratio]) => !Number.isNaN(ratio));
  const reached = Object.entries(rates)
    .map(([name, [, what, size]]) => [name, Math.floor(median(what, size))])
    .filter(([, rate]) => !Number.isNaN(rate));
  const machine = {
    processor: cpus()[0].model,
    cores: navigator.hardwareConcurrency,
    platform: process.platform,
    electron: process.versions.electron,
    load: rounded(loadavg()[1]),
  };
  return { ...Object.fromEntries([...ratios, ...reached]), machine, measures };
}

function table(rows) {
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  const line = (row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`;
  const [head, ...body] = rows;
  return [head, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('\n');
}

const figure = (value, unit) =>
  `${value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 })} ${unit}`;

export function asMarkdown({ machine, measures, ...ratios }) {
  const { processor, cores, platform, electron, load } = machine;
  const verdicts = Object.entries(ratios).map(([name, ratio]) => {
    const [limit] = aims[name] ?? rates[name];
    const [sign, met] = name in rates ? ['≥', ratio >= limit] : ['≤', ratio <= limit];
    return [`\`${name}\``, String(ratio), `${sign} ${limit}`, met ? 'met' : 'missed'];
  });
  const figures = [...Map.groupBy(measures, ({ what }) => what).values()].flatMap((alike) =>
    alike.map(({ what, size, unit, median, p95, samples }, index) => [
      index ? '' : what,
      size,
      figure(median, unit),
      samples > 1 ? figure(p95, unit) : '',
      String(samples),
    ]),
  );
  return [
    `Electron ${electron} on ${platform}, ${cores} cores of ${processor}, load average ${load}.`,
    ...(verdicts.length ? [table([['Aim', 'Measured', 'Limit', 'Result'], ...verdicts])] : []),
    table([['What', 'On', 'Median', 'p95', 'Samples'], ...figures]),
  ].join('\n\n');
}
