import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/** A relay on loopback between a phone and the app, which a test can cut. */
export async function startWifi(appPort) {
  const sockets = new Set<Socket>();
  let up = true;
  const relay = createServer((phone) => {
    if (!up) return void phone.destroy();
    const app = connect(appPort, '127.0.0.1');
    for (const [from, to] of [
      [phone, app],
      [app, phone],
    ]) {
      sockets.add(from);
      from.on('error', () => to.destroy()).on('close', () => to.destroy());
      from.pipe(to);
    }
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    port: relay.address().port,
    cut() {
      up = false;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => void (up = true),
  };
}
