import { conditionNames } from '@shared/vocabulary';

export interface Piece {
  text: string;
  kind?: 'spell' | 'condition' | 'label' | 'figure';
}

const marks = new RegExp(
  [
    String.raw`\b(?<condition>${[...conditionNames, 'exhaustion'].join('|')})\b`,
    String.raw`(?<label>\b(?:(?:Melee or Ranged|Melee|Ranged) (?:\w+ )?Attack(?: Roll)?|Hit|Failure|Success):)`,
    String.raw`(?<figure>[+−-]\d+ to hit|\bDC \d+|\b\d+ \(\d+d\d+[^()]{0,12}\))`,
  ].join('|'),
  'gi',
);
const longestSpell = 5;

function marked(text: string): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  for (const { 0: found, index, groups } of text.matchAll(marks)) {
    const kind = groups?.condition ? 'condition' : groups?.label ? 'label' : 'figure';
    pieces.push({ text: text.slice(from, index) }, { text: found, kind });
    from = index + found.length;
  }
  return [...pieces, { text: text.slice(from) }];
}

/** Many spells are named with plain words (light, fly, shield), so the setting must say "spell". */
function readsAsSpell(before: string, name: string, after: string, inList: boolean): boolean {
  if (
    inList &&
    /(?:^|[:,]|\bor|\band) ?$/.test(before) &&
    /^\*?(?:$|[,.;]| \(| or | and )/.test(after)
  )
    return true;
  return (
    name.includes(' ') || /\bcasts? (?:the )?$/.test(before) || /^ (?:spell|cantrip)\b/.test(after)
  );
}

/** Cuts a line of rules text into plain runs, terms that have SRD text, and figures to stress. */
export function piecesOf(
  line: string,
  isSpell: (name: string) => boolean,
  inList = false,
): Piece[] {
  const words = [...line.matchAll(/[\p{L}'’/]+/gu)];
  const pieces: Piece[] = [];
  let from = 0;
  for (const [at, { index: start }] of words.entries()) {
    if (start < from) continue;
    for (const last of words.slice(at, at + longestSpell).reverse()) {
      const end = last.index + last[0].length;
      const name = line.slice(start, end);
      if (!isSpell(name)) continue;
      if (
        !readsAsSpell(
          line.slice(Math.max(0, start - 12), start),
          name,
          line.slice(end, end + 12),
          inList,
        )
      )
        continue;
      pieces.push(...marked(line.slice(from, start)), { text: name, kind: 'spell' });
      from = end;
      break;
    }
  }
  return [...pieces, ...marked(line.slice(from))].filter(({ text }) => text);
}

/** The paragraphs of a spell's text, with each table as its rows of cells. */
export function blocksOf(text: string): (string | string[][])[] {
  const blocks: (string | string[][])[] = [];
  for (const line of text.split('\n')) {
    if (/^[-|: ]*$/.test(line)) continue;
    const last = blocks.at(-1);
    const cells = line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim());
    if (!line.startsWith('|')) blocks.push(line);
    else if (Array.isArray(last)) last.push(cells);
    else blocks.push([cells]);
  }
  return blocks;
}
