import { afterEach, beforeEach, vi } from 'vitest';
import { Feed } from '../../electron/players/feed';
import { seededDice } from '../engine/game';
import { StoredGame } from '../open-campaign/stored-game';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

export const picture = (word) => `data:image/webp;base64,${word}`;

/** A stored game with the players' window open, on a clock that moves only when told. */
export class WatchedGame extends StoredGame {
  sent = [];
  feed = new Feed(this.campaign, (...message) => this.sent.push(message));
  spareDice = seededDice(1);

  change(work, faces) {
    const change = super.change(work, faces);
    this.feed.follow(this.campaign, change.patches);
    vi.advanceTimersByTime(50);
    return change;
  }

  all(event) {
    return this.sent.flatMap(([name, payload]) => (name === event ? [payload] : []));
  }

  /** Those on the screen now. */
  get moments() {
    return (this.all('players.moments').at(-1) ?? []).map(
      ({ who, kind, name }) => `${who} ${kind} ${name}`,
    );
  }

  get faces() {
    const pictures = Object.assign({}, ...this.all('players.pictures'));
    const { creatures } = this.all('players.view').at(-1);
    return Object.fromEntries(
      creatures.map(({ name, face }) => [name, pictures[face.portrait] ?? face.emblem]),
    );
  }

  portray(name, word, more = {}) {
    this.on(name, 'setPortrait', { picture: word && picture(word), ...more });
    return this;
  }
}
