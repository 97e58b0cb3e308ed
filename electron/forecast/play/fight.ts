import type { Fire } from '@shared/ipc/forecast';
import { isFoe, openEncounterOf } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { longestFight } from '@shared/tables/tactics';
import type { MoveBook } from '../tactics/moves';
import { attack, takeTurn } from '../tactics/turn';
import type { Game } from './game';

export type Verdict = 'won' | 'lost' | 'undecided';

/** The open encounter of a game, played until one side has nobody standing. */
export class Fight {
  /** The ids of those who have been at 0 HP. */
  readonly fallen = new Set<string>();
  readonly game: Game;
  readonly book: MoveBook;
  readonly fire: Fire;

  constructor(game: Game, book: MoveBook, fire: Fire) {
    this.game = game;
    this.book = book;
    this.fire = fire;
  }

  get encounter(): Encounter {
    return openEncounterOf(this.game.campaign) as Encounter;
  }

  /** For looking at only. */
  creature(id: string): Creature {
    return this.game.campaign.creatures[id] as Creature;
  }

  private combatants(fits: (creature: Creature) => boolean): Creature[] {
    const found: Creature[] = [];
    for (const id of this.encounter.order) {
      const creature = this.creature(id);
      if (!creature.lair && fits(creature)) found.push(creature);
    }
    return found;
  }

  /** Those who stand. */
  enemiesOf(creature: Creature): Creature[] {
    const foe = isFoe(creature);
    return this.combatants((other) => other.hp > 0 && isFoe(other) !== foe);
  }

  /** Those who live, itself included. */
  friendsOf(creature: Creature): Creature[] {
    const foe = isFoe(creature);
    return this.combatants((other) => !other.dead && isFoe(other) === foe);
  }

  /** Notes who is down. Null while both sides stand. */
  private verdict(): Verdict | null {
    let [friends, foes] = [false, false];
    for (const id of this.encounter.order) {
      const creature = this.creature(id);
      if (creature.lair) continue;
      if (isFoe(creature)) foes ||= creature.hp > 0;
      else if (creature.hp > 0) friends = true;
      else this.fallen.add(id);
    }
    if (!friends) return 'lost';
    return foes ? null : 'won';
  }

  /** With no map, a stench or a burning hide reaches whomever it is offered for. */
  private acceptOffers(): void {
    for (const { id: noticeId, offer } of this.game.campaign.notices)
      if (offer?.type === 'hit') this.game.run({ type: 'settleNotice', noticeId, accept: true });
  }

  private takeLegendaryActions(legends: string[], afterId: string): void {
    for (const id of legends) {
      const { stats, spent, seats } = this.creature(id);
      if (id === afterId || seats[this.encounter.id]?.surprised) continue;
      const left = stats.legendaryActions - spent.legendaryActions;
      attack(this, id, ({ time, feature }) => time === 'legendary' && (feature?.cost ?? 1) <= left);
    }
  }

  private playTurn(id: string): void {
    this.acceptOffers();
    if (!this.creature(id).lair) takeTurn(this, id);
    else this.combatants(isFoe).some((foe) => attack(this, foe.id, ({ time }) => time === 'lair'));
    this.acceptOffers();
  }

  play(): Verdict {
    const { game } = this;
    this.verdict();
    if (this.encounter.status !== 'running') game.run({ type: 'startFight' });
    const legends = this.combatants(({ stats }) => stats.legendaryActions > 0).map(({ id }) => id);
    for (;;) {
      const activeId = this.encounter.activeId ?? '';
      if (!this.verdict()) this.playTurn(activeId);
      if (legends.length > 0 && !this.verdict()) this.takeLegendaryActions(legends, activeId);
      const verdict = this.verdict();
      if (verdict) return verdict;
      if (this.encounter.round >= longestFight) return 'undecided';
      game.run({ type: 'nextTurn' });
    }
  }
}
