import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { insertCampaign } from '../../electron/store/campaigns';
import { databaseFile, openDatabase } from '../../electron/store/database';
import { LibraryStore, newEntry } from '../../electron/store/library';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { writeImport } from '../../electron/transfer/import/write-import';
import { exportText } from '../../electron/transfer/export/export';
import { planImport, rowsOf } from '../../electron/transfer/import/plan';
import { readImportable } from '../../electron/transfer/import/read';
import { compareWithLibrary } from '../../electron/transfer/import/library-clashes';
import { seededDice } from '../engine/game';

/** One DM's computer: a real store in a scratch folder, with a campaign open or none. */
export class Computer {
  folder = mkdtempSync(join(tmpdir(), 'woundkeeper-'));
  current = null;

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
    this.current = new OpenCampaign(this.db, insertCampaign(this.db, campaign), seededDice(seed));
    return this;
  }

  addToLibrary = (blocks) => new LibraryStore(this.db).saveAll(blocks.map(newEntry));

  get campaign() {
    return this.current?.campaign ?? null;
  }

  get library() {
    return new LibraryStore(this.db).all().map(({ stats }) => stats);
  }

  named(name) {
    return Object.values(this.campaign.creatures).find(({ stats }) => stats.name === name);
  }

  export(thing = { kind: 'campaign', library: true }) {
    return exportText(this.db, this.current.id, thing);
  }

  /** Takes what is suggested, unless `choose` says otherwise. Returns the preview's rows. */
  async import(text, choose = (_row) => undefined) {
    const read = await readImportable(text);
    const importable = compareWithLibrary(read, this.db);
    const rows = rowsOf(importable, this.campaign);
    const choices = rows.map((row) => choose(row) ?? row.suggested);
    const order = planImport(importable, this.campaign, choices);
    const { campaign } = writeImport(this.db, order, this.current ?? 'New');
    if (campaign?.isNew) this.current = new OpenCampaign(this.db, campaign.id, seededDice(1));
    return rows;
  }
}
