import { decodeHTMLStrict } from 'entities';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { Refusal } from '@shared/refusal';
import { readFightClubCharacter, readFightClubCreature } from './creature';
import { mostDepth, tooDeep } from '../common/file';
import { unreadable } from '../common/found';
import type { Contents, Entry } from '../common/found';
import { ForeignValue } from '../common/foreign-value';

const rootOf = (xml: string) => /<([a-z][\w-]*)/i.exec(xml)?.[1] ?? '';

function parseXml(text: string): ForeignValue {
  const xml = text.trimStart();
  if (!xml.includes(`</${rootOf(xml)}`) && !/^(?:<\?[^<>]*>\s*)?<[^<>]*\/>/.test(xml))
    throw new Refusal('The XML in the file is cut short.');
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true)
    throw new Refusal(
      `The XML in the file is damaged on line ${verdict.err.line}. Look for an unclosed tag or a bare & or <.`,
    );
  const parser = new XMLParser({
    parseTagValue: false,
    // Entities that a file defines for itself can expand without limit, so only standard ones are read.
    processEntities: false,
    tagValueProcessor: (_, value) => decodeHTMLStrict(value),
    transformTagName: (name) => name.toLowerCase(),
    ignoreAttributes: (name) => name !== 'category',
    maxNestedTags: mostDepth,
  });
  try {
    return new ForeignValue(parser.parse(xml));
  } catch (error) {
    const { message } = error as Error;
    throw /nested/i.test(message) ? tooDeep() : new Refusal('The XML in the file is damaged.');
  }
}

const kinds = { monster: 'monster', npc: 'npc', pc: 'character', character: 'character' } as const;
const isCreatureTag = (tag: string): tag is keyof typeof kinds => Object.hasOwn(kinds, tag);
const containers = ['compendium', 'data', 'campaign', 'adventure', 'characters'];

const entryOf = (tag: keyof typeof kinds, record: ForeignValue): Entry => ({
  name: record.text('label', 'name') || record.text(),
  read: () =>
    record.isRecord('class') || record.isList('class')
      ? readFightClubCharacter(record)
      : readFightClubCreature(record, kinds[tag]),
});

export function readFightClub(text: string): Contents {
  const entries: Entry[] = [];
  const encounters: ForeignValue[] = [];
  /** By name and by id, for the combatants that only point to a creature. */
  const known = new Map<string, Entry>();

  function visit(parent: ForeignValue) {
    for (const [tag, children] of parent.entries())
      for (const child of children.list()) {
        if (tag === 'encounter') encounters.push(child);
        else if (containers.includes(tag) || (tag === 'pc' && child.has('character'))) visit(child);
        else if (isCreatureTag(tag)) {
          const entry = entryOf(tag, child);
          entries.push(entry);
          for (const key of [entry.name, child.text('uid')]) if (key) known.set(key, entry);
        }
      }
  }

  function combatantOf(combatant: ForeignValue): Entry {
    const [tag = '', record = combatant] =
      combatant.entries().find(([key]) => isCreatureTag(key)) ?? [];
    const label = record.text('label');
    if (isCreatureTag(tag) && record.has('hpmax', 'hp', 'abilities')) {
      const [, copy] = / (\d+)$/.exec(label) ?? [];
      const isCopy = copy && label === `${record.text('name')} ${copy}`;
      const alias = tag === 'monster' && label !== record.text('name') ? label : '';
      return { ...entryOf(tag, record), placing: isCopy ? { copy: Number(copy) } : { alias } };
    }
    const key = record.text() || record.text('uid', 'label', 'name');
    return known.get(key) ?? unreadable(key, 'Its statistics are not in this file.');
  }

  const root = rootOf(text).toLowerCase();
  if (!containers.includes(root) && !isCreatureTag(root))
    throw new Refusal(
      'This is an XML file or a web page, but not a Fight Club 5e or Game Master 5e file.',
    );
  visit(parseXml(text));
  return {
    format: 'Fight Club 5e',
    entries,
    encounters: encounters.map((encounter) => ({
      name: encounter.text('name', 'title'),
      entries: encounter.list('combatant').map(combatantOf),
    })),
  };
}
