import type { PlayerEvents, SeenFace } from '@shared/ipc/player';
import type { Patch } from '@shared/patch';
import type { Campaign } from '@shared/schema/campaign';
import { picturesOf } from './faces';
import { Moments } from './moments';
import { playersView } from './view';

/** Long enough for the DM's window to draw first, too short for the table to notice. */
const gatheringMs = 40;

type Send = <Name extends keyof PlayerEvents>(event: Name, payload: PlayerEvents[Name]) => void;

/** All that one loaded page of the players' window is told. */
export class Feed {
  private moments = new Moments();
  private readonly lastSent = new Map<keyof PlayerEvents, string>([['players.moments', '[]']]);
  private readonly picturesSent = new Set<string | null>([null]);
  private gathering: NodeJS.Timeout | undefined;
  private ending: NodeJS.Timeout | undefined;

  constructor(
    private campaign: Campaign | undefined,
    private readonly send: Send,
  ) {
    this.tell();
  }

  /** With no patches, it is another campaign. */
  follow(campaign: Campaign | undefined, patches?: Patch[]): void {
    if (this.campaign && campaign && patches) {
      const ids = patches.flatMap(({ path: [field, id] }) => (field === 'creatures' && id) || []);
      this.moments.note(this.campaign, campaign, new Set(ids));
    } else this.moments = new Moments();
    this.campaign = campaign;
    this.gathering ??= setTimeout(() => this.tell(), gatheringMs);
  }

  stop(): void {
    clearTimeout(this.gathering);
    clearTimeout(this.ending);
    this.gathering = undefined;
  }

  private tell(): void {
    this.stop();
    const { campaign, moments } = this;
    const view = playersView(campaign);
    this.sendPictures(view.creatures.map(({ face }) => face));
    this.sendIfNew('players.view', view);
    this.sendIfNew('players.moments', campaign ? moments.shown(campaign, performance.now()) : []);
    if (Number.isFinite(moments.nextEnd))
      this.ending = setTimeout(() => this.tell(), moments.nextEnd - performance.now());
  }

  private sendPictures(faces: SeenFace[]): void {
    const unsent = faces.filter(({ portrait }) => !this.picturesSent.has(portrait));
    if (!this.campaign || unsent.length === 0) return;
    this.send('players.pictures', picturesOf(this.campaign, unsent));
    for (const { portrait } of unsent) this.picturesSent.add(portrait);
  }

  /** What is unchanged is not sent: even its arrival would tell of something secret. */
  private sendIfNew: Send = (event, payload) => {
    const text = JSON.stringify(payload);
    if (text !== this.lastSent.get(event)) this.send(event, payload);
    this.lastSent.set(event, text);
  };
}
