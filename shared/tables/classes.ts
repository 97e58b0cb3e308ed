import type { Ability, HitDieSize } from '../vocabulary';

/** By the class's name in lower case. */
export const hitDieByClass: ReadonlyMap<string, HitDieSize> = new Map([
  ['artificer', 8],
  ['barbarian', 12],
  ['bard', 8],
  ['cleric', 8],
  ['druid', 8],
  ['fighter', 10],
  ['monk', 8],
  ['paladin', 10],
  ['ranger', 10],
  ['rogue', 8],
  ['sorcerer', 6],
  ['warlock', 8],
  ['wizard', 6],
]);

/** The saves that a character's first class makes it proficient in. */
export const savesByClass: ReadonlyMap<string, Ability[]> = new Map([
  ['artificer', ['con', 'int']],
  ['barbarian', ['str', 'con']],
  ['bard', ['dex', 'cha']],
  ['cleric', ['wis', 'cha']],
  ['druid', ['int', 'wis']],
  ['fighter', ['str', 'con']],
  ['monk', ['str', 'dex']],
  ['paladin', ['wis', 'cha']],
  ['ranger', ['str', 'dex']],
  ['rogue', ['dex', 'int']],
  ['sorcerer', ['con', 'cha']],
  ['warlock', ['wis', 'cha']],
  ['wizard', ['int', 'wis']],
]);
