// Turns the Markdown of docs/ into pages for the app, so that no Markdown library ships in it.
import { decodeHTML } from 'entities';
import { lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import type { Plugin } from 'vite';
import {
  textOf,
  type ManualPage,
  type ManualSection,
  type Markup,
  type Tag,
} from '../shared/manual.ts';

const element = (tag: Tag, children: Markup[]): Markup => ({ tag, children });

const markupOf = (tokens: Token[]): Markup[] => (tokens as MarkedToken[]).flatMap(tokenMarkup);

const row = (tag: Tag, cells: Tokens.TableCell[]) =>
  element(
    'tr',
    cells.map(({ tokens }) => element(tokens.length ? tag : 'td', markupOf(tokens))),
  );

function tokenMarkup(token: MarkedToken): Markup | Markup[] {
  switch (token.type) {
    case 'heading':
      return element(`h${token.depth}`, markupOf(token.tokens));
    case 'paragraph':
      return element('p', markupOf(token.tokens));
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return element(token.type, markupOf(token.tokens));
    case 'list': {
      const children = markupOf(token.items);
      return token.ordered
        ? { tag: 'ol', start: Number(token.start), children }
        : element('ul', children);
    }
    case 'list_item':
      return element('li', markupOf(token.tokens));
    case 'table':
      return element('table', [
        element('thead', [row('th', token.header)]),
        element(
          'tbody',
          token.rows.map((cells) => row('td', cells)),
        ),
      ]);
    case 'code':
      return element('pre', [token.text]);
    case 'codespan':
      return element('code', [token.text]);
    case 'link':
      return { tag: 'a', href: token.href, children: markupOf(token.tokens) };
    case 'image':
      return { tag: 'img', src: token.href, alt: token.text };
    case 'text':
      return token.tokens ? markupOf(token.tokens) : decodeHTML(token.text);
    case 'escape':
      return token.text;
    case 'html':
      return token.text.startsWith('<!--') ? [] : token.text;
    case 'br':
      return ' ';
    default:
      return [];
  }
}

export function manualPage(markdown: string): ManualPage {
  const sections: ManualSection[] = [];
  const uses = new Map<string, number>();
  for (const block of markupOf(lexer(markdown))) {
    const isHeading = typeof block !== 'string' && /^h\d$/.test(block.tag);
    if (isHeading || sections.length === 0) {
      const title = textOf([block]);
      const slug = title
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-');
      const before = uses.get(slug) ?? 0;
      uses.set(slug, before + 1);
      sections.push({ anchor: before ? `${slug}-${before}` : slug, title, content: [] });
    }
    sections.at(-1)?.content.push(block);
  }
  return { title: sections[0]?.title ?? '', sections };
}

/** An imported `.md` file gives its ManualPage. */
export const manualPages: Plugin = {
  name: 'manual-pages',
  transform: {
    filter: { id: /\.md$/ },
    handler: (markdown) => `export default ${JSON.stringify(manualPage(markdown))}`,
  },
};
