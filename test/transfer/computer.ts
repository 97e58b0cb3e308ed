import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { insertCampaign } from '../../electron/store/campaigns';
import { databaseFile, openDatabase } from '../../electron/store/database';
import { LibraryStore, newEntry } from '../../electron/store/library';
import { Table } from '../../electron/campaign/open-campaign';
import { deliver } from '../../electron/transfer/import/write-import';
import { exportText } from '../../electron/transfer/export/export';
import { orderOf, rowsOf } from '../../electron/transfer/import/plan';
import { readParcel } from '../../electron/transfer/import/read';
import { ownStatBlocks, shelve } from '../../electron/transfer/import/library-clashes';
import { seededDice } from '../engine/game';

/** One DM's computer: a real store in a scratch folder, with a campaign open or none. */
export class Desk {
  folder = mkdtempSync(join(tmpdir(), 'woundkeeper-'));
  table = null;

  constructor(prepare?) {
    prepare?.(databaseFile(this.folder));
    this.db = openDatabase(databaseFile(this.folder));
    this.db.pragma('synchronous = OFF');
    onTestFinished(() => {
      this.db.close();
      rmSync(this.folder, { recursive: true });
    });
  }

  open(campaign, seed = 1) {
    this.table = new Table(this.db, insertCampaign(this.db, campaign), seededDice(seed));
    return this;
  }

  shelve = (blocks) => new LibraryStore(this.db).saveAll(blocks.map(newEntry));

  get campaign() {
    return this.table?.campaign ?? null;
  }

  get library() {
    return ownStatBlocks(this.db);
  }

  named(name) {
    return Object.values(this.campaign.creatures).find(({ stats }) => stats.name === name);
  }

  export(thing = { kind: 'campaign', library: true }) {
    return exportText(this.db, this.table.id, thing);
  }

  /** Takes what is suggested, unless `choose` says otherwise. Returns the preview's rows. */
  async import(text, choose = (_row) => undefined) {
    const read = await readParcel(text);
    const parcel = { ...read, library: shelve(read.library, this.db) };
    const rows = rowsOf(parcel, this.campaign);
    const choices = rows.map((row) => choose(row) ?? row.suggested);
    const order = orderOf(parcel, this.campaign, choices);
    const { campaign } = deliver(this.db, order, this.table ?? 'New', this.shelve);
    if (campaign?.isNew) this.table = new Table(this.db, campaign.id, seededDice(1));
    return rows;
  }
}
