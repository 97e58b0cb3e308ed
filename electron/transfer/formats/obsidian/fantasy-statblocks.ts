import type { FeatureSection } from '@shared/vocabulary';
import { joined, ForeignValue } from '../common/foreign-value';
import { fromMarkdown } from '../common/markup';
import { defenseLine, featureOf } from '../common/stat-block-text';
import type { StatBlockText } from '../common/stat-block-text';
import { bonusLine, speedLine, withTags } from '../common/rules-text';

export const fantasyStatblocks = 'Fantasy Statblocks';

const sections: [string, FeatureSection][] = [
  ['traits', 'trait'],
  ['actions', 'action'],
  ['bonus_actions', 'bonus'],
  ['reactions', 'reaction'],
  ['legendary_actions', 'legendary'],
  ['mythic_actions', 'legendary'],
  ['lair_actions', 'lair'],
];

/** YAML reads an unquoted `[[link]]` as nested lists, and `label: text` as a map. */
function flat(value: ForeignValue): string {
  if (value.isList()) return joined(value.list().map(flat));
  if (value.isRecord())
    return joined(
      value.entries().map(([key, text]) => `${key}: ${flat(text)}`),
      '\n',
    );
  return fromMarkdown(value.text());
}

function traitOf(section: FeatureSection, trait: ForeignValue) {
  if (trait.isList())
    return featureOf(section, flat(trait.at('0')), joined(trait.list().slice(1).map(flat)));
  if (trait.has('name', 'desc'))
    return featureOf(section, flat(trait.at('name')), flat(trait.at('desc')));
  const [[name, text] = ['', trait]] = trait.entries();
  return featureOf(section, name, flat(text));
}

export function readFantasyStatblock(block: ForeignValue): StatBlockText {
  const text = (...keys: string[]) => flat(block.at(...keys));
  const defenses = (key: string) => defenseLine(block.list(key).map(flat));
  const bonuses = (key: string) =>
    joined(
      block
        .list(key)
        .map((item) =>
          item.has('desc')
            ? `${flat(item.at('name'))} ${item.text('desc')}`
            : item.text() || bonusLine(item),
        ),
    );
  const spells = joined(block.list('spells').map(flat), '\n');
  return {
    name: text('name'),
    source: text('source'),
    size: text('size'),
    type: withTags(text('type'), text('subtype')),
    alignment: text('alignment'),
    ac: text('ac'),
    acNote: text('ac_class'),
    hp: text('hp'),
    hitDice: text('hit_dice'),
    speed: block.isRecord('speed') ? speedLine(block.at('speed')) : text('speed'),
    scores: block.text('stats')
      ? block.text('stats').split(',')
      : block.values('stats').map((score) => score.text()),
    saves: bonuses('saves'),
    skills: bonuses('skillsaves'),
    resistances: defenses('damage_resistances'),
    immunities: defenses('damage_immunities'),
    vulnerabilities: defenses('damage_vulnerabilities'),
    conditionImmunities: defenses('condition_immunities'),
    senses: text('senses'),
    languages: text('languages'),
    cr: text('cr'),
    initiative: text('modifier', 'initiative'),
    features: [
      ...sections.flatMap(([key, section]) =>
        [...block.list(key), ...block.list(`${key}+`)].flatMap((trait) => traitOf(section, trait)),
      ),
      ...(spells ? featureOf('trait', 'Spellcasting', spells) : []),
    ],
    legendaryActions: text('legendary_description'),
    notes: text('description'),
  };
}
