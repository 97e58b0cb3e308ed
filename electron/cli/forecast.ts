import { parseArgs } from 'node:util';
import { fates } from '@shared/ipc/forecast';
import type { EncounterForecast } from '@shared/ipc/forecast';
import { Refusal } from '@shared/refusal';
import { fateNames, marginText, noMap, tacticsOf, undecidedText } from '@shared/tables/tactics';
import { percent } from '@shared/words';
import { planEncounter } from '../forecast/plans';
import { forecast } from '../forecast/threads';
import { campaignNamed } from './campaign-named';
import { pick } from './pick';

const options = {
  campaign: { type: 'string' },
  encounter: { type: 'string' },
  runs: { type: 'string' },
  seed: { type: 'string' },
  json: { type: 'boolean' },
} as const;

const fire = 'focused';
const mostRuns = 10_000_000;

function runsIn(text: string): number {
  const runs = /^\d+$/.test(text) ? Number(text) : 0;
  if (runs >= 1 && runs <= mostRuns) return runs;
  throw new Refusal(`--runs takes a whole number from 1 to ${mostRuns}.`);
}

function inWords(result: EncounterForecast): string {
  const { partyWins, rounds, undecided, characters, runs, margin, assumptions } = result;
  const width = Math.max(...characters.map(({ name }) => name.length));
  const row = (name: string, cells: string[]) =>
    name.padEnd(width) + cells.map((cell) => cell.padStart(13)).join('');
  return [
    `The party wins ${percent(partyWins, 1)} of ${runs.toLocaleString('en')} fights. One lasts ${rounds.toFixed(1)} rounds on average.`,
    ...(undecided ? [undecidedText(undecided)] : []),
    '',
    row('', Object.values(fateNames)),
    ...characters.map((each) =>
      row(
        each.name,
        fates.map((fate) => percent(each[fate], 1)),
      ),
    ),
    '',
    marginText(margin),
    ...assumptions,
    noMap,
    ...tacticsOf(fire),
  ].join('\n');
}

export async function run(args: string[]): Promise<void> {
  const { campaign: name, encounter, seed, json, ...given } = parseArgs({ args, options }).values;
  if (name === undefined || encounter === undefined)
    throw new Refusal('Name both: woundkeeper forecast --campaign NAME --encounter NAME');
  const runs = given.runs === undefined ? undefined : runsIn(given.runs);
  const campaign = await campaignNamed(name);
  const names = Object.values(campaign.encounters).map((e): [string, string] => [e.id, e.name]);
  const { id: encounterId } = pick('encounter', encounter, names);
  const result = await forecast(await planEncounter(campaign, { encounterId, fire, runs, seed }));
  if (result) console.log(json ? JSON.stringify(result, null, 2) : inWords(result));
}
