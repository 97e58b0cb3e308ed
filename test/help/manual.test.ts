import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { manualPage } from '../../build/manual';
import { pages, pictureOf, placeOf } from '../../renderer/help/manual/pages';
import { searchManual } from '../../renderer/help/manual/search';

const elementsIn = (markup) =>
  markup.flatMap((each) => (each.tag ? [each, ...elementsIn(each.children ?? [])] : []));

test('the manual has every page but those for developers', () => {
  const names = [...pages.map(({ name }) => name), 'architecture', 'developing', 'performance'];
  expect(names.map((name) => `${name}.md`).sort()).toEqual(
    readdirSync('docs')
      .filter((file) => file.endsWith('.md'))
      .sort(),
  );
});

test.each(pages)('the links and pictures of $name lead somewhere', (page) => {
  const broken = elementsIn(page.sections.flatMap(({ content }) => content)).filter(
    ({ href, src }) => {
      if (src) return !pictureOf(src);
      if (!href || /^https?:/.test(href)) return false;
      const place = placeOf(href, page);
      if (!place) return !existsSync(`docs/${href.split('#')[0]}`);
      return place.anchor && !place.page.sections.some(({ anchor }) => anchor === place.anchor);
    },
  );
  expect(broken).toEqual([]);
});

test('HTML stays text, and headings get GitHub’s anchors', () => {
  const { sections } = manualPage('# A & B\n\n<b>x</b> &lt; `&lt;`\n\n## A & B');
  expect(sections.map(({ anchor }) => anchor)).toEqual(['a--b', 'a--b-1']);
  expect(sections[0].content[1]).toEqual({
    tag: 'p',
    children: ['<b>', 'x', '</b>', ' < ', { tag: 'code', children: ['&lt;'] }],
  });
});

test.each([
  ['pamphlet', 'printing'],
  ['how do I restore a backup', 'data'],
  ['pamplet', 'printing'],
])('a search for “%s” leads to %s', (query, name) => {
  expect(searchManual(query)[0].page.name).toBe(name);
});
