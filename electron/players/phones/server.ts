import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import type { PhonesPlace } from '@shared/ipc/phones';
import { Refusal } from '@shared/refusal';
import { requirePrivate } from './networks';
import type { routes } from './routes';

const mostConnections = 256;
const mostPerDevice = 64;
const patienceMs = 10_000;

function limitConnections(server: Server): void {
  server.maxConnections = mostConnections;
  const open = new Set<Socket>();
  server.on('connection', (socket) => {
    const same = [...open].filter(({ remoteAddress }) => remoteAddress === socket.remoteAddress);
    if (same.length >= mostPerDevice) return void socket.destroy();
    open.add(socket);
    socket.once('close', () => open.delete(socket));
  });
}

export interface Listening {
  /** With the port that it got. */
  place: PhonesPlace;
  serve(app: ReturnType<typeof routes>): void;
  close(): void;
}

/** Listens on one private address of this computer. */
export async function listen({ address, port }: PhonesPlace): Promise<Listening> {
  requirePrivate(address, networkInterfaces());
  const server = createServer({
    maxHeaderSize: 8192,
    headersTimeout: patienceMs,
    requestTimeout: patienceMs,
    connectionsCheckingInterval: patienceMs / 2,
  });
  limitConnections(server);
  try {
    await once(server.listen(port, address), 'listening');
  } catch (error) {
    const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const why = taken ? 'Another program is using' : 'This computer does not allow';
    throw new Refusal(`${why} port ${port}. Try another, from 1024 up.`);
  }
  return {
    place: { address, port: (server.address() as AddressInfo).port },
    serve: (app) =>
      server.on(
        'request',
        getRequestListener((request, env) => app.fetch(request, env), {
          overrideGlobalObjects: false,
        }),
      ),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
