import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { backupsIn } from '../../electron/backups/files';
import { sampleCampaign } from '../../electron/sample/sample-campaign';
import { insertCampaign, loadCampaign } from '../../electron/store/campaigns';
import { databaseFile, openDatabase } from '../../electron/store/database';
import { backupsFolder } from '../../electron/store/files';
import { readLog } from '../../electron/store/journal';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { seededDice } from '../engine/game';
import { randomCommands, unlessRefused } from '../engine/random-play';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'woundkeeper-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real store in a folder of its own, with two campaigns that have been played. */
export class Data {
  folder = scratchFolder();
  file = databaseFile(this.folder);
  db = openDatabase(this.file);
  fen = insertCampaign(this.db, { ...sampleCampaign(), name: 'Fen' });
  moor = insertCampaign(this.db, { ...sampleCampaign(), name: 'Moor' });
  private seed = 1;

  constructor() {
    this.play(this.fen);
    this.play(this.moor);
    onTestFinished(() => void this.db.close());
  }

  play(id, count = 20) {
    const current = new OpenCampaign(this.db, id, seededDice(this.seed));
    const next = randomCommands(this.seed++, { byTheRules: true });
    for (let n = 0; n < count; n++) unlessRefused(() => current.run(next(current.campaign)));
  }

  /** A campaign as stored, with its log. */
  read(id) {
    const { campaign, step } = loadCampaign(this.db, id);
    return { campaign, log: readLog(this.db, id, step) };
  }

  reopen(options = {}) {
    this.db.close();
    this.db = openDatabase(this.file, options);
  }

  get backups() {
    return backupsIn(backupsFolder(this.file));
  }
}

export function scribbleOn(file, from, length) {
  writeFileSync(file, readFileSync(file).fill('not a page', from, from + length));
}
