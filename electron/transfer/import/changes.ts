import { alike } from '@shared/patch';
import { skillsText } from '@shared/prose/bonuses';
import { defensesText } from '@shared/prose/defenses';
import { speedsText } from '@shared/prose/speeds';
import { crText } from '@shared/rules/challenge';
import { initiativeBonus, saveBonus, subtitleOf } from '@shared/rules/statistics';
import type { StatBlock } from '@shared/schema/stat-block';
import { abilities } from '@shared/vocabulary';
import { capital, signed } from '@shared/words';
import { clip } from '../formats/common/stat-block-text';
import { featureKey } from './update';

const factsOf = (stats: StatBlock): Record<string, string | number | false | undefined> => ({
  Class: (stats.classes.length > 0 || stats.kind === 'character') && subtitleOf(stats),
  'Max HP': stats.maxHp,
  AC: stats.ac,
  Armor: stats.acNote,
  'Hit dice': stats.hitDice.map(({ count, die }) => `${count}d${die}`).join(' + '),
  CR: stats.cr !== null && crText(stats.cr),
  Proficiency: signed(stats.proficiency),
  ...Object.fromEntries(abilities.map((a) => [a.toUpperCase(), stats.abilities[a]])),
  ...Object.fromEntries(abilities.map((a) => [`${capital(a)} save`, signed(saveBonus(stats, a))])),
  Skills: skillsText(stats.skills),
  Initiative: signed(initiativeBonus(stats)),
  Speed: speedsText(stats),
  Resistances: defensesText(stats.resistances),
  Immunities: defensesText(stats.immunities),
  Vulnerabilities: defensesText(stats.vulnerabilities),
  'Condition immunities': stats.conditionImmunities.join(', '),
  'Other defenses': stats.defenseNote,
  Senses: stats.senses,
  Languages: stats.languages,
  'Spell slots': stats.spellSlots.join('/'),
  'Spellcasting ability': stats.spellAbility?.toUpperCase(),
  'Legendary actions': stats.legendaryActions,
  'Recovery uses': stats.recoveryUses,
  'Injury die': stats.injuryDie && `d${stats.injuryDie}`,
  Size: stats.size,
  Type: stats.type,
  Alignment: stats.alignment,
  Source: stats.source,
});

function featureChanges(old: StatBlock, next: StatBlock): string[] {
  const unclaimed = Map.groupBy(old.features, featureKey);
  const changes = next.features.flatMap((feature) => {
    const before = unclaimed.get(featureKey(feature))?.shift();
    return alike(before, feature) ? [] : `${feature.name} is ${before ? 'rewritten' : 'added'}`;
  });
  return [...changes, ...[...unclaimed.values()].flat().map(({ name }) => `${name} is removed`)];
}

/** Every difference between two stat blocks, a few words each. */
export function changesBetween(old: StatBlock, next: StatBlock): string[] {
  if (alike(old, next)) return [];
  const after = factsOf(next);
  const shown = (fact: unknown) => (fact || fact === 0 ? clip(String(fact), 100) : 'none');
  const changes = [
    ...Object.entries(factsOf(old)).flatMap(([label, fact]) =>
      fact === after[label] ? [] : `${label}: ${shown(fact)} → ${shown(after[label])}`,
    ),
    ...featureChanges(old, next),
    ...(old.notes === next.notes ? [] : ['The notes change']),
    ...(alike(old.triggers, next.triggers) ? [] : ['The triggers change']),
  ];
  if (changes.length) return changes;
  return [
    alike(old.assumed, next.assumed) ? 'Small details change' : 'Assumed values are confirmed',
  ];
}
