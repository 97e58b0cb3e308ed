import { handle } from '../shell/ipc';

const desk = () => import('./printing');

export function servePrint(): void {
  handle({
    'print.preview': async (order) => (await desk()).dataFor(order),
    'print.save': async (order) => (await desk()).saveAs(order),
    'print.send': async (order) => (await desk()).print(order),
  });
}
