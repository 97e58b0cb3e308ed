// One encounter, and the week after it.
import { daysPerWeek } from '@shared/clock';
import { fates } from '@shared/ipc/forecast';
import type { EncounterForecast, Fate, Fire } from '@shared/ipc/forecast';
import type { Creature } from '@shared/schema/creature';
import type { Dice } from '../engine/core/dice';
import type { Counts } from './counts';
import type { LineUp } from './line-up';
import { castHealing, isForGood, tendTheFallen, woundsOf } from './play/aftermath';
import { Fight } from './play/fight';
import { Game } from './play/game';
import type { MoveBook } from './tactics/moves';

export interface EncounterJob {
  kind: 'encounter';
  lineUps: [LineUp];
  fire: Fire;
}

export function playEncounter(job: EncounterJob, book: MoveBook, dice: Dice, counts: Counts): void {
  const [{ campaign, characters }] = job.lineUps;
  const game = new Game(campaign, dice);
  const fight = new Fight(game, book, job.fire);
  counts.add(fight.play());
  counts.add('rounds', fight.encounter.round);
  tendTheFallen(game);

  // The history was empty, so it holds the wounds of this fight alone.
  const { history } = game.campaign;
  const injured = new Set(Object.values(history).map(({ creatureId }) => creatureId));
  const now = (id: string) => game.campaign.creatures[id] as Creature;
  const carried = (id: string) =>
    injured.has(id) ? woundsOf(game, now(id)).filter((wound) => history[wound]) : [];
  // Most wounds are gone in a day.
  for (const count of [1, daysPerWeek - 1])
    if (characters.some(({ id }) => carried(id).length > 0)) {
      game.run({ type: 'passTime', span: 'downtime', count });
      castHealing(game, book);
    }

  for (const { id } of characters) {
    const wounds = carried(id);
    const met: Record<Fate, boolean> = {
      falls: fight.fallen.has(id),
      dies: !!now(id).dead,
      injured: injured.has(id),
      overAWeek: wounds.length > 0,
      forGood: wounds.some((wound) => isForGood(game, book, now(id), wound)),
    };
    for (const fate of fates) if (met[fate]) counts.add(`${id} ${fate}`);
  }
}

export const encounterFigures = ({ lineUps: [{ characters }] }: EncounterJob, counts: Counts) => ({
  partyWins: counts.mean('won'),
  undecided: counts.mean('undecided'),
  rounds: counts.mean('rounds'),
  characters: characters.map(({ id, name, assumed }): EncounterForecast['characters'][number] => {
    const chances = fates.map((fate) => [fate, counts.mean(`${id} ${fate}`)]);
    return { name, ...(Object.fromEntries(chances) as Record<Fate, number>), assumed };
  }),
});
