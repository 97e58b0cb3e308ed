import type { Defense, StatBlock } from '../schema/stat-block';
import { weaponTypes } from '../tables/modifiers';
import { conditionNames, damageTypes, weaponQualities } from '../vocabulary';
import type { DamageType, WeaponQuality } from '../vocabulary';
import { listed } from '../words';
import { tidy, wordsOf } from './plain';

const conditions = new Set<string>([...conditionNames, 'exhaustion']);
const filler = new Set(
  'and or damage from that which are is made with by attack attacks weapon weapons source sources none'.split(
    ' ',
  ),
);
const negations = new Set(['non', 'not', 'aren', 'isn', 't', 'arent', 'except', 'unless']);
const qualities = new Map<string, WeaponQuality>([
  ['magic', 'magical'],
  ['magical', 'magical'],
  ['silver', 'silvered'],
  ['silvered', 'silvered'],
  ['adamantine', 'adamantine'],
  ['adamantite', 'adamantine'],
]);

const conditionsByNoun = new Map([
  ['blind', 'blinded'],
  ['blindness', 'blinded'],
  ['charm', 'charmed'],
  ['deafness', 'deafened'],
  ['exhausted', 'exhaustion'],
  ['fear', 'frightened'],
  ['paralysed', 'paralyzed'],
  ['paralysis', 'paralyzed'],
  ['petrification', 'petrified'],
  ['poison', 'poisoned'],
]);

const typesIn = (words: string[]) =>
  words.flatMap((word) => damageTypes.filter((type) => type === word));
const qualifiersOf = (text: string) =>
  wordsOf(text.replace(/\bnon(?=[mas][a-z])/gi, 'non ')).filter(
    (word) => !filler.has(word) && !typesIn([word]).length,
  );

/** What gets past "from nonmagical attacks that aren't silvered"; null for any other proviso. */
function readUnless(words: string[]): WeaponQuality[] | null {
  if (!words.length) return [];
  if (!negations.has(words[0] ?? '')) return null;
  if (!words.every((word) => negations.has(word) || qualities.has(word))) return null;
  const found = weaponQualities.filter((q) => words.some((word) => qualities.get(word) === q));
  return found.length ? found : null;
}

