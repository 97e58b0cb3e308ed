import { decodeHTMLStrict } from 'entities';

/** A bad conversion leaves Windows' dashes and quotes as control codes. HTML reads them as meant. */
export const withWindowsMarks = (text: string): string =>
  text.replace(/[\x80-\x9f]/g, (code) => decodeHTMLStrict(`&#${code.charCodeAt(0)};`));

/** Drops what a page never shows: comments, style sheets and scripts. */
export function withoutUnseen(text: string): string {
  const opening = /<!--|<(style|script)\b/gi;
  let [seen, from] = ['', 0];
  for (let open; (open = opening.exec(text));) {
    const closing = open[1] ? `</${open[1]}>` : '-->';
    const end = text.indexOf(closing, open.index);
    if (end < 0) break;
    seen += text.slice(from, open.index);
    from = opening.lastIndex = end + closing.length;
  }
  return seen + text.slice(from);
}

export const paragraphs = (text: string): string =>
  text
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').replaceAll('\u00ad', '').trim())
    .filter(Boolean)
    .join('\n');

export const fromHtml = (html: string): string =>
  paragraphs(
    decodeHTMLStrict(
      withoutUnseen(html)
        .replace(/<li\b[^<>]*>(?:<p>)?/gi, '\n• ')
        .replace(/<\/?(?:p|br|div|section|tr|ul|ol|h\d|blockquote)\b[^<>]*>/gi, '\n')
        .replace(/<\/t[dh]>/gi, ' ')
        .replace(/<\/?[a-z][^<>]*>/gi, ''),
    ),
  );

/** A roll for Obsidian's Dice Roller. Some converters leave out the backticks. */
const diceRoller =
  /(?:`dice: ?([^`]{1,200})`|(?<![Hh]it )\bdice: ?(\d*d[\d +-]{1,20}(?:\|\S{1,80})?)(?= \())(?=( \(|))/g;

function rollText(_: string, quoted: string | undefined, bare: string, bracket: string): string {
  const roll = quoted ?? bare;
  const shown = /\|text\(([^()]*)\)/.exec(roll)?.[1];
  // Brackets after it repeat the roll in print.
  return shown ?? (bracket ? '' : roll.replace(/\|.*/, '').replace(/^1?d20 ?(?=[+-])/, ''));
}

/** Other words in angle brackets, such as <name>, are the author's own. */
const knownTag =
  /<\/?(?:[abipsu]|em|strong|span|div|img|font|center|small|big|su[bp]|hr|h\d|[uod]l|li|d[dt]|section|blockquote|table|t[dhr]|tbody|thead)(?:\s[^<>]*)?\/?>/gi;

/** Drops emphasis, links and quoting. A lone asterisk, which marks a footnote, stays. */
export const fromMarkdown = (text: string): string =>
  paragraphs(
    decodeHTMLStrict(
      withoutUnseen(text)
        .replace(/<\/?br ?\/?>/gi, '\n')
        .replace(knownTag, '')
        .replace(/!\[[^[\]]*\]\([^()]*\)(?: ?\{[^{}]*\})?/g, '')
        .replace(/^[> \t]+/gm, '')
        .replace(/^[*-] /gm, '• ')
        .replace(/!?\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, '$1')
        .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
        .replace(diceRoller, rollText)
        .replace(/\*{2,}|_{2,}|`/g, '')
        .replace(/(?<![\p{L}\d])([*_])([^\s*_][^*_\n]*)\1/gu, '$2'),
    ),
  );
