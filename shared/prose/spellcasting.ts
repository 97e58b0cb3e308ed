import { abilityBonus, hitDiceCount } from '../rules/statistics';
import type { Feature, StatBlock } from '../schema/stat-block';
import type { Ability } from '../vocabulary';
import { within } from '../within';
import { readAbility, tidy } from './plain';
import { isSpellList, readSpellList } from './spell-lists';
import type { ListedSpell } from './spell-lists';

type Spellcasting = Pick<StatBlock, 'spellSlots' | 'spellAbility'>;

// "1st level (4 slots)" and a warlock's "1st-5th level (3 5th-level slots)".
const slotLine =
  /\b([1-9])(?:st|nd|rd|th)[ -]level ?\((\d{1,2}) (?:([1-9])(?:st|nd|rd|th)[ -]level )?(?:spell )?slots?\)/gi;
const abilityPhrase =
  /spell ?casting ability (?:score )?is (\w+)|(\w+) as (?:the|its|his|her|their|your) spell ?casting ability/i;

function abilityIn(text: string): Ability | undefined {
  const [, after, before] = abilityPhrase.exec(text.replace(/\w{20,}/g, '')) ?? [];
  return readAbility(after ?? before ?? '');
}

/** Slots and ability from the text of a creature's Spellcasting features. */
export function readSpellcasting(features: readonly Feature[]): Spellcasting {
  const slots: number[] = [];
  let spellAbility: StatBlock['spellAbility'];
  for (const feature of features) {
    if (!isSpellList(feature)) continue;
    const text = tidy(feature.text);
    const lines = [...text.matchAll(slotLine)];
    for (const [, level, count, slotLevel] of lines)
      slots[Number(slotLevel ?? level) - 1] = Number(count);
    const ability = abilityIn(text);
    // The ability that goes with the slots outranks an innate one.
    spellAbility = lines.length ? (ability ?? spellAbility) : (spellAbility ?? ability);
  }
  return {
    spellSlots: Array.from(slots, (count) => count ?? 0),
    ...(spellAbility && { spellAbility }),
  };
}

/** The figures that a creature casts with. */
export interface Caster {
  ability: Ability;
  modifier: number;
  dc: number;
  attackBonus: number;
  /** What its cantrips scale with. */
  casterLevel: number;
}

const classAbilities: [RegExp, Ability][] = [
  [/wizard|artificer|eldritch knight|arcane trickster/i, 'int'],
  [/cleric|druid|ranger/i, 'wis'],
  [/bard|paladin|sorcerer|warlock/i, 'cha'],
];

/** That of its highest casting class, or else its best of the three. */
function likelyAbility({ classes, abilities }: StatBlock): Ability {
  const [byClass] = classes
    .toSorted((a, b) => b.level - a.level)
    .flatMap(({ name }) => classAbilities.find(([names]) => names.test(name))?.[1] ?? []);
  const mental: Ability[] = ['int', 'wis', 'cha'];
  return byClass ?? mental.reduce((a, b) => (abilities[b] > abilities[a] ? b : a));
}

/**
 * As the feature's text says, or else its first Spellcasting feature's. What no text gives follows
 * from ability and proficiency, so any creature can cast.
 */
export function casterOf(stats: StatBlock, feature?: Feature): Caster {
  const lists = stats.features.filter(isSpellList);
  const texts = [...(feature ? [feature] : []), ...lists].map(({ text }) =>
    tidy(text.slice(0, 2000)).replace(/[*_]/g, ''),
  );
  const text = texts.find((each) => /save DC/i.test(each) || abilityIn(each)) ?? '';
  const figure = (words: RegExp) => {
    const found = words.exec(text)?.slice(1).find(Boolean);
    return found === undefined ? undefined : Number(found);
  };
  const ability = abilityIn(text) ?? stats.spellAbility ?? likelyAbility(stats);
  const modifier = abilityBonus(stats, ability);
  const bonus = figure(
    /([+-]\d{1,2}) (?:to hit|with spell)|spell attack(?: bonus| modifier)?:? ([+-]\d{1,2})/i,
  );
  const dc = figure(/\bDC:? ?(?:is )?(\d{1,2})\b/i) ?? 8 + (bonus ?? stats.proficiency + modifier);
  const classLevel = stats.classes.reduce((sum, { level }) => sum + level, 0);
  const level =
    figure(
      /(\d{1,2})(?:st|nd|rd|th)[ -]level (?:\w+ )?spell ?caster|level (\d{1,2}) spell ?caster/i,
    ) ??
    (classLevel || (stats.cr ?? hitDiceCount(stats)));
  return {
    ability,
    modifier,
    dc: within(dc, 1, 100),
    attackBonus: bonus ?? dc - 8,
    casterLevel: Math.max(1, Math.floor(level)),
  };
}

export interface Casting extends Caster {
  feature: Feature;
  spells: ListedSpell[];
}

/** Each Spellcasting or Innate Spellcasting feature, with its figures and its spells. */
export const castingsOf = (stats: StatBlock): Casting[] =>
  stats.features
    .filter(isSpellList)
    .map((feature) => ({ ...casterOf(stats, feature), feature, spells: readSpellList(feature) }));
