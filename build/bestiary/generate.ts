import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { StatBlock } from '@shared/schema/stat-block';
import { correct } from './corrections';
import { readRecords } from './records';
import { correctSpell } from './spell-corrections';

const idOf = (name: string) =>
  `srd.${name
    .toLowerCase()
    .replaceAll("'", '')
    .match(/[a-z]+/g)
    ?.join('-')}`;

export function generate(source: string, folder: string): void {
  const { monsters, glossary } = readRecords(source);
  const entries = correct(monsters).map((stats) => [idOf(stats.name), v.parse(StatBlock, stats)]);
  const spells = glossary.spells.map(correctSpell);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'glossary.json'), JSON.stringify({ ...glossary, spells }));
  writeFileSync(join(folder, 'bestiary.json'), JSON.stringify(Object.fromEntries(entries)));
}
