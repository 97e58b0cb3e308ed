import { averageOf, formulaFault } from '@shared/dice';
import type { UsageLimit } from '@shared/schema/stat-block';
import { limitText } from '@shared/prose/feature';
import { joined } from './foreign-value';
import type { ForeignValue } from './foreign-value';

// Wording for files that store numbers where a stat block prints sentences.

export const plus = (bonus: number): string => (bonus < 0 ? `${bonus}` : `+${bonus}`);

/** "1d8 + 3", from dice that may be empty and a bonus that may be 0. */
export function diceText(dice: string, bonus: number): string {
  if (!dice) return String(Math.max(0, bonus));
  return bonus ? `${dice} ${bonus < 0 ? '-' : '+'} ${Math.abs(bonus)}` : dice;
}

/** "7 (1d8 + 3)" */
export const averaged = (dice: string): string =>
  /d/i.test(dice) && !formulaFault(dice) ? `${Math.max(1, averageOf(dice))} (${dice})` : dice;

export const damageText = (dice: string, type: string): string =>
  joined([averaged(dice), type.toLowerCase(), 'damage'], ' ');

export interface Attack {
  ranged: boolean;
  spell?: boolean;
  bonus: number;
  reach?: number | undefined;
  /** "20/60" */
  range?: string;
}

/** "Melee Weapon Attack: +4 to hit, reach 5 ft." */
export function attackText({ ranged, spell, bonus, reach, range }: Attack): string {
  const kind = ranged ? 'Ranged' : range ? 'Melee or Ranged' : 'Melee';
  const distance = joined(
    [!ranged && `reach ${reach || 5} ft.`, range && `range ${range} ft.`],
    ' or ',
  );
  return `${kind} ${spell ? 'Spell' : 'Weapon'} Attack: ${plus(bonus)} to hit${distance ? `, ${distance}` : '.'}`;
}

/** "Hit: 7 (1d8 + 3) slashing damage, or 8 (1d10 + 3) slashing damage if used with two hands." */
export function hitText(damage: string[], twoHanded = ''): string {
  const other = twoHanded && `, or ${twoHanded} if used with two hands`;
  return damage.length ? `Hit: ${damage.join(' plus ')}${other}.` : '';
}

/** Puts a limit that the file keeps apart back into the title, unless the title has it already. */
export function titled(name: string, limit: UsageLimit | undefined, cost = 1): string {
  const fits = limit && (limit.per === 'recharge' ? limit.from >= 2 : limit.uses >= 1);
  return joined(
    [
      name,
      fits &&
        !/recharge\b[^(]*\)|\d ?\/ ?(?:day|rest)/i.test(name.slice(0, 200)) &&
        `(${limitText(limit)})`,
      cost > 1 && !/costs \d/i.test(name) && `(Costs ${cost} Actions)`,
    ],
    ' ',
  );
}

/** "dex 6, con 13", from a record of bonuses. */
export const bonusLine = (record: ForeignValue): string =>
  joined(record.entries().map(([name, bonus]) => bonus.text() && `${name} ${bonus.text()}`));

/** "walk 30, fly 60 (hover)", from a record of speeds. */
export function speedLine(speeds: ForeignValue): string {
  const moves = ['walk', 'fly', 'climb', 'swim', 'burrow'].map((kind) => {
    const feet = speeds.text(`${kind}.number`, kind);
    if (speeds.at(kind).value === true) return `${kind} ${speeds.text('walk.number', 'walk')}`;
    return feet && (feet !== '0' || kind === 'walk') && `${kind} ${feet}`;
  });
  const hover = speeds.is('hover', 'canHover') || speeds.text('fly.condition').includes('hover');
  return speeds.text() || joined([...moves, hover && '(hover)']);
}

export const senseNames = ['blindsight', 'darkvision', 'tremorsense', 'truesight'];

export const sensesLine = (range: (sense: string) => number | undefined, passive?: number) =>
  joined([
    ...senseNames.map((sense) => range(sense) && `${sense} ${range(sense)} ft.`),
    passive && `passive Perception ${passive}`,
  ]);

export const withTags = (type: string, tags: string): string => (tags ? `${type} (${tags})` : type);
