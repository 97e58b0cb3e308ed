import * as v from 'valibot';
import { Count, Id, Points } from './basics';
import { Creature, Seat } from './creature';
import { StatBlock } from './stat-block';

/** Held once, however many fights its monsters were in. */
export const PastStatBlock = v.object({ id: Id, stats: StatBlock });
export type PastStatBlock = v.InferOutput<typeof PastStatBlock>;

/** A monster that is out of play. It holds only what differs from an unhurt one in a new seat. */
const PastMonster = v.object({
  statsId: Id,
  /** When its hit points were rolled or edited. */
  maxHp: v.optional(Points),
  state: v.partial(v.omit(Creature, ['id', 'stats', 'seats', 'conditions', 'concentration'])),
  seat: v.partial(v.omit(Seat, ['reactionUsed', 'lastRound'])),
});
export type PastMonster = v.InferOutput<typeof PastMonster>;

/** Who was in a fight that has ended. */
export const PastFight = v.object({
  /** Its encounter's. */
  id: Id,
  /** Each character's level then, from which its difficulty follows. */
  partyLevels: v.array(Count),
  /** These two stay empty while it is the latest fight, whose creatures are still in their seats. */
  npcIds: v.array(Id),
  monsters: v.array(PastMonster),
});
export type PastFight = v.InferOutput<typeof PastFight>;
