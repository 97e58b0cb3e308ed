const named = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    shy: '',
    ndash: '–',
    mdash: '—',
    minus: '−',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
    hellip: '…',
    times: '×',
    bull: '•',
    frac12: '½',
    frac14: '¼',
    szlig: 'ß',
  }),
);
const accents = new Map(
  Object.entries({
    grave: '\u0300',
    acute: '\u0301',
    circ: '\u0302',
    tilde: '\u0303',
    uml: '\u0308',
    ring: '\u030a',
    cedil: '\u0327',
  }),
);

export const decodeEntities = (text: string): string =>
  text.replace(/&(#x[\da-f]{1,5}|#\d{1,6}|\w{2,8});/gi, (whole, name: string) => {
    if (name.startsWith('#'))
      return String.fromCodePoint(Number(`0${name.slice(1)}`)).toWellFormed();
    const accent = accents.get(name.slice(1));
    return named.get(name) ?? (accent ? (name.charAt(0) + accent).normalize() : whole);
  });

export const paragraphs = (text: string): string =>
  text
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n');

export const fromHtml = (html: string): string =>
  paragraphs(
    decodeEntities(
      html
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

/** Drops emphasis, links and quoting. A lone asterisk, which marks a footnote, stays. */
export const fromMarkdown = (text: string): string =>
  paragraphs(
    decodeEntities(
      text
        .replace(/<br ?\/?>/gi, '\n')
        .replace(/<\/?(?:[biup]|em|strong|span)>/gi, '')
        .replace(/^[> \t]+/gm, '')
        .replace(/^[*-] /gm, '• ')
        .replace(/!?\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, '$1')
        .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
        .replace(diceRoller, rollText)
        .replace(/\*{2,}|_{2,}|`/g, '')
        .replace(/(?<![\p{L}\d])([*_])([^\s*_][^*_\n]*)\1/gu, '$2'),
    ),
  );
