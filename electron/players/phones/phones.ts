import type { PhonesPlace, PhonesState } from '@shared/ipc/phones';
import { alike } from '@shared/patch';
import type { PhoneAnswer, PhoneView } from '@shared/phone';
import { Refusal } from '@shared/refusal';
import { nameOf } from '@shared/rules/names';
import { openEncounterOf, partyOf } from '@shared/rules/roster';
import type { Command } from '@shared/schema/command';
import { playersView } from '../view';
import { characterOf, unguessable, type Codes, type Played } from './codes';
import { dueRoll, initiativeRoll, type DueRoll } from './rolls';
import type { Code } from './saved';
import { phoneView } from './view';

/** The rest of the app, as phones need it. */
export interface Host {
  played(): Played | null;
  /** Commits a player's answer, and reports it back through `changed`. */
  run(command: Command, by: Pick<Code, 'name' | 'creatureId'>): void;
  rollDie(sides: number): number;
  tellDm(state: PhonesState): void;
}

/** One open page. */
export interface Listener {
  /** A PhoneView as JSON, or `null` while its character is not in the open campaign. */
  show(json: string): void;
  close(): void;
}

/** An answer to a roll that is no longer asked for. */
export class TooLate extends Refusal {}

/** Long enough for the DM's window to draw first, too short for the table to notice. */
const gatheringMs = 20;
const mostPages = 3;
const keptAnswers = 3;

/** Who is connected, what each is asked, and what each has sent. All maps are by token. */
export class Phones {
  private readonly pages = new Map<Listener, { token: string; shown?: string }>();
  private asked = new Map<string, DueRoll & { ticket: string }>();
  private readonly sent = new Map<string, string[]>();
  /** The encounter whose initiative the DM has called for. */
  private calledId: string | null = null;
  private last: Played | null = null;
  private toldDm: PhonesState | undefined;
  private gathering: NodeJS.Timeout | undefined;

  constructor(
    private readonly host: Host,
    private readonly codes: Codes,
    private readonly place: PhonesPlace,
  ) {
    this.changed(true);
  }

  /**
   * Call it after every change. A ticket ends the moment that its roll is not due, so the same
   * question brought back by undo has a new one.
   */
  changed(reopened = false): void {
    const played = this.host.played();
    if (reopened) this.asked.clear();
    else if (played && this.last) this.codes.followNames(this.last, played.campaign);
    this.last = played && { id: played.id, campaign: played.campaign };
    const encounter = played && openEncounterOf(played.campaign);
    if (reopened || encounter?.id !== this.calledId || encounter.status !== 'prepared')
      this.calledId = null;

    const before = this.asked;
    this.asked = new Map();
    for (const { code, creature } of this.codes.in(played)) {
      const due = played && dueRoll(played.campaign, creature, this.calledId !== null);
      if (!due) continue;
      const old = before.get(code.token);
      const same = old && alike([old.subject, old.roll], [due.subject, due.roll]);
      this.asked.set(code.token, { ...due, ticket: same ? old.ticket : unguessable() });
    }
    this.tellSoon();
  }

  private tellSoon(): void {
    this.gathering ??= setTimeout(() => this.tell(), gatheringMs);
  }

  /** An unchanged view is not sent: even its arrival would tell of something secret. */
  private tell(): void {
    clearTimeout(this.gathering);
    this.gathering = undefined;
    const played = this.host.played();
    const table = this.pages.size > 0 && played && playersView(played.campaign);
    for (const [listener, page] of this.pages) {
      const code = this.codes.withToken(page.token);
      if (!code) {
        this.drop(listener);
        continue;
      }
      const creature = characterOf(code, played);
      const seen = played && table && creature && phoneView(played.campaign, table, creature);
      const due = this.asked.get(page.token);
      const ask = due ? { ...due.roll, ticket: due.ticket } : null;
      const json = JSON.stringify(seen ? ({ ...seen, ask } satisfies PhoneView) : null);
      if (json !== page.shown) listener.show(json);
      page.shown = json;
    }
    const state = this.state();
    if (!alike(state, this.toldDm)) this.host.tellDm(state);
    this.toldDm = state;
  }

  private drop(listener: Listener): void {
    this.pages.delete(listener);
    listener.close();
  }

  private listenersOf(token: string): Listener[] {
    return [...this.pages].filter(([, page]) => page.token === token).map(([listener]) => listener);
  }

  knows(token: string): boolean {
    return !!this.codes.withToken(token);
  }

  /** A phone that slept may have left a dead page behind, so the oldest makes room. */
  connect(token: string, listener: Listener): void {
    this.pages.set(listener, { token });
    for (const old of this.listenersOf(token).slice(0, -mostPages)) this.drop(old);
    this.tellSoon();
  }

  disconnect(listener: Listener): void {
    if (this.pages.delete(listener)) this.tellSoon();
  }

  /** Returns what was entered, in words. */
  answer(token: string, { ticket, faces }: PhoneAnswer): string {
    const due = this.asked.get(token);
    const code = this.codes.withToken(token);
    if (!code || due?.ticket !== ticket)
      throw new TooLate('That roll is no longer asked for, so your answer was not used.');
    const { command, dice } = due.make(faces, this.host.rollDie);
    this.host.run(command, code);
    const words = `${due.roll.name}: ${dice}`;
    this.sent.set(token, [words, ...(this.sent.get(token) ?? [])].slice(0, keptAnswers));
    return words;
  }

  invite(creatureId: string): void {
    const played = this.host.played();
    const creature = played && partyOf(played.campaign).find(({ id }) => id === creatureId);
    if (!creature) throw new Refusal('Only a character of the party can have a phone.');
    if (this.codes.in(played).some((held) => held.creature === creature)) return;
    this.codes.issue(played.id, creature);
    this.changeNow();
  }

  revoke(creatureId: string): void {
    const played = this.host.played();
    if (played) this.codes.revoke(played.id, creatureId);
    this.changeNow();
  }

  callInitiative(called: boolean): void {
    this.calledId = called ? (this.host.played()?.campaign.openEncounterId ?? null) : null;
    this.changeNow();
  }

  private changeNow(): void {
    this.changed();
    this.tell();
  }

  state(): PhonesState {
    const played = this.host.played();
    const held = this.codes.in(played);
    const { address, port } = this.place;
    const seats = (played ? partyOf(played.campaign) : []).map((creature) => {
      const token = held.find((each) => each.creature === creature)?.code.token ?? '';
      return {
        creatureId: creature.id,
        name: nameOf(creature),
        link: token ? `http://${address}:${port}/#${token}` : null,
        connected: this.listenersOf(token).length > 0,
        asked: this.asked.get(token)?.roll.name ?? null,
        sent: this.sent.get(token) ?? [],
      };
    });
    const lacking =
      played && held.some(({ creature }) => initiativeRoll(played.campaign, creature));
    const initiative = !lacking ? null : this.calledId ? 'called' : 'wanted';
    return { address, port, seats, initiative };
  }

  stop(): void {
    clearTimeout(this.gathering);
    for (const listener of this.pages.keys()) this.drop(listener);
  }
}
