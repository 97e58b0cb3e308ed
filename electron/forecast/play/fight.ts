import type { Fire } from '@shared/ipc/forecast';
import { isIncapacitated } from '@shared/rules/effects/influences';
import { actingIn } from '@shared/rules/encounter/groups';
import { combatantsOf, isFoe, isWaiting, openEncounterOf } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { longestFight } from '@shared/tables/tactics';
import type { MoveBook } from '../tactics/moves';
import { attack, takeTurn } from '../tactics/turn';
import type { Game } from './game';

export type Verdict = 'won' | 'lost' | 'undecided';

const isLegendary = ({ stats }: Creature) => stats.legendaryActions > 0;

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
  private creature(id: string): Creature {
    return this.game.campaign.creatures[id] as Creature;
  }

  isAble(creature: Creature): boolean {
    return creature.hp > 0 && !isIncapacitated(creature, this.game.rules);
  }

  /** Of those who are on the field. */
  private combatants(fits: (creature: Creature) => boolean): Creature[] {
    const { encounter } = this;
    const found: Creature[] = [];
    for (const id of encounter.order) {
      const creature = this.creature(id);
      if (fits(creature) && !creature.lair && !isWaiting(creature, encounter)) found.push(creature);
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

  /** Whether a side with nobody standing has a wave to come. One that waits for the word comes now. */
  private isRelieved(foes: boolean): boolean {
    const { encounter } = this;
    const coming = combatantsOf(this.game.campaign, encounter).filter(
      (each) => each.hp > 0 && isFoe(each) === foes && isWaiting(each, encounter),
    );
    const called = coming.filter(({ seats }) => seats[encounter.id]?.arrives === 'word');
    if (called.length > 0)
      this.game.run({ type: 'setArrival', creatureIds: called.map(({ id }) => id), arrives: null });
    return coming.length > 0;
  }

  /** Notes who is down. Null while both sides stand. */
  private verdict(): Verdict | null {
    const { encounter } = this;
    let friends = false;
    let foes = false;
    for (const id of encounter.order) {
      const creature = this.creature(id);
      const foe = isFoe(creature);
      if (creature.hp === 0) {
        if (!foe) this.fallen.add(id);
      } else if ((foe ? foes : friends) || creature.lair || isWaiting(creature, encounter))
        continue;
      else if (foe) foes = true;
      else friends = true;
    }
    if (!friends && !this.isRelieved(false)) return 'lost';
    return foes || this.isRelieved(true) ? null : 'won';
  }

  /** With no map, a stench or a burning hide reaches whomever it is offered for. */
  private acceptOffers(): void {
    for (const { id: noticeId, offer } of this.game.campaign.notices)
      if (offer?.type === 'hit') this.game.run({ type: 'settleNotice', noticeId, accept: true });
  }

  private takeLegendaryActions(acted: string[]): Verdict | null {
    for (const { id, stats, spent, seats } of this.combatants(isLegendary)) {
      if (acted.includes(id) || seats[this.encounter.id]?.surprised) continue;
      const left = stats.legendaryActions - spent.legendaryActions;
      attack(this, id, ({ time, feature }) => time === 'legendary' && (feature?.cost ?? 1) <= left);
    }
    return this.verdict();
  }

  private playTurn(id: string): Verdict | null {
    this.acceptOffers();
    if (!this.game.campaign.creatures[id]?.lair) takeTurn(this, id);
    else this.combatants(isFoe).some((foe) => attack(this, foe.id, ({ time }) => time === 'lair'));
    this.acceptOffers();
    return this.verdict();
  }

  play(): Verdict {
    const { game } = this;
    this.verdict();
    if (this.encounter.status !== 'running') game.run({ type: 'startFight' });
    const hasLegends = combatantsOf(game.campaign, this.encounter).some(isLegendary);
    let verdict = this.verdict();
    while (!verdict) {
      const acting = actingIn(this.encounter);
      for (const id of acting) if (!verdict) verdict = this.playTurn(id);
      if (hasLegends && !verdict) verdict = this.takeLegendaryActions(acting);
      if (verdict || this.encounter.round >= longestFight) break;
      game.run({ type: 'nextTurn' });
      verdict = this.verdict();
    }
    return verdict ?? 'undecided';
  }
}