/** Splits a list at its commas, and at an "and" between two conditions or damage types. */
function piecesOf(clause: string): string[] {
  return clause.split(',').flatMap((piece) => {
    const words = piece
      .toLowerCase()
      .trim()
      .split(/(?:^| )(?:and|&) |\//)
      .filter(Boolean);
    const isList = words.every(
      (word) => conditions.has(word) || damageTypes.some((t) => t === word),
    );
    return isList && words.some((word) => conditions.has(word)) ? words : piece;
  });
}

/** An entry of its own, such as "Stone Hide" or "damage from spells", and no proviso on the others. */
function standsAlone(piece: string): boolean {
  const words = wordsOf(piece.replace(/^ ?and /i, ''));
  const goesOn =
    /^ ?(?:and )?(?:\(|non|(?:from|while|when|except|unless|if|but|that|which|with|without|in|only|against|by|not|made|or|during|at|as|until|all)\b)/i;
  return (
    qualifiersOf(piece).length > 0 &&
    !goesOn.test(piece) &&
    !typesIn(words).length &&
    !words.some((word) => qualities.has(word))
  );
}

/** "Damage from nonmagical weapons" names no type, and means the three that weapons deal. */
const meansWeaponDamage = (piece: string) =>
  /^ ?(?:and )?(?:damage from )?non.*(?:weapon|attack)/i.test(piece) &&
  !typesIn(wordsOf(piece)).length &&
  readUnless(qualifiersOf(piece)) !== null;

export interface DefenseLine {
  defenses: Defense[];
  /** The 2024 layout lists conditions among the immunities. */
  conditions: string[];
  /** The clauses that `defenses` cannot express. */
  rest: string;
}

export function readDefenseLine(text: string): DefenseLine {
  const found = new Map<DamageType, WeaponQuality[]>();
  const named = new Set<string>();
  const rest: string[] = [];
  const add = (type: DamageType, unless: WeaponQuality[]) =>
    found.set(type, found.get(type)?.filter((quality) => unless.includes(quality)) ?? unless);

  for (const clause of tidy(text)
    .replace(/(?<=magical)[;,](?= ?non)/gi, '')
    .split(new RegExp(`;|(?<=\\)), ?(?=(?:${damageTypes.join('|')})\\b)`, 'i'))) {
    const pieces: string[] = [];
    for (const piece of piecesOf(clause)) {
      const word = piece.trim().toLowerCase();
      const isInProviso = qualifiersOf(pieces.join()).length > 0 && !/^ ?\p{Lu}/u.test(piece);
      if (conditions.has(word)) named.add(word);
      else if (meansWeaponDamage(piece)) pieces.push(`${weaponTypes.join()} ${piece}`);
      else if (standsAlone(piece) && !isInProviso) rest.push(piece.trim());
      else pieces.push(piece);
    }
    // A proviso on weapon damage does not reach back to the elements listed before it.
    const weapons = pieces.findIndex((p) =>
      typesIn(wordsOf(p)).some((t) => weaponTypes.includes(t)),
    );
    const lead = pieces.slice(0, Math.max(0, weapons)).join(',');
    const leadIsPlain = !qualifiersOf(lead).length;
    if (leadIsPlain) for (const type of typesIn(wordsOf(lead))) add(type, []);

    const tail = pieces.slice(leadIsPlain ? Math.max(0, weapons) : 0).join(',');
    const types = typesIn(wordsOf(tail));
    const unless = readUnless(qualifiersOf(tail));
    if (!unless || (unless.length && !types.length)) rest.push(tail.trim());
    else {
      const onlyWeapons = types.some((type) => weaponTypes.includes(type));
      for (const type of types) add(type, onlyWeapons && !weaponTypes.includes(type) ? [] : unless);
    }
  }
  return {
    defenses: [...found].map(([type, unless]) => (unless.length ? { type, unless } : { type })),
    conditions: [...named],
    rest: rest.join('; '),
  };
}

export type Defenses = Pick<
  StatBlock,
  'resistances' | 'immunities' | 'vulnerabilities' | 'conditionImmunities' | 'defenseNote'
>;

/** The four defense lines of a stat block, as the fields that hold them. */
export function readDefenses(lines: {
  resistances?: string | undefined;
  immunities?: string | undefined;
  vulnerabilities?: string | undefined;
  conditionImmunities?: string | undefined;
}): Defenses {
  const resistant = readDefenseLine(lines.resistances ?? '');
  const immune = readDefenseLine(lines.immunities ?? '');
  const vulnerable = readDefenseLine(lines.vulnerabilities ?? '');
  const others = tidy(lines.conditionImmunities ?? '')
    .toLowerCase()
    .split(';')
    .flatMap(piecesOf)
    .map((name) => name.trim().replace(/^and /, ''))
    .map((name) => conditionsByNoun.get(name) ?? name)
    .filter((name) => /\p{L}/u.test(name) && name !== 'none');
  const notes = Object.entries({ Resistant: resistant, Immune: immune, Vulnerable: vulnerable });
  return {
    resistances: resistant.defenses,
    immunities: immune.defenses,
    vulnerabilities: vulnerable.defenses,
    conditionImmunities: [...new Set([...immune.conditions, ...others])],
    defenseNote: notes
      .flatMap(([label, line]) => {
        const rest = [line.rest, ...(line === immune ? [] : line.conditions)].filter(Boolean);
        return rest.length ? [`${label}: ${rest.join('; ')}.`] : [];
      })
      .join(' '),
  };
}

function provisoOf(unless: WeaponQuality[]): string {
  const metals = unless.filter((quality) => quality !== 'magical').join(' or ');
  const attacks = unless.includes('magical') ? 'nonmagical attacks' : 'attacks';
  return ` from ${attacks}${metals && ` that aren't ${metals}`}`;
}

/** "cold, fire; bludgeoning, piercing and slashing from nonmagical attacks" */
export function defensesText(defenses: readonly Defense[]): string {
  const groups = new Map<string, DamageType[]>([['', []]]);
  for (const { type, unless } of defenses) {
    const proviso = unless?.length ? provisoOf(unless) : '';
    groups.set(proviso, [...(groups.get(proviso) ?? []), type]);
  }
  return [...groups]
    .filter(([, types]) => types.length)
    .map(([proviso, types]) => (proviso ? listed(types) + proviso : types.join(', ')))
    .join('; ');
}
