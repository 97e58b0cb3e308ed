import type { SeenMoment } from '@shared/ipc/player';
import { injuriesOf, type HeldInjury } from '@shared/rules/injuries/injuries-of';
import { publicNameOf } from '@shared/rules/names';
import { couldStillReact } from '@shared/rules/combat/reactions';
import { runningFightOf } from '@shared/rules/roster';
import { isHealthOpen } from '@shared/rules/secrecy';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import { removedByDm } from '@shared/vocabulary';
import { facesAmong } from './faces';
import { inSightOf } from './view';

export const momentMs = 10_000;
const mostAtOnce = 3;

interface Moment {
  kind: SeenMoment['kind'];
  creatureId: string;
  /** As it was when this happened to it. */
  injury: HeldInjury;
  /** Set when it is first shown. */
  until?: number;
}

function isHealed({ history }: Campaign, id: string): boolean {
  const healed = history[id]?.healed;
  return !!healed && healed.how !== removedByDm;
}

/** What a change did to one character's injuries. An undo does none of these. */
function newsOf(before: Campaign, after: Campaign, was: Creature, is: Creature) {
  const earlier = injuriesOf(was, after.rules);
  const news = earlier
    .filter(({ id }) => isHealed(after, id))
    .map((injury): Pick<Moment, 'kind' | 'injury'> => ({ kind: 'healed', injury }));
  for (const injury of injuriesOf(is, after.rules)) {
    const old = earlier.find(({ id }) => id === injury.id);
    const [from, to] = [old?.course, injury.course];
    if (!old && before.history[injury.id]?.creatureId !== is.id)
      news.push({ kind: 'wound', injury });
    else if (old && injury.worse && !old.worse) news.push({ kind: 'worse', injury });
    else if (from && to && to.severity < from.severity && to.duration > from.duration)
      news.push({ kind: 'eased', injury });
  }
  return news;
}

/** The injury as it now stands, unless the moment has been taken back. */
function injuryNow(campaign: Campaign, creature: Creature, { kind, injury }: Moment) {
  if (kind === 'healed') return isHealed(campaign, injury.id) ? injury : undefined;
  const held = injuriesOf(creature, campaign.rules).find(({ id }) => id === injury.id);
  if (kind === 'worse' && !held?.worse) return undefined;
  if (kind === 'eased' && held?.course?.duration !== injury.course?.duration) return undefined;
  return held;
}

/** Out of a fight no turn would ever end the wait for a reaction, so there is none. */
const waits = (campaign: Campaign, creature: Creature, { kind, injury }: Moment): boolean =>
  creature.injuries.some(({ id, place }) => id === injury.id && !place) ||
  (kind === 'wound' && !!runningFightOf(campaign) && couldStillReact(campaign, creature.id));

/** The wounds and healings that the table is being shown, or has yet to be. */
export class Moments {
  private queue: Moment[] = [];

  /** Takes in one change, given the creatures that it touched. */
  note(before: Campaign, after: Campaign, creatureIds: Iterable<string>): void {
    for (const creatureId of creatureIds) {
      const [was, is] = [before.creatures[creatureId], after.creatures[creatureId]];
      if (!was || !is || !isHealthOpen(is)) continue;
      for (const news of newsOf(before, after, was, is)) {
        const others = this.queue.filter(({ injury }) => injury.id !== news.injury.id);
        this.queue = [...others, { ...news, creatureId }];
      }
    }
  }

  /** Those to show at this time, in milliseconds. */
  shown(campaign: Campaign, now: number): SeenMoment[] {
    if (this.queue.length === 0) return [];
    const inSight = inSightOf(campaign);
    const standing = this.queue.flatMap((moment) => {
      const creature = inSight.find(({ id }) => id === moment.creatureId);
      if (!creature || creature.dead || !isHealthOpen(creature)) return [];
      const injury = injuryNow(campaign, creature, moment);
      return injury && (moment.until ?? Infinity) > now ? { moment, creature, injury } : [];
    });
    this.queue = standing.map(({ moment }) => moment);

    const room = mostAtOnce - this.queue.filter(({ until }) => until).length;
    const ready = standing.filter(
      ({ moment, creature }) => !moment.until && !waits(campaign, creature, moment),
    );
    for (const { moment } of ready.slice(0, room)) moment.until = now + momentMs;
    const showing = standing.filter(({ moment }) => moment.until);

    const faceOf = facesAmong(campaign, inSight);
    return showing.map(({ moment: { kind }, creature, injury }) => ({
      kind,
      who: publicNameOf(creature),
      face: faceOf(creature),
      name: injury.name,
      part: injury.part,
      side: injury.side ?? null,
      course: kind === 'healed' ? null : injury.course,
      effects: injury.effects,
      mends: kind === 'healed' ? '' : injury.mends,
    }));
  }

  /** When the first of those shown runs out. Infinite if none is. */
  get nextEnd(): number {
    return Math.min(...this.queue.map(({ until }) => until ?? Infinity));
  }
}
