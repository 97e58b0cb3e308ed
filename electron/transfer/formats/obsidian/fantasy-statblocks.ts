import type { FeatureSection } from '@shared/vocabulary';
import { actionLists } from '../common/action-lists';
import { joined, ForeignValue } from '../common/foreign-value';
import { fromMarkdown } from '../common/markup';
import { defenseLine, featureOf } from '../common/stat-block-text';
import type { StatBlockText } from '../common/stat-block-text';
import { speedLine, withTags } from '../common/rules-text';

export const fantasyStatblocks = 'Fantasy Statblocks';

const sections: [string, FeatureSection][] = [['traits', 'trait'], ...actionLists];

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

interface Trait {
  name: string;
  desc: string;
}

/** A trait is a record, an old `[name, text]` pair, or a key with its text. */
function traitsIn(list: ForeignValue): Trait[] {
  return list.list().flatMap((trait) => {
    if (trait.isList())
      return { name: flat(trait.at('0')), desc: joined(trait.list().slice(1).map(flat)) };
    if (trait.has('name', 'desc'))
      return { name: flat(trait.at('name')), desc: flat(trait.at('desc')) };
    if (!trait.isRecord()) return { name: '', desc: flat(trait) };
    return trait.entries().map(([name, text]) => ({ name, desc: flat(text) }));
  });
}

const namedLists = [...sections.map(([key]) => key), 'saves', 'skillsaves'];

/** A list's own entries replace inherited namesakes. `key~` rewrites, `key-` removes, `key+` adds. */
function listOf(block: ForeignValue, key: string, inherited: Trait[] = []): Trait[] {
  const [own = [], rewritten = [], removed = [], added = []] = ['', '~', '-', '+'].map((mark) =>
    traitsIn(block.at(key + mark)),
  );
  const namesake = (among: Trait[], { name }: Trait) =>
    among.find((other) => name && other.name.toLowerCase() === name.toLowerCase());
  const gone = removed.map(({ name, desc }) => ({ name: name || desc, desc }));
  return [
    ...inherited.map((trait) => namesake(own, trait) ?? trait),
    ...own.filter((trait) => !namesake(inherited, trait)),
  ]
    .map((trait) => namesake(rewritten, trait) ?? trait)
    .filter((trait) => !namesake(gone, trait))
    .concat(added);
}

/** A block laid over the one that it extends. */
export function extended(base: ForeignValue, block: ForeignValue): ForeignValue {
  const fields = [base, block]
    .flatMap((each) => each.entries())
    .filter(([key]) => !/[-+~]$/.test(key))
    .map(([key, { value }]) => [key, value]);
  const lists = namedLists.map((key) => [key, listOf(block, key, listOf(base, key))]);
  return new ForeignValue(Object.fromEntries([...fields, ...lists]));
}

export function readFantasyStatblock(block: ForeignValue): StatBlockText {
  const text = (...keys: string[]) => flat(block.at(...keys));
  const defenses = (key: string) => defenseLine(block.list(key).map(flat));
  const bonuses = (key: string) =>
    joined(listOf(block, key).map(({ name, desc }) => `${name} ${desc}`));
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
        listOf(block, key).flatMap(({ name, desc }) => featureOf(section, name, desc)),
      ),
      ...(spells ? featureOf('trait', 'Spellcasting', spells) : []),
    ],
    legendaryActions: text('legendary_description'),
    notes: text('description'),
  };
}
