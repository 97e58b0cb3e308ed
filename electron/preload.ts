import { contextBridge, ipcRenderer } from 'electron';

const ask = (name: string, payload: unknown) => ipcRenderer.invoke('ask', name, payload);

function listen(event: string, listener: (payload: unknown) => void) {
  const forward = (_: unknown, payload: unknown) => listener(payload);
  ipcRenderer.on(event, forward);
  return () => void ipcRenderer.off(event, forward);
}

const listensOnly = process.argv.includes('--window-role=player');
contextBridge.exposeInMainWorld('woundkeeper', listensOnly ? { listen } : { ask, listen });
