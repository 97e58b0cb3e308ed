// What the party does between fights, and what becomes of its wounds.
import { injuriesOf } from '@shared/rules/injuries/injuries-of';
import { isMakingDeathSaves } from '@shared/rules/injuries/levels';
import { expectedDays, neverHeals } from '@shared/rules/injuries/prognosis';
import type { Case } from '@shared/rules/injuries/prognosis';
import { isFoe, isRecurring } from '@shared/rules/roster';
import { skillBonus } from '@shared/rules/statistics';
import type { Creature } from '@shared/schema/creature';
import { alternateDeathOn } from '@shared/tables/default-rules';
import type { Game } from './game';

/** The characters, and the NPCs on their side. For looking at only. */
export const companyOf = ({ campaign }: Game): Creature[] =>
  Object.values(campaign.creatures).filter(isRecurring);

/** The foes let go, and are of no more interest: time passes faster without them. */
function leaveTheField(game: Game): void {
  const company = companyOf(game).filter((creature) => !isFoe(creature));
  const ids = company.map(({ id }) => id);
  for (const { id: creatureId, conditions } of company)
    for (const { id: conditionId, sourceId } of conditions)
      if (sourceId && !ids.includes(sourceId))
        game.run({ type: 'removeCondition', creatureId, conditionId });
  Object.assign(game.campaign, {
    creatures: Object.fromEntries(ids.map((id) => [id, game.campaign.creatures[id]])),
    encounters: {},
    openEncounterId: null,
    notices: [],
  });
}

function bestMedic(game: Game): string | undefined {
  const skill = ({ stats }: Creature) => skillBonus(stats, 'medicine');
  const standing = companyOf(game).filter(({ hp }) => hp > 0);
  return standing.sort((a, b) => skill(b) - skill(a))[0]?.id;
}

const treatable = ({ rules }: Game, { chartInjuries, dead }: Creature) =>
  rules.chart && !dead ? chartInjuries : [];

/** Plays out the death saves. Then the best medic who stands does what Medicine can. */
export function tendTheFallen(game: Game): void {
  leaveTheField(game);
  if (companyOf(game).some(isMakingDeathSaves))
    game.run({ type: 'passTime', span: 'minutes', count: 1 });
  const healerId = bestMedic(game);
  if (!healerId) return;
  for (const creature of companyOf(game)) {
    const creatureId = creature.id;
    for (const { id: injuryId, complicated } of treatable(game, creature))
      if (!complicated) game.run({ type: 'treatInField', creatureId, injuryId, healerId });
    if (creature.dead?.resuscitation === 'open' && alternateDeathOn(game.rules))
      game.run({ type: 'resuscitate', creatureId, healerId });
  }
}

export function visitTown(game: Game): void {
  for (const creature of companyOf(game))
    for (const { id: injuryId } of treatable(game, creature))
      game.run({ type: 'treatInTown', creatureId: creature.id, injuryId });
}

/** The ids of the wounds that it carries. The dead carry none. */
export const woundsOf = ({ rules }: Game, creature: Creature): string[] =>
  creature.dead ? [] : injuriesOf(creature, rules).map(({ id }) => id);

function outlasts(game: Game, creature: Creature, id: string, test: (wound: Case) => boolean) {
  const injury = creature.injuries.find((each) => each.id === id);
  if (injury) return test({ campaign: game.campaign, creature, injury });
  return injuriesOf(creature, game.rules).some((held) => held.id === id && held.permanent);
}

/** No amount of rest or treatment will end it. */
export const isForGood = (game: Game, creature: Creature, woundId: string): boolean =>
  outlasts(game, creature, woundId, neverHeals);

const daysPerYear = 365;

/** It is for good, or should take over a year of downtime. */
export const maims = (game: Game, creature: Creature, woundId: string): boolean =>
  outlasts(game, creature, woundId, (wound) => expectedDays(wound) > daysPerYear);
