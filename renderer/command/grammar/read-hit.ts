import type { Blow, Hit } from '@shared/schema/hit';
import type { Location } from '@shared/schema/rules';
import { damageTypes, weaponQualities } from '@shared/vocabulary';
import type { DamageType } from '@shared/vocabulary';
import type { Row } from '../line.svelte';
import { amountPattern, plainly, readAmount, readPlace, readSave } from './tokens';
import { requireRows, rowsNamed, Unreadable } from './tokens';

/** The letter that, straight after an amount, gives its type. */
export const typeKeys: Record<DamageType, string> = {
  acid: 'a',
  bludgeoning: 'b',
  cold: 'c',
  fire: 'f',
  force: 'o',
  lightning: 'l',
  necrotic: 'n',
  piercing: 'p',
  poison: 'v',
  psychic: 'y',
  radiant: 'r',
  slashing: 's',
  thunder: 't',
};

export interface TypedHit extends Omit<Blow, 'parts'> {
  parts: { amount: number | string; type: DamageType | null }[];
  targets: Hit['targets'];
  /** A slash with no letters after it: every target saved. */
  allSaved?: boolean;
}

const words = [
  ...damageTypes,
  ...weaponQualities,
  'critical',
  'saved',
  'half',
  'knockout',
] as const;
const shortForms = ['crit', 'magic', 'silver', 'knock'];
type Word = (typeof words)[number];

/** A whole word always counts. Three letters of one count unless they can be read as rows. */
function wordFor(text: string, readsAsRows: boolean): Word | undefined {
  const word = words.find((each) => each.startsWith(text));
  const whole = word === text || shortForms.includes(text);
  return whole || (text.length >= 3 && !readsAsRows) ? word : undefined;
}

const tokenPattern = new RegExp(
  String.raw`\+?(${amountPattern})([a-z][a-z\d]*)?|([!*@])([a-z]*)|([a-z][a-z\d]*)|(\S)`,
  'g',
);

/** Reads `14`, `14 fire crit c`, `28fabc/def`, `8d6f dex15 abc`, `9s+4v!h`. */
export function readHit(text: string, rows: Row[], locations: Location[]): TypedHit {
  const hit: TypedHit = { parts: [], targets: [] };
  let saved: true | undefined;

  function aim(letters: string): void {
    for (const id of requireRows(letters, rows))
      hit.targets = [...hit.targets.filter((target) => target.id !== id), { id, saved }];
  }
  function obey(word: Word): void {
    const part = hit.parts.at(-1);
    const quality = weaponQualities.find((each) => each === word);
    if (word === 'critical') hit.crit = true;
    else if (word === 'knockout') hit.knockOut = true;
    else if (word === 'saved' || word === 'half') saved = true;
    else if (quality) hit.qualities = [...(hit.qualities ?? []), quality];
    else if (part) part.type = word as DamageType;
  }
  function readSuffix(suffix: string): void {
    const type = damageTypes.find((each) => typeKeys[each] === suffix[0]);
    const letters = suffix.slice(1);
    const word = wordFor(suffix, !!type && !!rowsNamed(letters, rows));
    if (word) return obey(word);
    if (!type)
      throw new Unreadable(`“${suffix[0]}” is no damage type. Put a space before a row’s letter.`);
    obey(type);
    if (letters) aim(letters);
  }

  for (const [, amount, suffix, mark, place, run, other] of plainly(text)
    .toLowerCase()
    .matchAll(tokenPattern)) {
    if (amount) hit.parts.push({ amount: readAmount(amount), type: null });
    if (suffix) readSuffix(suffix);
    if (mark) hit[mark === '@' ? 'calledShot' : 'crit'] = true;
    if (place || mark === '@') hit.place = readPlace(place ?? '', locations);
    if (other === '/') saved = true;
    else if (other && other !== '+' && other !== ',')
      throw new Unreadable(`“${other}” means nothing in a hit.`);
    if (!run) continue;
    const save = readSave(run);
    // After an amount with no type yet, the start of a type's name is that type.
    const typing = !hit.parts.at(-1)?.type && damageTypes.some((type) => type.startsWith(run));
    const word = wordFor(run, !typing && !!rowsNamed(run, rows));
    if (save) hit.save = save;
    else if (word) obey(word);
    else aim(run);
  }
  if (saved && !hit.targets.some((target) => target.saved)) hit.allSaved = true;
  return hit;
}
