import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { standingSteps } from '@shared/log';
import { openOffers } from '@shared/rules/combat/reactions';
import { insertCampaign } from '../../electron/store/campaigns';
import { databaseFile, openDatabase } from '../../electron/store/database';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { frozen, Game } from '../engine/game';

/** A Game played through a OpenCampaign, on a SQLite file that lasts for one test. */
export class StoredGame extends Game {
  script = [];

  constructor(rules) {
    super(rules);
    this.folder = mkdtempSync(join(tmpdir(), 'woundkeeper-'));
    this.open();
    onTestFinished(() => {
      this.db.close();
      rmSync(this.folder, { recursive: true });
    });
  }

  open() {
    this.db = openDatabase(databaseFile(this.folder));
    // Nothing here cuts the power, and waiting for the disk would be most of the time taken.
    this.db.pragma('synchronous = OFF');
    const id = this.current?.id ?? insertCampaign(this.db, this.campaign);
    this.current = new OpenCampaign(this.db, id, (sides) => this.face(this.script, sides));
    this.campaign = this.current.campaign;
  }

  reopen() {
    this.db.close();
    this.open();
  }

  change(work, faces = []) {
    this.script = [...faces];
    frozen(this.campaign);
    const change = work(this.current);
    if (this.script.length) throw new Error(`Dice left over: ${this.script}`);
    this.campaign = this.current.campaign;
    this.entries = standingSteps(this.current.log(Infinity))
      .reverse()
      .flatMap(({ entries }) => entries);
    return change;
  }

  run(command, faces) {
    // The Game's constructor sets the rules before a campaign is open.
    return this.current
      ? this.change((current) => current.run(command), faces)
      : super.run(command, faces);
  }

  /** The ids of the hits within reach, oldest first. */
  get hitIds() {
    const ids = [this.current.hitToAmend().id];
    for (let id; (id = this.current.hitToAmend(ids[0]).earlierId);) ids.unshift(id);
    return ids;
  }

  /** Changes a hit, by default the last. */
  amend(changes, faces, hitId = undefined) {
    const { id, hit } = this.current.hitToAmend(hitId);
    return this.change((open) => open.amend({ hitId: id, hit: { ...hit, ...changes } }), faces);
  }

  /** Takes a reaction that the result offers. */
  react(name, faces) {
    const { hitId, creatureId } = openOffers(this.campaign).find((offer) => offer.name === name);
    return this.change((open) => open.amend({ hitId, reaction: { creatureId, name } }), faces);
  }

  undo() {
    return this.change((current) => current.undo());
  }

  redo() {
    return this.change((current) => current.redo());
  }
}
