import type { Feature, StatBlock } from '../schema/stat-block';
import { readAbility, tidy } from './plain';

type Spellcasting = Pick<StatBlock, 'spellSlots' | 'spellAbility'>;

// "1st level (4 slots)" and a warlock's "1st-5th level (3 5th-level slots)".
const slotLine =
  /\b([1-9])(?:st|nd|rd|th)[ -]level ?\((\d{1,2}) (?:([1-9])(?:st|nd|rd|th)[ -]level )?(?:spell )?slots?\)/gi;
const abilityPhrase =
  /spell ?casting ability (?:score )?is (\w+)|(\w+) as (?:the|its|his|her|their|your) spell ?casting ability/i;

/** Slots and ability from the text of a creature's Spellcasting features. */
export function readSpellcasting(features: readonly Feature[]): Spellcasting {
  const slots: number[] = [];
  let spellAbility: StatBlock['spellAbility'];
  for (const feature of features) {
    if (!/spell ?casting|pact magic/i.test(feature.name)) continue;
    const text = tidy(feature.text);
    const lines = [...text.matchAll(slotLine)];
    for (const [, level, count, slotLevel] of lines)
      slots[Number(slotLevel ?? level) - 1] = Number(count);
    const [, after, before] = abilityPhrase.exec(text.replace(/\w{20,}/g, '')) ?? [];
    const ability = readAbility(after ?? before ?? '');
    // The ability that goes with the slots outranks an innate one.
    spellAbility = lines.length ? (ability ?? spellAbility) : (spellAbility ?? ability);
  }
  return {
    spellSlots: Array.from(slots, (count) => count ?? 0),
    ...(spellAbility && { spellAbility }),
  };
}
