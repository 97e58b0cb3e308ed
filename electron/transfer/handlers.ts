import { handle } from '../shell/ipc';

const books = () => import('./books/manage');
const importing = () => import('./import/importing');
const tables = () => import('./import/injury-tables');

export function serveTransfer(): void {
  handle({
    'import.choose': async () => JSON.stringify(await (await importing()).chooseFile()),
    'import.dropped': async ({ name, bytes }) =>
      JSON.stringify(await (await importing()).preview(name, { bytes })),
    'import.pasted': async (text) =>
      JSON.stringify(await (await importing()).preview('pasted text', { text })),
    'import.cancel': async () => (await importing()).cancel(),
    'import.commit': async (choices) => (await importing()).commit(choices),
    'import.undo': async () => (await import('./import/undo-import')).undoImport(),
    'tables.pasted': async (text) => (await tables()).readInjuryTable(text),
    'tables.choose': async () => (await tables()).chooseInjuryTable(),
    'books.list': async () => (await books()).list(),
    'books.download': async (key) => (await books()).download(key),
    'books.cancel': async (key) => (await books()).cancel(key),
    'books.remove': async (key) => (await books()).remove(key),
    'books.restore': async (key) => (await books()).restore(key),
    'export.save': async (thing) => (await import('./export/exporting')).saveAs(thing),
  });
}
