import { onTestFinished, vi } from 'vitest';
import { Codes } from '../../electron/players/phones/codes';
import { Phones } from '../../electron/players/phones/phones';
import { StoredGame } from '../open-campaign/stored-game';

/** A stored campaign with phones on. Each change is reported to them, as in the app. */
export class Table extends StoredGame {
  phones: Phones;

  turnOn(place = { address: '127.0.0.1', port: 7520 }) {
    const host = {
      played: () => this.current,
      run: (command) => this.change((open) => open.run(command, { ownStep: true }), this.script),
      rollDie: (sides) => this.face(this.script, sides),
      tellDm: () => {},
    };
    this.phones = new Phones(host, new Codes([], () => {}), place);
    onTestFinished(() => this.phones.stop());
    return this;
  }

  change(work, faces?) {
    const change = super.change(work, faces);
    this.phones?.changed();
    return change;
  }

  seat = (name) => this.phones.state().seats.find((seat) => seat.name === name);

  token(name) {
    this.phones.invite(this.id(name));
    return new URL(this.seat(name).link).hash.slice(1);
  }

  /** A connected page, for tests with fake timers. */
  join(name) {
    const token = this.token(name);
    const views = [];
    const phone = {
      closed: false,
      views: () => (vi.runOnlyPendingTimers(), views),
      view: () => phone.views().at(-1),
      answer: (faces?, ticket = phone.view().ask.ticket) =>
        this.phones.answer(token, { ticket, faces }),
    };
    this.phones.connect(token, {
      show: (json) => views.push(JSON.parse(json)),
      close: () => (phone.closed = true),
    });
    return phone;
  }

  fireball(...names) {
    const targets = names.map((name) => ({ id: this.id(name) }));
    const [parts, save] = [[{ amount: 10, type: 'fire' }], { ability: 'dex', dc: 15 }];
    return this.run({ type: 'hit', parts, targets, save, cause: 'SECRET' });
  }
}
