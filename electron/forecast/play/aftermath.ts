// What the party does between fights, and what becomes of its wounds.
import { injuriesOf } from '@shared/rules/injuries/injuries-of';
import { isMakingDeathSaves } from '@shared/rules/injuries/levels';
import { expectedDays, neverHeals } from '@shared/rules/injuries/prognosis';
import type { Case } from '@shared/rules/injuries/prognosis';
import { stageOf, tableInjuriesOf } from '@shared/rules/injuries/tables';
import { isFoe, isRecurring } from '@shared/rules/roster';
import { skillBonus } from '@shared/rules/statistics';
import type { Creature } from '@shared/schema/creature';
import type { Cures } from '@shared/schema/injury-table';
import { alternateDeathOn } from '@shared/tables/default-rules';
import type { MoveBook } from '../tactics/moves';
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
  game.keepOnly(ids);
}

function bestMedic(game: Game): string | undefined {
  const skill = ({ stats }: Creature) => skillBonus(stats, 'medicine');
  const standing = companyOf(game).filter(({ hp }) => hp > 0);
  return standing.sort((a, b) => skill(b) - skill(a))[0]?.id;
}

/** Its injuries from tables that have such a cure. */
const curable = ({ rules }: Game, creature: Creature, has: (cures: Cures) => unknown) =>
  creature.dead ? [] : tableInjuriesOf(creature, rules).filter((each) => has(stageOf(each).cures));

/** Plays out the death saves. Then the best medic who stands does what Medicine can. */
export function tendTheFallen(game: Game): void {
  leaveTheField(game);
  if (companyOf(game).some(isMakingDeathSaves))
    game.run({ type: 'passTime', span: 'minutes', count: 1 });
  const healerId = bestMedic(game);
  if (!healerId) return;
  for (const creature of companyOf(game)) {
    const creatureId = creature.id;
    for (const { id: injuryId } of curable(game, creature, ({ medicine }) => medicine))
      game.run({ type: 'treatInField', creatureId, injuryId, healerId });
    if (creature.dead?.resuscitation === 'open' && alternateDeathOn(game.rules))
      game.run({ type: 'resuscitate', creatureId, healerId });
  }
}

export function visitTown(game: Game): void {
  for (const creature of companyOf(game))
    for (const { id: injuryId } of curable(game, creature, ({ town }) => town))
      game.run({ type: 'treatInTown', creatureId: creature.id, injuryId });
}

/** After a rest there are slots to spare, so the company's best healing spell cures what it can. */
export function castHealing(game: Game, book: MoveBook): void {
  const living = companyOf(game).filter(({ dead }) => !dead);
  const slots = living.flatMap(({ stats }) =>
    book.of(stats).healing.flatMap(({ spell }) => spell?.slot ?? []),
  );
  const targetIds = living.filter((each) => woundsOf(game, each).length > 0).map(({ id }) => id);
  if (slots.length > 0 && targetIds.length > 0)
    game.run({ type: 'heal', targetIds, amount: 1, spellLevel: Math.max(...slots) });
}

/** The ids of the wounds that it carries. The dead carry none. */
export const woundsOf = ({ rules }: Game, creature: Creature): string[] =>
  creature.dead ? [] : injuriesOf(creature, rules).map(({ id }) => id);

/** Magic of this level or higher is rare. */
const rareLevel = 6;
const daysPerYear = 365;

/** In days of downtime. A table's wound that treatment or common magic can end takes none. */
function daysToEnd(cures: Cures, book: MoveBook): number {
  const { magic, medicine, town, wait, spellLevel = Infinity, spells = [] } = cures;
  const level = Math.min(spellLevel, ...spells.map((name) => book.levelOf(name) ?? Infinity));
  if (magic || medicine || town || level < rareLevel) return 0;
  return wait?.count ?? (cures.briefWait ? 0 : Infinity);
}

/** A test of a wound, by the rules that it was taken under. */
const judgedBy =
  (rolled: (wound: Case) => boolean, ofTable: (days: number) => boolean) =>
  (game: Game, book: MoveBook, creature: Creature, woundId: string): boolean => {
    const injury = creature.injuries.find(({ id }) => id === woundId);
    if (injury) return rolled({ campaign: game.campaign, creature, injury });
    const lasting = curable(game, creature, (cures) => ofTable(daysToEnd(cures, book)));
    return lasting.some(({ id }) => id === woundId);
  };

/** No rest, treatment or common magic will end it. */
export const isForGood = judgedBy(neverHeals, (days) => days === Infinity);

/** It is for good, or should take over a year of downtime. */
export const maims = judgedBy(
  (wound) => expectedDays(wound) > daysPerYear,
  (days) => days > daysPerYear,
);
