import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import type { Glossary, Spell } from '@shared/ipc/library';
import { readSaves, readSkills } from '@shared/prose/bonuses';
import { readCr } from '@shared/prose/challenge';
import { readDefenses } from '@shared/prose/defenses';
import { readFeature } from '@shared/prose/feature';
import { readHitDice } from '@shared/prose/hit-dice';
import { readSpeeds } from '@shared/prose/speeds';
import { readSpellcasting } from '@shared/prose/spellcasting';
import { completeStatBlock } from '@shared/rules/complete-stat-block';
import type { StatBlock } from '@shared/schema/stat-block';
import { abilities } from '@shared/vocabulary';
import type { Ability, FeatureSection, Size } from '@shared/vocabulary';

type Columns<Names extends string, T> = Record<Names, T>;

type MonsterRow = Columns<
  'name' | 'size' | 'type' | 'alignment' | 'hit_dice' | 'speed' | 'cr',
  string
> &
  Columns<Ability | 'ac' | 'hp' | 'proficiency_bonus', number> &
  Columns<
    | 'subtype'
    | 'ac_type'
    | 'senses'
    | 'languages'
    | 'traits'
    | 'actions'
    | 'reactions'
    | 'legendary_actions'
    | 'resistances'
    | 'immunities'
    | 'vulnerabilities'
    | 'condition_immunities'
    | 'saving_throws'
    | 'skills',
    string | null
  >;

type SpellRow = Columns<
  'name' | 'school' | 'casting_time' | 'range' | 'duration' | 'classes' | 'description',
  string
> &
  Columns<'level' | 'concentration' | 'ritual' | `components_${'v' | 's' | 'm'}`, number> &
  Columns<'material_description' | 'higher_level', string | null>;

const listOf = <T>(json: string | null): T[] => JSON.parse(json ?? '[]');
const pairsOf = (json: string | null) => Object.entries(JSON.parse(json ?? '{}'));
const plain = (text: string) =>
  text
    .replace(/\*{2,}|^#+ /gm, '')
    .replace(/ \.(?=\s|$)/g, '.')
    .replace(/\n{2,}/g, '\n')
    .trim();

function monsterOf(row: MonsterRow): StatBlock {
  const section = (name: FeatureSection, json: string | null) =>
    listOf<{ name: string; description: string }>(json).map((feature) =>
      readFeature(name, feature.name, plain(feature.description)),
    );
  const features = [
    ...section('trait', row.traits),
    ...section('action', row.actions),
    ...section('reaction', row.reactions),
    ...section('legendary', row.legendary_actions),
  ];
  const skills = listOf<{ name: string; bonus: number }>(row.skills);
  return completeStatBlock({
    name: row.name,
    source: 'SRD 5.1',
    size: row.size.toLowerCase() as Size,
    type: row.subtype ? `${row.type} (${row.subtype})` : row.type,
    alignment: row.alignment,
    cr: readCr(row.cr),
    proficiency: row.proficiency_bonus,
    ac: row.ac,
    acNote: row.ac_type?.toLowerCase().replace(/^armor$/, ''),
    maxHp: row.hp,
    hitDice: readHitDice(row.hit_dice),
    abilities: Object.fromEntries(abilities.map((ability) => [ability, row[ability]])),
    saves: readSaves(
      pairsOf(row.saving_throws)
        .map((pair) => pair.join(' '))
        .join(', '),
    ),
    skills: readSkills(skills.map(({ name, bonus }) => `${name} ${bonus}`).join(', ')),
    ...readSpeeds(
      pairsOf(row.speed)
        .map((pair) => pair.join(' '))
        .join(', '),
    ),
    ...readDefenses({
      resistances: row.resistances ?? '',
      immunities: row.immunities ?? '',
      vulnerabilities: row.vulnerabilities ?? '',
      conditionImmunities: row.condition_immunities ?? '',
    }),
    senses: row.senses ?? '',
    languages: row.languages ?? '',
    features,
    ...readSpellcasting(features),
  });
}

function spellOf(row: SpellRow): Spell {
  const material = row.material_description?.replace(/^\w|\.$/g, (end) =>
    end.toLowerCase().replace('.', ''),
  );
  const components = [
    row.components_v && 'V',
    row.components_s && 'S',
    row.components_m && (material ? `M (${material})` : 'M'),
  ];
  return {
    name: row.name,
    level: row.level,
    school: row.school.toLowerCase(),
    castingTime: row.casting_time,
    range: row.range,
    components: components.filter(Boolean).join(', '),
    duration: row.concentration ? `Concentration, ${row.duration.toLowerCase()}` : row.duration,
    ritual: Boolean(row.ritual),
    classes: listOf(row.classes),
    text: plain(
      row.description + (row.higher_level ? `\nAt Higher Levels. ${row.higher_level}` : ''),
    ),
  };
}

/** The records of dnd-oracle's database in our shapes, before any correction. */
export function readRecords(path: string): { monsters: StatBlock[]; glossary: Glossary } {
  // Opened from a copy in memory, so that SQLite leaves no journal in node_modules.
  const bytes = readFileSync(path);
  bytes.fill(1, 18, 20); // These two header bytes say WAL, which memory cannot use.
  const database = new Database(bytes);
  const rows = <Row>(table: string) =>
    database.prepare<[], Row>(`SELECT * FROM ${table} ORDER BY name`).all();
  return {
    monsters: rows<MonsterRow>('monsters').map(monsterOf),
    glossary: {
      spells: rows<SpellRow>('spells').map(spellOf),
      conditions: rows<{ name: string; description: string }>('conditions').map((row) => ({
        name: row.name,
        text: plain(row.description),
      })),
    },
  };
}
