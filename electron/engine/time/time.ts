import {
  clockText,
  dayMinutes,
  daysPerWeek,
  longRestMinutes,
  minutesText,
  shortRestMinutes,
} from '@shared/clock';
import { Refusal } from '@shared/refusal';
import { isMakingDeathSaves, maxHpOf } from '@shared/rules/injuries/levels';
import { momentOf, runNeeded } from '@shared/rules/injuries/recovery';
import { waitForAll } from '@shared/rules/rests';
import { isCharacter, isRecurring, rosterOf } from '@shared/rules/roster';
import { hasSpentNothing } from '@shared/rules/unhurt';
import type { Campaign } from '@shared/schema/campaign';
import type { CommandOf } from '@shared/schema/command';
import type { Creature } from '@shared/schema/creature';
import type { Injury } from '@shared/schema/injury';
import type { QuestionOf } from '@shared/schema/question';
import { capital, plural } from '@shared/words';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';
import { reconcile } from '../core/reconcile';
import { courseOf, injuryName } from '../house-rules/effect-duration/injuries';
import { callRecoverySaves, warnIfHopeless } from '../house-rules/effect-duration/recovery-saves';
import { waitOut } from '../house-rules/tables/mending';
import { requireNoFight, requireStoppedClock } from './guards';
import { passMinutes } from './minutes';
import { finishLongRest, finishShortRest } from './rests';

type Passage = QuestionOf<'time'>;

/** A rest would do nothing for it, unless for an injury with a Duration. */
const isRested = ({ rules }: Draft, creature: Creature): boolean =>
  creature.tempHp + creature.exhaustion === 0 &&
  creature.tableInjuries.length + creature.conditions.length === 0 &&
  creature.hp === maxHpOf(creature, rules) &&
  hasSpentNothing(creature);

/** Monsters wait in a prepared encounter and are frozen in a paused one. */
function atLarge({ creatures, encounters }: Campaign): Creature[] {
  const ended = Object.values(encounters).filter(({ status }) => status === 'ended');
  const leftOver = new Set(ended.flatMap(({ order }) => order));
  return Object.values(creatures).filter((each) => isRecurring(each) || leftOver.has(each.id));
}

/** Those of them whom time can change, ready for editing. */
const livingThrough = (draft: Draft, creatures: Creature[]): Creature[] =>
  creatures
    .filter(
      (each) =>
        !each.dead && (isRecurring(each) || each.injuries.length > 0 || !isRested(draft, each)),
    )
    .map(({ id }) => draft.creature(id));

function titleOf({ span, count }: CommandOf<'passTime'>): string {
  if (span === 'minutes') return minutesText(count);
  if (span === 'shortRest') return count > 1 ? `${count} short rests` : 'a short rest';
  if (span === 'longRest') return count > 1 ? `${count} long rests` : 'a long rest';
  const weeks = span === 'downtime' && count % daysPerWeek === 0;
  return `${weeks ? plural(count / daysPerWeek, 'week') : plural(count, 'day')} of ${span}`;
}

/** Sums up the saves that were not logged one by one, and says what will not heal. */
function finish(draft: Draft, living: Creature[], { care }: Passage): void {
  for (const creature of draft.rules.effectAndDuration ? living : [])
    for (const injury of creature.injuries) {
      const failed = draft.campaign.report?.failedSaves[injury.id];
      const needed = runNeeded(injury.duration);
      const weekly = momentOf(injury.duration) === 'week' && injury.run > 0;
      const notes = [
        failed && `${plural(failed, 'save')} failed`,
        weekly && `${injury.run} of ${needed} successes in a row`,
      ].filter(Boolean);
      const words = `’s ${injuryName(draft, injury)} stands at ${courseOf(injury)}`;
      if (notes.length) draft.tell(creature, 'plain', `${words} (${notes.join(', ')})`);
      warnIfHopeless(draft, creature, injury, care);
    }
  const { report } = draft.campaign;
  draft.campaign.report = report && { ...report, underWay: undefined };
  const text = `It is now ${clockText(draft.campaign.clock)}`;
  draft.log({ tone: 'plain', text, told: text });
}

function waitToRest(draft: Draft, living: Creature[], resting: Creature[]): void {
  const wait = waitForAll(resting, draft.campaign.clock);
  if (!wait) return;
  const text = `The party waits ${minutesText(wait)} before it can rest`;
  draft.log({ tone: 'plain', text, told: text });
  passMinutes(draft, living, wait);
}

