import { handle } from '../shell/ipc';

const recapping = () => import('./recapping');

export function serveRecap(): void {
  handle({
    'recap.sessions': async () => (await recapping()).listSessions(),
    'recap.get': async (order) => (await recapping()).get(order),
    'recap.copy': async (order) => (await recapping()).copy(order),
    'recap.save': async (order) => (await recapping()).saveAs(order),
  });
}
