import type { Feature } from '@shared/schema/stat-block';
import { joined } from './foreign-value';
import type { StatBlockText } from './stat-block-text';

const lines = {
  resistant: 'resistances',
  immune: 'immunities',
  vulnerable: 'vulnerabilities',
} as const;
type DefenseLines = Pick<StatBlockText, (typeof lines)[keyof typeof lines] | 'conditionImmunities'>;

/** What a trait says that its owner is resistant, immune or vulnerable to, worded as those lines. */
function defensesIn({ text }: Feature, word: string): string[] {
  const claims = text.slice(0, 2000).split(/\.|,? and (?=it |is |has )/);
  return claims.flatMap((claim) => {
    const what = claim.split(new RegExp(`\\b(?:is|are) ${word} to `))[1];
    const clauses = what?.split(/,?(?: and)? to /) ?? [];
    return clauses.map((clause) => clause.replace(/\bthe | conditions?\b/g, ''));
  });
}

/** Some books list a trait among the defenses, such as "Undead Resilience", and spell it out below. */
export function withTraitDefenses(block: DefenseLines, features: Feature[]): DefenseLines {
  const keys = [...Object.values(lines), 'conditionImmunities'] as const;
  const entriesOf = (key: keyof DefenseLines) => block[key]?.split(/(?=[,;])/) ?? [];
  const traitIn = (entry: string) =>
    features.find(
      (trait) =>
        trait.name === entry.replace(/^[,;]/, '').trim() &&
        Object.keys(lines).some((word) => defensesIn(trait, word).length),
    );
  const traits = new Set(keys.flatMap(entriesOf).flatMap((entry) => traitIn(entry) ?? []));
  const rest = (key: keyof DefenseLines) =>
    entriesOf(key)
      .filter((entry) => !traitIn(entry))
      .join('');
  const whole = Object.entries(lines).map(([word, key]) => [
    key,
    joined([rest(key), ...[...traits].flatMap((trait) => defensesIn(trait, word))], '; '),
  ]);
  return { conditionImmunities: rest('conditionImmunities'), ...Object.fromEntries(whole) };
}