/** Jumps the days on which nothing can happen, short of the last and of anyone's weekly saves. */
function skipQuietDays(
  draft: Draft,
  left: number,
  living: Creature[],
  resting: Creature[],
): number {
  const savesWeekly = ({ duration }: Injury) => momentOf(duration) === 'week';
  if (!living.every((each) => each.injuries.every(savesWeekly) && isRested(draft, each))) return 0;
  const days = resting.reduce(
    (least, { downtimeDays }) => Math.min(least, daysPerWeek - 1 - downtimeDays),
    left - 1,
  );
  draft.campaign.clock += days * dayMinutes;
  for (const creature of resting) creature.downtimeDays += days;
  return days;
}

/** Passes one rest or day, and returns what remains. */
function passUnit(draft: Draft, passage: Passage, living: Creature[]): Passage {
  const resting = living.filter((each) => !isRecurring(each) || passage.resting.includes(each.id));
  // Once the table rolls at all, an NPC's rolls go by the campaign's settings.
  const asked = (creature: Creature) => passage.playersRoll && (isCharacter(creature) || undefined);
  const { care } = passage;
  if (passage.dayOwed) {
    for (const creature of resting) {
      waitOut(draft, creature, 'downtimeDay');
      creature.downtimeDays = (creature.downtimeDays + 1) % daysPerWeek;
      if (creature.downtimeDays === 0)
        callRecoverySaves(draft, creature, 'week', { asked: asked(creature), care });
    }
    return { ...passage, dayOwed: false };
  }
  if (passage.span === 'minutes') {
    passMinutes(draft, living, passage.left, care);
    return { ...passage, left: 0 };
  }
  if (passage.span === 'shortRest') {
    passMinutes(draft, living, shortRestMinutes, care);
    for (const creature of resting) finishShortRest(draft, creature);
    for (const creature of living)
      for (const { creatureId, die } of passage.hitDice)
        if (creatureId === creature.id)
          draft.raise({ kind: 'hitDie', creatureId, die, asked: asked(creature) });
    return { ...passage, left: passage.left - 1, hitDice: [] };
  }
  const skipped =
    passage.span === 'downtime' ? skipQuietDays(draft, passage.left, living, resting) : 0;
  if (passage.span === 'longRest') waitToRest(draft, living, resting);
  const minutes = passage.span === 'longRest' ? longRestMinutes : dayMinutes;
  // Whoever starts a whole day at 0 HP has come round long before its rest.
  const wereDown = passage.span === 'longRest' ? resting.filter(({ hp }) => hp === 0) : [];
  passMinutes(draft, living, minutes, care);
  for (const creature of resting) {
    if (!wereDown.includes(creature)) finishLongRest(draft, creature);
    else draft.tell(creature, 'plain', 'began the long rest at 0 HP, so it restores nothing');
    callRecoverySaves(draft, creature, 'longRest', { asked: asked(creature), care });
  }
  return { ...passage, left: passage.left - skipped - 1, dayOwed: passage.span === 'downtime' };
}

function callRollsOfTheFallen(draft: Draft, { excused }: Passage, living: Creature[]): void {
  const rolling = living.filter(({ id }) => !excused?.includes(id));
  for (const { id } of rolling.filter(isMakingDeathSaves))
    draft.raise({ kind: 'deathSave', creatureId: id });
  for (const { id, stable } of rolling)
    if (stable?.wakesAt === null) draft.raise({ kind: 'wakeDie', creatureId: id });
}

/** Passes rests and days until one makes something due, then queues the remainder behind that. */
export function advanceTime(draft: Draft, passage: Passage): void {
  let living = atLarge(draft.campaign);
  while (draft.raised.length === 0) {
    // Time only ever shortens the list.
    living = livingThrough(draft, living);
    if (passage.left === 0 && !passage.dayOwed) return finish(draft, living, passage);
    callRollsOfTheFallen(draft, passage, living);
    if (draft.raised.length === 0) passage = passUnit(draft, passage, living);
    reconcile(draft);
  }
  draft.raise(passage);
}

export const timeCommands = {
  passTime(draft, command) {
    requireNoFight(draft, 'Time cannot pass');
    requireStoppedClock(draft);
    const { span, count, early, playersRoll = false, hitDice = [] } = command;
    const resting = command.resting ?? rosterOf(draft.campaign).map(({ id }) => id);
    if (!Number.isSafeInteger(draft.campaign.clock + (count + 1) * dayMinutes))
      throw new Refusal('The clock cannot go that far. Set it back first.');
    if (early && span === 'longRest') for (const id of resting) delete draft.creature(id).restedAt;
    const title = titleOf(command);
    Object.assign(draft.campaign, { notices: [], announcements: [], results: [] });
    draft.campaign.report = { title: capital(title), lines: {}, failedSaves: {}, underWay: true };
    draft.log({ tone: 'heading', text: capital(title), told: capital(title) });

    draft.raise({
      kind: 'time',
      span,
      left: count,
      resting,
      playersRoll,
      care: command.care,
      hitDice,
      dayOwed: false,
    });
    return title;
  },
} satisfies Partial<Commands>;
