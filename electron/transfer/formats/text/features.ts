import type { Feature } from '@shared/schema/stat-block';
import type { FeatureSection } from '@shared/vocabulary';
import { featureOf } from '../common/stat-block-text';

const smallWords = /^(?:a|an|and|at|by|for|from|in|into|of|on|or|the|to|with|without|&|\+?\d+)$/;
const sentenceStarts =
  /^(?:the|a|an|it|its|if|on|each|this|when|while|they|he|she|hit|dc|failure|success)\b/i;
const listItem = /^(?:[•*]|cantrips|at will|\d\w{0,2}[ -]level|\d ?\/ ?day)/i;

/** How an attack starts, in a book or in a DM's notes. */
const attackStart = /^(?:(?:melee|ranged)\b.{0,30}attack|[+−–-]\d+ to hit)/i;
const rollStart = /^(?:melee|ranged|[+−–-]\d+|DC ?\d+|\d+d\d+)\b/i;
/** These label a part of a feature. */
const partLabel =
  /attack|trigger|response|saving throw|^(?:hit|miss|save|damage)\b|failure|success/i;

/** Splits "Fire Breath (Recharge 5–6). The dragon…" when its start reads as a title. */
export function splitTitle(line: string): [string, string] | undefined {
  const [start, title = '', end = ''] =
    /^(\p{Lu}[^.!?:()]{0,60}?(?:\([^()]{1,100}\) ?){0,2})(?:([.!?:])(?: |$)|(?:,| [–—-])? (?=\+\d+ to hit))/u.exec(
      line,
    ) ?? [];
  if (!start) return undefined;
  const words = title.replace(/\(.*/, '').trim().split(' ');
  const rest = line.slice(start.length);
  const isUsed = rollStart.test(rest) || /\((?:recharge|\d\/)/i.test(title);
  const isStop = /[.!?]/.test(end);
  if (!isStop && !/^multi-?attack$/i.test(title) && (!isUsed || partLabel.test(title)))
    return undefined;
  const isTitleCase = words.every((word) => !/^\p{Ll}/u.test(word) || smallWords.test(word));
  const isShort = words.length <= 3 && rest && !sentenceStarts.test(title);
  return isTitleCase || isShort ? [/[!?]/.test(end) ? title + end : title, rest] : undefined;
}

/** Whether a feature that stands under no heading is an action. */
export const isAction = ({ name, text, limit }: Feature): boolean =>
  attackStart.test(text) || /^multi-?attack$/i.test(name) || limit?.per === 'recharge';

/** Rejoins "Call the Pack (Wolf Form" and "Only). It howls." */
function withWholeTitles(lines: string[]): string[] {
  const whole: string[] = [];
  for (const line of lines.map((text) => text.trim())) {
    const last = whole.at(-1) ?? '';
    const isOpen = last.length < 200 && /^\p{Lu}[^.]*\([^()]*$/u.test(last);
    if (isOpen && splitTitle(`${last} ${line}`)) whole[whole.length - 1] += ` ${line}`;
    else whole.push(line);
  }
  return whole;
}

/** "Fire Breath" under "Breath Weapons", which shares its recharge with the other choices. */
function isChoiceOf(parent: { title: string; parts: string[] }, title: string): boolean {
  const noun = title.trim().split(' ').at(-1) ?? '';
  const opening = parent.parts.slice(0, 9).join('');
  return /\bone of the following\b/.test(opening) && parent.title.split(' ').includes(noun);
}

/** The features of one section, from lines that a PDF may have wrapped anywhere. */
export function readFeatureLines(section: FeatureSection, lines: string[]): Feature[] {
  const found: { title: string; parts: string[] }[] = [];
  let previous = '';
  let inList = false;
  for (const line of withWholeTitles(lines)) {
    const last = found.at(-1);
    const ended = !previous || /[.!?:)”"*]$/.test(previous);
    const isOption = section === 'lair' && line.startsWith('•');
    const titled = splitTitle(line.replace(/^• /, isOption ? '' : '• '));
    // A wrapped line can look like a title: "…regains 5 (1d10)", "Hit Points. The…"
    const isWrapped = /[\d)]$/.test(previous) && !inList;
    const isAttack = attackStart.test(titled?.[1] ?? '');
    // Notes seldom end a line with a full stop.
    const isNote = titled && (line.charAt(titled[0].length) === ':' || titled[0].endsWith(')'));
    if (titled && last && ended && isChoiceOf(last, titled[0])) last.parts.push('\n', line);
    else if (titled && (isAttack || isNote || ((ended || inList) && !isWrapped))) {
      found.push({ title: titled[0], parts: [titled[1]] });
      inList = false;
    } else if (isOption)
      found.push({
        title: `Lair action ${found.filter((f) => f.title).length + 1}`,
        parts: [line.slice(1)],
      });
    else if (line) {
      const isItem = listItem.test(line);
      inList ||= isItem;
      const isHyphenated = /\p{Ll}-$/u.test(previous) && /^\p{Ll}/u.test(line);
      if (!last) found.push({ title: '', parts: [line] });
      else if (isHyphenated) last.parts.push((last.parts.pop() ?? '').slice(0, -1), line);
      else last.parts.push(isItem || !previous ? '\n' : ' ', line);
    }
    previous = line;
  }
  // What comes before the first lair action only explains them.
  return found
    .filter(({ title }) => title || section !== 'lair' || found.length === 1)
    .flatMap(({ title, parts }) => featureOf(section, title, parts.join('')));
}
