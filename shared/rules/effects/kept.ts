// One hit asks what bears on a creature dozens of times, so the answer is kept while it holds.
import { remembered } from '../../remembered';
import type { Creature } from '../../schema/creature';
import type { Rules } from '../../schema/rules';
import type { StatBlock } from '../../schema/stat-block';
import { seeBearer, Watch } from './bearer';
import type { Bearer } from './bearer';

/** Hit points change with every hit and seldom matter, so they count only once asked for. */
type Work<Answer> = (bearer: Bearer, rules: Rules, hitPoints: () => number) => Answer;

/** The engine edits its working copy in place, so being the same object does not make it unchanged. */
class Kept<Answer> {
  private readonly watch = new Watch();
  private answer: Answer | undefined;
  private askedHp: number | null = null;

  answerFor(creature: Creature, rules: Rules, work: Work<Answer>): Answer {
    const { watch, askedHp, answer } = this;
    watch.see(rules);
    const bearer = seeBearer(watch, creature);
    const stale = watch.end() || (askedHp !== null && askedHp !== creature.hp);
    return stale || answer === undefined ? this.renew(bearer, rules, creature.hp, work) : answer;
  }

  private renew(bearer: Bearer, rules: Rules, hp: number, work: Work<Answer>): Answer {
    this.answer = undefined;
    this.askedHp = null;
    return (this.answer = work(bearer, rules, () => (this.askedHp = hp)));
  }
}

const isBurdened = ({ conditions, injuries, tableInjuries, toggles, spent }: Creature) =>
  toggles !== undefined ||
  conditions.length + injuries.length + tableInjuries.length + spent.features.length > 0;

/**
 * Keeps the last answer for each creature, and one for all copies that bear nothing of their own.
 * Which is looked at only decides how often the work is saved: each checks for itself.
 */
export function keptWhileUnchanged<Answer>(work: Work<Answer>) {
  const keptByStats = remembered((_stats: StatBlock) => ({
    up: new Kept<Answer>(),
    down: new Kept<Answer>(),
    byId: new Map<string, Kept<Answer>>(),
  }));
  return (creature: Creature, rules: Rules): Answer => {
    const { up, down, byId } = keptByStats(creature.stats);
    let kept = isBurdened(creature) ? byId.get(creature.id) : creature.hp > 0 ? up : down;
    if (!kept) byId.set(creature.id, (kept = new Kept()));
    return kept.answerFor(creature, rules, work);
  };
}
