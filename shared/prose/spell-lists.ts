// The spells that a feature's text lists or casts.
import type { Activity } from '../schema/activity';
import type { Feature } from '../schema/stat-block';
import { plainWording } from './activities/wording';

export interface ListedSpell {
  /** As the text spells it. `findSpell` looks it up. */
  name: string;
  /**
   * `slot`: it spends a spell slot. `atWill`: nothing, as a cantrip. `daily`: one of `uses` a day.
   * `feature`: a use of the feature that lists it.
   */
  cost: 'slot' | 'atWill' | 'daily' | 'feature';
  uses?: number;
  /** What its daily uses are counted under. Spells that share their uses have the same. */
  counter?: string;
  /** The level that it is listed under or cast at, when the text gives one. */
  level?: number;
  /** A remark in brackets: "self only". */
  note?: string;
}

export const isSpellList = ({ name }: Pick<Feature, 'name'>): boolean =>
  /spell ?casting|pact magic|^spells$/i.test(name);

const heading =
  /(?:\b(cantrips?|at[ -]will|constant)(?: ?\([^)]{0,30}\))?|\b([1-9])(?:st|nd|rd|th)(?:-[1-9]\w\w)?[ -]level(?: ?\(([^)]{0,40})\))?|\b(\d{1,2})e? ?(?:\/|per )(?:day|(?:long |short )?rest|week)( each)?) ?:/gi;
const levelIn = (text = '') =>
  Number(/\blevel ([1-9])|\b([1-9])(?:st|nd|rd|th)[ -]level/i.exec(text)?.slice(1).find(Boolean)) ||
  undefined;

function namesIn(list: string): Pick<ListedSpell, 'name' | 'level' | 'note'>[] {
  const line = list.trim().split(/\n|\. /)[0] ?? '';
  return [...line.matchAll(/([^,;()]+)(?:\(([^)]*)\))?/g)].flatMap(([, words = '', note]) => {
    const name = words.replace(/^\s*(?:and|or) |[.•†-]\s*$/g, '').trim();
    const level = levelIn(note);
    return /^\p{L}/u.test(name) && name.length <= 50
      ? { name, ...(level && { level }), ...(note && { note }) }
      : [];
  });
}

const casting =
  /(?:^|\. )(?![^.]*\b(?:creature|ally|target)s? (?:that |who )?casts?)(?:[^.]{0,160}?, )?(?:the|it|he|she|they)\b(?:(?! until | unless )[\w' -]){0,50}? casts? (?!(?:dim|bright) light|no |a shadow)(?:the )?([^.:]{1,160})/i;

/** From "The mage casts Counterspell or Shield" and "The lich casts a cantrip". */
export function spellsCastIn(text: string): NonNullable<Activity['casts']>[] {
  const plain = plainWording(text)
    .slice(0, 600)
    .replace(/ \((?:spell save )?DC[^)]*\)/gi, '');
  const what = casting.exec(plain)?.[1] ?? '';
  if (!what || /\b(?:can't|cant|cannot) cast/i.test(plain.split('. ')[0] ?? '')) return [];
  if (/^(?:an?|one|any)\b/i.test(what))
    return /^[\w -]{0,30}cantrip(?! or)/i.test(what)
      ? [{ level: 0 }]
      : /^[\w -]{0,30}spell/i.test(what)
        ? [{}]
        : [];
  const list =
    what.split(
      /,? (?![^(]*\))(?:spell\b|on (?!stone)|in |at |as |with(?:out)? (?!animals|dead|plants)|using|requiring|twice|once|but|which|targeting|centered|innately|\d)/i,
    )[0] ?? '';
  if (/^(?:its|this|that|spells?|his|her|their)\b/i.test(list)) return [];
  return namesIn(list.replace(/ or /g, ', ')).map(({ name, level }) => ({
    spell: name,
    ...(level && { level }),
  }));
}

/** The spells of a Spellcasting or Innate Spellcasting feature. */
export function readSpellList({ name: feature, text, limit }: Feature): ListedSpell[] {
  const plain = plainWording(text);
  const headings = [...plain.matchAll(heading)];
  const free = limit ? 'feature' : 'atWill';
  if (
    !plain
      .slice(headings[0]?.index ?? plain.length)
      .replace(heading, '')
      .match(/\p{L}/u)
  )
    return spellsCastIn(text).flatMap(({ spell, level }) =>
      spell ? { name: spell, cost: free, ...(level && { level }) } : [],
    );

  return headings.flatMap((match, at): ListedSpell[] => {
    const [whole, always, slot, slots, daily, each] = match;
    const spells = namesIn(plain.slice(match.index + whole.length, headings[at + 1]?.index));
    if (always) return spells.map((spell) => ({ ...spell, cost: 'atWill' }));
    if (slot)
      return spells.map((spell) => ({
        ...spell,
        cost: 'slot',
        level: levelIn(slots) ?? Number(slot),
      }));
    return spells.map((spell) => ({
      ...spell,
      cost: 'daily',
      uses: Number(daily),
      counter: each || spells.length === 1 ? spell.name : `${feature} (${daily}/day)`,
    }));
  });
}
