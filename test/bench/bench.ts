import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chores } from './chores';
import { commandLine } from './command-line';
import { area, damage, multiattack, turn } from './fight';
import { forecast } from './forecast';
import { imports } from './imports';
import { launch } from './launch';
import { phones } from './phones';
import { asMarkdown, summarise } from './report';
import { search } from './search';
import { seeder } from './seed';

const parts = {
  launch,
  damage,
  multiattack,
  turn,
  search,
  area,
  phones,
  chores,
  imports,
  forecast,
  cli: commandLine,
};

/** `long` is no part of its own: it adds the long campaign to the parts that it is run with. */
const names = [...Object.keys(parts), 'long'];

export async function bench(args) {
  const flag = { type: 'boolean' } as const;
  const options = { json: flag, markdown: flag, only: { type: 'string' } } as const;
  const { json, only } = parseArgs({ args, options }).values;
  const chosen = only?.split(',') ?? names;
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no part named ${unknown}. Parts: ${names.join(', ')}.`);

  const scratch = mkdtempSync(join(tmpdir(), 'woundkeeper-bench-'));
  const series = [];
  const bench = {
    seed: seeder(scratch),
    emptyFolder: () => mkdtempSync(join(scratch, 'empty-')),
    long: chosen.includes('long') && { commands: 100_000 },
    record(what, size, sample, unit = 'ms') {
      const known = series.find((each) => each.what === what && each.size === size);
      if (known) known.samples.push(sample);
      else series.push({ what, size, unit, samples: [sample] });
    },
  };
  try {
    for (const name of chosen.filter((each) => each in parts)) {
      const start = Date.now();
      process.stderr.write(`Measuring ${name}… `);
      await parts[name](bench);
      console.error(`${Math.round((Date.now() - start) / 1000)} s`);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  }
  const summary = summarise(series);
  console.log(json ? JSON.stringify(summary, null, 2) : asMarkdown(summary));
}
