import { handle } from '../shell/ipc';

const importing = () => import('./import/importing');

export function serveTransfer(): void {
  handle({
    'import.choose': async () => (await importing()).chooseFile(),
    'import.dropped': async ({ name, bytes }) => (await importing()).preview(name, { bytes }),
    'import.pasted': async (text) => (await importing()).preview('Pasted text', { text }),
    'import.cancel': async () => (await importing()).cancel(),
    'import.commit': async (choices) => (await importing()).commit(choices),
    'import.undo': async () => (await import('./import/undo-import')).undoImport(),
    'export.save': async (thing) => (await import('./export/exporting')).saveAs(thing),
  });
}
