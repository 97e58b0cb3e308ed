import { Counts } from '../../electron/forecast/counts';
import { planCampaign, planEncounter } from '../../electron/forecast/plans';
import { playerOf } from '../../electron/forecast/runs';
import { bestiary } from '../../electron/library/bestiary';
import { Game } from '../engine/game';

/** Plays a plan's runs here, as a worker would. */
export function played({ job, read }, order = Array.from({ length: job.runs }, (_, run) => run)) {
  const [play, counts] = [playerOf(structuredClone(job)), new Counts()];
  for (const run of order) play(run, counts);
  return read(counts);
}

const asked = ({ campaign }) => ({ encounterId: campaign.openEncounterId, fire: 'focused' });

export const planOf = (game, runs, more = {}) =>
  planEncounter(game.campaign, { ...asked(game), runs, ...more });

export const forecastOf = async (game, runs, more = {}) => played(await planOf(game, runs, more));

export async function outlooksOf(game, runs, schedule, changes = {}) {
  const whole = { sessions: 1, fightsEach: 1, restDays: 0, town: false, ...schedule };
  const plan = await planCampaign(game.campaign, {
    ...asked(game),
    runs,
    schedule: whole,
    changes,
  });
  return played(plan).outlooks;
}

export function addMonsters(game, id, count = 1, options = {}) {
  game.run({ type: 'addCreatures', stats: bestiary.get(`srd.${id}`), count, ...options });
  return game;
}

/** The fight that the forecast's speed is measured on. */
export function veteransAndOrcs() {
  const game = new Game();
  for (const letter of 'ABCD') {
    const stats = { ...bestiary.get('srd.veteran'), name: `Veteran ${letter}`, kind: 'character' };
    game.run({ type: 'addCreatures', stats, join: true });
  }
  return addMonsters(game, 'orc', 8);
}
