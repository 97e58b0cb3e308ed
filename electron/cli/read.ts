import { parseArgs } from 'node:util';
import { withActivities } from '@shared/prose/activities/read-activities';
import { Refusal } from '@shared/refusal';
import { isRecurring } from '@shared/rules/roster';
import { hitDiceCount, injuryDie } from '@shared/rules/statistics';
import type { StatBlock } from '@shared/schema/stat-block';
import { readTextFile } from '../transfer/formats/common/file';
import type { Found } from '../transfer/formats/common/found';
import type { Importable } from '../transfer/import/importable';
import { recognise } from '../transfer/import/read';
import { nothingRead, printRemarks } from './file-remarks';

function describe(stats: StatBlock) {
  const { name, maxHp, ac, abilities, assumed, ...rest } = stats;
  const dice = { hitDieSize: injuryDie(stats), hitDiceCount: hitDiceCount(stats) };
  const features = stats.features.map((feature) => withActivities(stats, feature));
  return { name, maxHp, ac, ...dice, ...abilities, assumed, ...rest, features };
}

/** The stat blocks that the file lists, and those of the creatures in its fights. */
function statBlocksIn(read: Found | Importable) {
  const statsOf = ({ stats }: { stats: StatBlock }) => stats;
  if ('creatures' in read) {
    const fighting = read.encounters.flatMap(({ combatants }) => combatants.map(statsOf));
    return { own: read.creatures.map(statsOf), fighting };
  }
  const creatures = Object.values(read.whole?.campaign.creatures ?? read.excerpt.creatures);
  const own = [...creatures.filter(isRecurring).map(statsOf), ...read.library];
  return { own, fighting: creatures.filter(({ lair }) => !lair).map(statsOf) };
}

export async function run(args: string[]): Promise<void> {
  const [path, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!path || extra.length) throw new Refusal('Name one file: woundkeeper read FILE');
  const read = await recognise(await readTextFile(path));
  printRemarks(read);

  if ('rules' in read && read.rules) return console.log(JSON.stringify(read.rules, null, 2));

  // An encounter may hold many copies of a creature, and the file may list it again.
  const { own, fighting } = statBlocksIn(read);
  const others = new Map(fighting.map((stats) => [JSON.stringify(stats), stats]));
  if (others.size) for (const stats of own) others.delete(JSON.stringify(stats));
  const creatures = [...own, ...others.values()];
  if (!creatures.length && 'creatures' in read) throw nothingRead();
  console.log(JSON.stringify(creatures.map(describe), null, 2));
}
