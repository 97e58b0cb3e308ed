import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { standingSteps } from '@shared/log';
import { insertCampaign } from '../../electron/store/campaigns';
import { databaseFile, openDatabase } from '../../electron/store/database';
import { Table } from '../../electron/campaign/open-campaign';
import { frozen, Game } from '../engine/game';

/** A Game played through a Table, on a SQLite file that lasts for one test. */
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
    const id = this.table?.id ?? insertCampaign(this.db, this.campaign);
    this.table = new Table(this.db, id, (sides) => this.face(this.script, sides));
    this.campaign = this.table.campaign;
  }

  reopen() {
    this.db.close();
    this.open();
  }

  change(work, faces = []) {
    this.script = [...faces];
    frozen(this.campaign);
    const change = work(this.table);
    if (this.script.length) throw new Error(`Dice left over: ${this.script}`);
    this.campaign = this.table.campaign;
    this.entries = standingSteps(this.table.log(Infinity))
      .reverse()
      .flatMap(({ entries }) => entries);
    return change;
  }

  run(command, faces) {
    // The Game's constructor sets the rules before there is a table.
    return this.table
      ? this.change((table) => table.run(command), faces)
      : super.run(command, faces);
  }

  amend(changes, faces) {
    return this.change((table) => table.amend({ ...this.campaign.lastHit, ...changes }), faces);
  }

  undo() {
    return this.change((table) => table.undo());
  }

  redo() {
    return this.change((table) => table.redo());
  }
}
