import { handle } from '../shell/ipc';

const library = () => import('./library');

export function serveLibrary(): void {
  handle({
    'library.list': async () => (await library()).list(),
    'library.get': async (id) => (await library()).get(id),
    'library.save': async ({ id, stats }) => (await library()).save(stats, id),
    'library.delete': async (id) => (await library()).markDeleted(id, true),
    'library.undelete': async (id) => (await library()).markDeleted(id, false),
    'library.deleted': async () => (await library()).deleted(),
    'library.glossary': async (choice) => (await import('./spells')).glossaryFor(choice),
  });
}
