import { contextBridge, ipcRenderer } from 'electron';

type Listener = (payload: unknown) => void;

const listeners = new Set<{ event: string; listener: Listener }>();

function listen(event: string, listener: Listener) {
  const entry = { event, listener };
  listeners.add(entry);
  return () => void listeners.delete(entry);
}

/** One that fails must not keep the rest from hearing. */
function tell(listener: Listener, payload: unknown): void {
  try {
    listener(payload);
  } catch (error) {
    console.error(error);
  }
}

function hear(heard: string, payload: unknown): void {
  for (const { event, listener } of [...listeners]) if (event === heard) tell(listener, payload);
}

type News = [number: number, event: string, payload: unknown];
let lastHeard = 0;

/** News may come twice: pushed, and with an answer that overtook the push. */
function hearOnce([number, event, payload]: News): void {
  if (number <= lastHeard) return;
  lastHeard = number;
  hear(event, payload);
}

/** With `wait`, the page stands still until it has the answer and has heard what changed. */
async function ask(name: string, payload: unknown, wait = false) {
  if (!wait) return ipcRenderer.invoke('ask', name, payload);
  const { result, events } = ipcRenderer.sendSync('ask-and-wait', name, payload);
  // The caller's own code runs to its end first.
  await null;
  events.forEach(hearOnce);
  return result;
}

ipcRenderer.on('event', (_, event, payload) => hear(event, payload));
ipcRenderer.on('news', (_, news: News[]) => {
  ipcRenderer.send('heard', news.at(-1)?.[0]);
  news.forEach(hearOnce);
});
// Whatever was kept for a page that has since reloaded is not for this one.
ipcRenderer.send('heard', Infinity);

const listensOnly = process.argv.includes('--window-role=player');
contextBridge.exposeInMainWorld('woundkeeper', listensOnly ? { listen } : { ask, listen });
