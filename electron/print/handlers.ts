import { handle } from '../shell/ipc';

const printing = () => import('./printing');

export function servePrint(): void {
  handle({
    'print.preview': async (order) => (await printing()).dataFor(order),
    'print.save': async (order) => (await printing()).saveAs(order),
    'print.send': async (order) => (await printing()).print(order),
  });
}
