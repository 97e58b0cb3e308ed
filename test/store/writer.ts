import { writeSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { takeBackup } from '../../electron/backups/take';
import { loadCampaign } from '../../electron/store/campaigns';
import { closing, openDatabase, openReadOnly } from '../../electron/store/database';
import { moves } from './moves';

// Another process on the store, for the tests to kill, starve or contend with.
const [job, file, id, seed] = process.argv.slice(2);
const say = (line) => writeSync(1, `${line}\n`);

if (job === 'play') {
  say('started');
  const db = openDatabase(file);
  const move = moves(db, id, Number(seed));
  for (let done = 1; ; done++) {
    move();
    say('acknowledged');
    if (done % 50 === 0) takeBackup(db, 'fight');
  }
}

// Loads the native module while this process may still read it.
new Sqlite(':memory:').close();
if (job === 'unprivileged' && process.getuid() === 0) process.setuid(65534);

let db;
process.on('message', (order) => {
  try {
    if (order === 'read')
      return process.send(closing(openReadOnly(file), (db) => loadCampaign(db, id).step));
    db ??= openDatabase(file);
    if (order === 'move') moves(db, id, 1)();
    if (order === 'backUp') takeBackup(db, 'manual');
    process.send('done');
  } catch (error) {
    process.send(error.message);
  }
});
