import { once } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { routes } from '../../electron/players/phones/routes';
import { readSaved, writeSaved } from '../../electron/players/phones/saved';
import { listen } from '../../electron/players/phones/server';
import { follow, send } from './request';
import { Table } from './table';

async function serving() {
  const server = await listen({ address: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  const { port } = server.place;
  const table = new Table({}).add('Mira').turnOn(server.place).fight({ Mira: 10 });
  const faults = [];
  server.serve(routes(table.phones, `127.0.0.1:${port}`, new Map(), (fault) => faults.push(fault)));
  return { table, port, faults, token: table.token('Mira') };
}

test('a port that is taken is named', async () => {
  const { port } = await serving();
  await expect(listen({ address: '127.0.0.1', port })).rejects.toThrow(
    `Another program is using port ${port}.`,
  );
});

test('a phone that hangs up is no longer connected', async () => {
  const { table, port, token } = await serving();
  const hangUp = await new Promise<() => void>((resolve) => {
    const stop = follow(port, token, () => resolve(stop));
  });
  expect(table.seat('Mira').connected).toBe(true);
  hangUp();
  await vi.waitFor(() => expect(table.seat('Mira').connected).toBe(false), 5000);
});

test('a fault in the app is logged, and its words do not reach the phone', async () => {
  const { table, port, token, faults } = await serving();
  table.fireball('Mira');
  const { ask } = await new Promise((resolve) => follow(port, token, resolve));
  table.db.pragma('query_only = ON');
  const body = JSON.stringify({ ticket: ask.ticket, faces: [9] });
  const options = { method: 'POST', headers: { origin: `http://127.0.0.1:${port}` }, body };
  expect(await send(port, `/phone/${token}/answer`, options)).toMatchObject({
    status: 500,
    text: 'That could not be entered. Tell the DM your roll.',
  });
  expect(faults).toHaveLength(1);
  table.db.pragma('query_only = OFF');
  expect(await send(port, `/phone/${token}/answer`, options)).toMatchObject({ status: 200 });
});

test('one code, and one device, may ask only so often', async () => {
  const { port, token } = await serving();
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const refusedAmong = async (count, path) => {
    let refused = 0;
    while (count--) refused += Number((await send(port, path)).status === 429);
    return refused;
  };
  expect(await refusedAmong(45, `/phone/${token}/check`)).toBe(5);
  expect(await refusedAmong(260, '/phone/guess/check')).toBe(5);
  vi.advanceTimersByTime(10_001);
  expect(await refusedAmong(1, `/phone/${token}/check`)).toBe(0);
});

test('one device may hold only so many connections', async () => {
  const { port } = await serving();
  const held = [];
  onTestFinished(() => held.forEach((socket) => socket.destroy()));
  while (held.length < 64) {
    held.push(connect(port, '127.0.0.1'));
    await once(held.at(-1), 'connect');
  }
  await expect(send(port, '/')).rejects.toThrow();
  held.pop().destroy();
  await vi.waitFor(async () => expect((await send(port, '/')).status).toBe(404), 5000);
});

test('codes are saved for their owner’s eyes, and a damaged file holds none', () => {
  const { folder } = new Table({});
  const codes = [{ token: 'x'.repeat(22), campaignId: 'a', creatureId: 'c1.1', name: 'Mira' }];
  writeSaved(folder, { address: '127.0.0.1', port: 8000, codes });
  expect(readSaved(folder).codes).toEqual(codes);
  const file = join(folder, 'phones.json');
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o077).toBe(0);
  writeFileSync(file, '{"codes":[');
  expect(readSaved(folder)).toEqual({ address: '', port: 7520, codes: [] });
});
