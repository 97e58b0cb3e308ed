import { parseArgs } from 'node:util';
import { Refusal } from '@shared/refusal';
import { hitDiceCount, injuryDie } from '@shared/rules/statistics';
import type { StatBlock } from '@shared/schema/stat-block';
import { readForeign, readTextFile } from '../transfer/formats/read-foreign';

function describe(stats: StatBlock) {
  const { name, maxHp, ac, abilities, assumed, ...rest } = stats;
  const dice = { hitDieSize: injuryDie(stats), hitDiceCount: hitDiceCount(stats) };
  return { name, maxHp, ac, ...dice, ...abilities, assumed, ...rest };
}

export async function run(args: string[]): Promise<void> {
  const [path, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!path || extra.length) throw new Refusal('Name one file: woundkeeper read FILE');
  const found = await readForeign(readTextFile(path));
  for (const { name, reason } of found.skipped) console.error(`Skipped ${name}: ${reason}`);

  // An encounter may hold many copies of a creature, and the file may list it again.
  const own = found.creatures.map(({ stats }) => stats);
  const fighting = found.encounters.flatMap(({ combatants }) =>
    combatants.map(({ stats }) => stats),
  );
  const others = new Map(fighting.map((stats) => [JSON.stringify(stats), stats]));
  if (others.size) for (const stats of own) others.delete(JSON.stringify(stats));
  const creatures = [...own, ...others.values()];
  if (!creatures.length) throw new Refusal('No creature in the file could be read.');
  console.log(JSON.stringify(creatures.map(describe), null, 2));
}
