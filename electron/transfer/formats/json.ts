import { Refusal } from '@shared/refusal';
import { readJsonList } from './csv/json-list';
import { readBeyond } from './dnd-beyond/character';
import { fantasyStatblocks, readFantasyStatblock } from './obsidian/fantasy-statblocks';
import { mostEntries, tooMany } from './common/file';
import { readFiveEDatabase } from './five-e-database/monster';
import { fiveETools, readBestiary, readFiveETools } from './five-e-tools/bestiary';
import { unreadable } from './common/found';
import type { Contents } from './common/found';
import { readFoundry } from './foundry/creature';
import { systemOf } from './foundry/effects';
import {
  improvedInitiative,
  readImprovedInitiative,
  readImprovedInitiativeExport,
} from './improved-initiative/saved-data';
import type { ForeignValue } from './common/foreign-value';
import { readOpen5eV1, readOpen5eV2 } from './open5e/monster';
import type { StatBlockText } from './common/stat-block-text';
import { readTetraCube } from './tetra-cube/monster';

interface RecordFormat {
  name: string;
  fits(record: ForeignValue): boolean;
  read(record: ForeignValue): StatBlockText;
}

/** The formats of a single creature. The first that fits is used. */
const formats: RecordFormat[] = [
  {
    name: 'D&D Beyond',
    fits: (r) => r.has('baseHitPoints', 'modifiers') && r.isList('stats'),
    read: readBeyond,
  },
  {
    name: 'Foundry VTT',
    fits: (r) => r.has('type') && systemOf(r).isRecord('abilities', 'attributes'),
    read: readFoundry,
  },
  {
    name: improvedInitiative,
    fits: (r) => r.isRecord('StatBlock', 'HP'),
    read: readImprovedInitiative,
  },
  { name: 'Tetra-cube', fits: (r) => r.has('strPoints', 'armorName'), read: readTetraCube },
  {
    name: 'Open5e v2',
    fits: (r) => r.isRecord('ability_scores') && r.has('key', 'document'),
    read: readOpen5eV2,
  },
  {
    name: '5e-database',
    fits: (r) =>
      r.has('hit_points', 'armor_class') &&
      (r.has('index', 'proficiencies') || r.isList('armor_class')),
    read: readFiveEDatabase,
  },
  {
    name: 'Open5e v1',
    fits: (r) => r.has('hit_points') && r.has('slug', 'constitution'),
    read: readOpen5eV1,
  },
  {
    name: fantasyStatblocks,
    fits: (r) => r.number('stats.0') !== undefined,
    read: readFantasyStatblock,
  },
  {
    name: fiveETools,
    fits: (r) =>
      r.has('hp.average', 'hp.special') || (r.has('hp') && r.has('con') && r.isList('ac', 'size')),
    read: readFiveETools,
  },
];

/** Keys under which services and tools wrap their records. */
const wrappers = [
  'results',
  'data',
  'character',
  'monsters',
  'creatures',
  'actors',
  'characters',
  'party',
];

const formatOf = (record: ForeignValue) => formats.find((format) => format.fits(record));

function recordsIn(value: ForeignValue, fits: (record: ForeignValue) => unknown): ForeignValue[] {
  if (Array.isArray(value.value) && value.value.length > mostEntries) throw tooMany();
  if (value.isList()) return value.list().flatMap((item) => recordsIn(item, fits));
  const wrapper = formatOf(value)
    ? undefined
    : wrappers.find((key) => value.isList(key) || value.isRecord(key));
  const inner = wrapper ? recordsIn(value.at(wrapper), fits) : [];
  return inner.some(fits) ? inner : [value];
}

export function readJson(file: ForeignValue): Contents {
  if (file.isList('monster')) return readBestiary(file);
  const stored = readImprovedInitiativeExport(file);
  if (stored) return stored;

  const records = recordsIn(file, formatOf).map((record) => ({ record, format: formatOf(record) }));
  const names = new Set(records.flatMap(({ format }) => format?.name ?? []));
  if (names.size)
    return {
      format: [...names].join(', '),
      entries: records.map(({ record, format }) => {
        const name = record.text('name', 'Name');
        return format
          ? { name, read: () => format.read(record) }
          : unreadable(name, 'It is not a creature in a known format.');
      }),
    };
  if (file.at('success').value === false)
    throw new Refusal(
      'This is an error page from D&D Beyond, not a character. Make the character public and save it again.',
    );
  if (file.has('results.0.url') && file.has('results.0.index'))
    throw new Refusal('This file lists only the names of creatures, without their statistics.');
  const list = readJsonList(recordsIn(file, (record) => record.has('name', 'Name')));
  if (list) return list;
  throw new Refusal('This JSON file holds no creatures in a format that Woundkeeper knows.');
}
