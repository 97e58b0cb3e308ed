import { sizes } from '@shared/vocabulary';
import type { Contents } from '../common/found';
import { joined } from '../common/foreign-value';
import { fromMarkdown, withoutUnseen } from '../common/markup';
import { headingOf, isField, readBlock } from './one-block';

// Finds where each stat block in a text starts and ends, and what it is called.

/** Page furniture that is copied along with a block. */
const furniture =
  /^(?:\d* ?System Reference Document [\d. ]+|Not for resale\. Permission granted.*|Legacy(?: This doesn.t reflect.*)?|This doesn.t reflect the latest rules.*|Learn More)$/;
/** Lines that label what a book prints bare. */
const captioned = /^(name|size|type|alignment): ?(.*)/i;
const typeLine = new RegExp(`^(?:${sizes.join('|')}) `, 'i');

const isProse = (line: string) => {
  const words = line.split(' ').length;
  return words > 12 || (words > 3 && /[.!?][”"]?$/.test(line));
};

/** Not in a title's capitals: "A slippery thing". */
const isPhrase = (line: string) => / (?!(?:from|with|the|and)\b)\p{Ll}{3}/u.test(line);

const nextField =
  /(?: ?[,;|·•] ?)(?=(?:armou?r class|ac|hit points|hp|speed|init(?:iative)?|cr|challenge|str|dex|con|int|wis|cha):? ?[+−–-]?\d)/i;

/** Gives each field of "Ogre: AC 11, HP 59, Speed 40" a line. A sentence about an object stays. */
function fieldLines(line: string): string[] {
  if (line.length > 300 || !nextField.test(line)) return [line];
  const plain = fromMarkdown(line);
  const [, name = '', fields = ''] =
    /^(?:(\p{Lu}[^.:,;()]{0,60}?)(?:[:,]| [–—-]) )??((?:armou?r class|ac|hit points|hp):? ?\d.*)/iu.exec(
      plain,
    ) ?? [];
  const isSentence = /\b(?:to|the|has)\b|;$|^[^(]*\)/i.test(fields) || /^\p{Ll}/u.test(name);
  return !fields || isSentence ? [line] : [name, ...fields.split(nextField)];
}

/** Also drops the Markdown that Homebrewery and GM Binder wrap a block in. */
function cleanLine(line: string): string {
  if (/^[\s>|:_*-]*$|^[> ]*(?:\{\{|\}\}|\\(?:page|column)|`{3,}\s*$)/.test(line)) return '';
  const plain = fromMarkdown(
    line.replace(/[\u200b\u00ad]|\\$/g, '').replace(/\||::/g, ' '),
  ).replace(/^#+ ?| ?\{#[\w-]+\}$/g, '');
  return plain.startsWith('• ') && isField(plain.slice(2)) ? plain.slice(2) : plain;
}

/** Every stat block in pasted text, in the 2014 or the 2024 layout. Undefined if there is none. */
export function readStatBlocks(text: string): Contents | undefined {
  // Cleaning every line of a large file takes seconds, so one that cannot hold a block is spared it.
  if (!/(?<![a-z])(?:armou?r\sclass|ac)(?![a-z])/i.test(text)) return undefined;
  if (!/(?<![a-z])(?:hit\spoints|hp)(?![a-z])/i.test(text)) return undefined;
  const raw = withoutUnseen(text)
    .split('\n')
    .filter((line) => !furniture.test(line.trim()))
    .flatMap(fieldLines);
  const lines = raw.map(cleanLine);
  const filled = lines.flatMap((line, at) => (line ? { line, at } : []));
  const near = (from: number, to: number) => filled.slice(Math.max(0, from), Math.max(0, to));

  const starts = filled.flatMap(({ line, at }, i) => {
    if (!/^(?:armou?r class|ac)[:.]* ?(?:\d|$)/i.test(line)) return [];
    if (!/^\D{0,15}\d/.test(`${line} ${filled[i + 1]?.line}`)) return [];
    const isHp = ({ line }: { line: string }) =>
      /(?:^|[\d)] )(?:hit points|hp)(?:[:. \d]|$)/i.test(line);
    if (!near(i - 2, i + 6).some(isHp)) return [];
    const body = Math.min(at, near(i - 2, i).find(isHp)?.at ?? at);
    const heading = near(i - 7, i).filter((row) => row.at < body && !headingOf(row.line));
    const bare = heading.findLastIndex((row) => !captioned.test(row.line));
    const captions = heading.slice(bare + 1);
    if (captions.length) {
      const caption = (key: string) =>
        captions
          .map((row) => captioned.exec(row.line))
          .find((m) => m?.[1]?.toLowerCase() === key)?.[2];
      const top = caption('name') ? captions[0] : heading[bare];
      const type = joined([joined([caption('size'), caption('type')], ' '), caption('alignment')]);
      return { name: caption('name') ?? top?.line ?? '', top: top?.at ?? body, type, body };
    }
    // The name stands above the size and type, which a narrow column may wrap.
    const above = near(i - 4, i).filter((row) => !isHp(row));
    const typeAt = above.findLastIndex((row) => typeLine.test(row.line));
    const hasType =
      typeAt >= 0 &&
      (typeAt > 0 || above.length > 1 || above.some((row) => row.line.includes(',')));
    const nameAt = hasType
      ? typeAt - 1
      : above.length -
        (/^[^.]{3,60}, (?:[a-z]+ ){0,3}(?:good|evil|neutral|unaligned|alignment)$/i.test(
          above.at(-1)?.line ?? '',
        )
          ? 2
          : 1);
    const type = above
      .slice(nameAt + 1)
      .map((row) => row.line)
      .join(' ');
    // A description may stand between the name and the figures.
    const earlier = near(i - 30, i).filter((row) => row.at <= (above[nameAt]?.at ?? -1));
    const own = earlier.slice(earlier.findLastIndex((row) => isField(row.line)) + 1);
    const headline = own.findLast(
      (row) => /^[> ]*#/.test(raw[row.at] ?? '') && !headingOf(row.line),
    );
    const nearest = above[nameAt];
    const title = isProse(nearest?.line ?? '')
      ? (headline ?? own.findLast((row) => !isProse(row.line)))
      : (isPhrase(nearest?.line ?? '') && !hasType && headline) || nearest;
    const kind =
      type || own.find((row) => row.at > (title?.at ?? at) && typeLine.test(row.line))?.line;
    return { name: title?.line ?? '', top: title?.at ?? body, type: kind ?? '', body };
  });
  if (!starts.length) return undefined;

  /** In a Markdown document, a block also ends at the next chapter, or with its quotation or frame. */
  function linesOf(from: number, to?: number): string[] {
    const block = lines.slice(from, to);
    const isQuoted = (at: number) => /^\s*>/.test(raw[at] ?? '');
    let frames = 0;
    const end = block.findIndex((line, i) => {
      const source = raw[from + i] ?? '';
      frames += source.split('{{').length - source.split('}}').length;
      const isOutside = isQuoted(from) && line && !isQuoted(from + i) && !raw[from + i - 1]?.trim();
      return frames < 0 || ((isOutside || /^#{1,2} /.test(source)) && !headingOf(line));
    });
    return end < 0 ? block : block.slice(0, end);
  }

  return {
    format: 'Stat block text',
    entries: starts.map(({ name, type, body }, i) => ({
      name,
      read: () => readBlock(name, type, linesOf(body, starts[i + 1]?.top)),
    })),
  };
}
