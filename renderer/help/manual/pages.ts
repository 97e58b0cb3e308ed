import type { ManualPage } from '@shared/manual';

const files = import.meta.glob<ManualPage>(
  ['../../../docs/*.md', '!**/{architecture,developing,performance}.md'],
  { eager: true, import: 'default' },
);
const pictures = import.meta.glob<string>('../../../docs/images/*', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** Any other page stands between these, by its title. */
const first = ['running-a-game', 'keys', 'party', 'library', 'printing', 'players-window'];
const last = ['rules', 'imports', 'file-format', 'data', 'install'];
const rank = (name: string) =>
  first.includes(name) ? first.indexOf(name) - first.length : last.indexOf(name) + 1;

export interface Page extends ManualPage {
  name: string;
}

export const pages: Page[] = Object.entries(files)
  .map(([path, page]) => ({ ...page, name: path.replace(/^.*\/|\.md$/g, '') }))
  .sort((a, b) => rank(a.name) - rank(b.name) || a.title.localeCompare(b.title));

export interface Place {
  page: Page;
  anchor: string;
}

/** Where a link leads, if that is inside the manual. */
export function placeOf(href: string, from?: Page): Place | undefined {
  const [file, anchor = ''] = href.split('#');
  const page = file ? pages.find(({ name }) => `${name}.md` === file) : from;
  return page && { page, anchor };
}

export const pictureOf = (src: string): string | undefined => pictures[`../../../docs/${src}`];
