import { setTimeout as pause } from 'node:timers/promises';
import { bareWindow, Driver } from './driver';

/** Chromium keeps a script's compiled code only after it has run it twice. */
const warmUps = 3;
const rounds = 11;

export async function launch({ seed, record, emptyFolder, long }) {
  const sides = [
    ['Launch', 'bare window', emptyFolder(), bareWindow],
    ['Launch', '20 combatants', seed({})],
    ...(long ? [['Launch', 'long campaign', seed(long)]] : []),
  ];
  for (let round = -warmUps; round < rounds; round++) {
    for (const [what, size, folder, entry] of round % 2 ? sides.toReversed() : sides) {
      const app = await Driver.launch(folder, entry);
      if (round >= 0) record(what, size, app.launchTime);
      else if (round === -warmUps) record('First launch, with no caches', size, app.launchTime);
      if (round < 0) await pause(500);
      await app.quit();
    }
  }
}
