// Session after session of one encounter, under each set of rules.
import type { Fire, Outlook, Schedule } from '@shared/ipc/forecast';
import { isCharacter } from '@shared/rules/roster';
import { hitDiceOf } from '@shared/rules/uses';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import type { Dice } from '../engine/core/dice';
import type { Counts } from './counts';
import type { LineUp } from './line-up';
import {
  castHealing,
  companyOf,
  maims,
  tendTheFallen,
  visitTown,
  woundsOf,
} from './play/aftermath';
import { Fight } from './play/fight';
import { Game } from './play/game';
import type { MoveBook } from './tactics/moves';

export interface CampaignJob {
  kind: 'campaign';
  /** One for each set of rules. */
  lineUps: LineUp[];
  fire: Fire;
  schedule: Schedule;
}

/** The encounter as it was prepared, with these in their places. Any other character is new. */
function rematch(prepared: Campaign, { campaign }: Game, veterans: Creature[]): Campaign {
  const creatures = { ...prepared.creatures };
  for (const { id, ...veteran } of veterans)
    if (creatures[id]) creatures[id] = { ...veteran, id, seats: creatures[id].seats };
  return { ...prepared, creatures, clock: campaign.clock, serial: campaign.serial };
}

/** Nobody rests before the fallen have come round. */
function waitForTheFallen(game: Game): void {
  while (companyOf(game).some(({ stable }) => stable))
    game.run({ type: 'passTime', span: 'minutes', count: 60 });
}

function shortRest(game: Game): void {
  const hitDice = companyOf(game).flatMap((creature) =>
    hitDiceOf(creature).flatMap(({ die, left }) =>
      Array.from({ length: left }, () => ({ creatureId: creature.id, die })),
    ),
  );
  game.run({ type: 'passTime', span: 'shortRest', count: 1, hitDice });
}

function restBetweenSessions(game: Game, { restDays, town }: Schedule): void {
  if (town) visitTown(game);
  game.run({ type: 'passTime', span: restDays ? 'downtime' : 'longRest', count: restDays || 1 });
}

/** Between sessions the dead are replaced, and any curse or drain is lifted. */
const survivorsOf = (game: Game): Creature[] =>
  companyOf(game).flatMap((creature) => (creature.dead ? [] : { ...creature, conditions: [] }));

/** Plays the sessions under the set of rules at that place among the job's. */
export function playSessions(
  { lineUps, fire, schedule }: CampaignJob,
  place: number,
  book: MoveBook,
  dice: Dice,
  counts: Counts,
): void {
  const { campaign: prepared } = lineUps[place] as LineUp;
  const count = (name: string, amount?: number | boolean) => counts.add(`${place} ${name}`, amount);
  let game = new Game(prepared, dice);
  let [maimed, died] = [false, false];
  const judged = new Set<string>();
  for (let session = 0; session < schedule.sessions; session++) {
    for (let nth = 0; nth < schedule.fightsEach; nth++) {
      if (nth > 0 && !survivorsOf(game).some(isCharacter)) break;
      if (nth > 0) shortRest(game);
      game = new Game(rematch(prepared, game, nth ? companyOf(game) : survivorsOf(game)), dice);
      count('fights');
      count('won', new Fight(game, book, fire).play() === 'won');
      tendTheFallen(game);
      waitForTheFallen(game);
    }
    died ||= companyOf(game).some((creature) => creature.dead && isCharacter(creature));
    restBetweenSessions(game, schedule);
    castHealing(game, book);

    let carried = 0;
    for (const creature of companyOf(game).filter(isCharacter))
      for (const wound of woundsOf(game, creature)) {
        carried++;
        maimed ||= !judged.has(wound) && maims(game, book, creature, wound);
        judged.add(wound);
      }
    count(`wounds ${session}`, carried);
    count(`squares ${session}`, carried ** 2);
  }
  count('maimed', maimed);
  count('died', died);
}

export const campaignFigures = ({ lineUps, schedule }: CampaignJob, counts: Counts) => ({
  outlooks: lineUps.map((_, place): Outlook => ({
    someoneMaimed: counts.mean(`${place} maimed`),
    someoneDies: counts.mean(`${place} died`),
    wins: counts.of(`${place} won`) / counts.of(`${place} fights`),
    wounds: Array.from({ length: schedule.sessions }, (_, session) => {
      const mean = counts.mean(`${place} wounds ${session}`);
      const variance = counts.mean(`${place} squares ${session}`) - mean ** 2;
      return { mean, margin: counts.margin(variance) };
    }),
  })),
});
