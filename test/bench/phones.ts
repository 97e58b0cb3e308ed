import { EventEmitter, once } from 'node:events';
import { partyOf } from '@shared/rules/roster';
import { statBlock } from '../engine/game';
import { follow } from '../phones/request';
import { withApps } from './driver';
import { hitsInTurns } from './fight';

const size = 8;

const partyIn = async (app) => partyOf(JSON.parse((await app.ask('campaign.load')).value).campaign);

/** Each has a wound, whose prognosis is the costliest thing on a phone. */
async function growParty(app) {
  for (let count = (await partyIn(app)).length; count < size; count++)
    await app.ask('campaign.run', { type: 'addCreatures', stats: statBlock(`Guest ${count}`) });
  const wound = { type: 'addInjury', place: { locationId: 'head' }, severity: 2, duration: 2 };
  for (const { id } of await partyIn(app))
    await app.ask('campaign.run', { ...wound, creatureId: id });
}

/** The phones are bare readers of the stream: real ones draw on processors of their own. */
async function connect(app, views) {
  await app.ask('phones.turnOn', { address: '127.0.0.1', port: 0 });
  for (const { id } of await partyIn(app)) await app.ask('phones.invite', { creatureId: id });
  const { port, seats } = (await app.ask('phones.state')).value;
  for (const { creatureId, link } of seats) {
    follow(port, new URL(link).hash.slice(1), () => views.emit(creatureId));
    await once(views, creatureId);
  }
  return seats.map(({ creatureId }) => creatureId);
}

export const phones = ({ seed, record }) =>
  withApps({ 'eight phones': seed({}), 'no phones': seed({}) }, async (apps) => {
    for (const app of Object.values(apps)) await growParty(app);
    const [app, views] = [apps['eight phones'], new EventEmitter()];
    const ids = await connect(app, views);
    await hitsInTurns(apps, (what, side, time) => {
      if (what === 'Damage') record('Damage, party of eight', side, time);
    });

    const hit = {
      type: 'hit',
      parts: [{ amount: 1, type: null }],
      targets: ids.map((id) => ({ id })),
    };
    for (let round = 0; round < 60; round++) {
      await app.rest();
      const signal = AbortSignal.timeout(10_000);
      const start = performance.now();
      const arrived = Promise.all(ids.map((id) => once(views, id, { signal })));
      const asked = round % 2 ? app.ask('campaign.undo') : app.ask('campaign.run', hit);
      await arrived;
      record('Update on the last phone', 'eight phones', performance.now() - start);
      await asked;
    }
  });
