import { Refusal } from '@shared/refusal';
import { mostHitPoints } from '@shared/limits';
import type { StatBlock } from '@shared/schema/stat-block';
import { abilities } from '@shared/vocabulary';
import type { Ability } from '@shared/vocabulary';
import { within } from '@shared/within';
import { mostEntries, tooMany } from './file';
import { clip, statBlockOf } from './stat-block-text';
import type { StatBlockText } from './stat-block-text';

/** What a file gave that its stat block alone does not show, for laying it over an older one. */
export interface Stated {
  /** The abilities of which it gave at least the modifier. */
  modifiers: Ability[];
  size: boolean;
  proficiency: boolean;
  initiative: boolean;
  legendaryActions: boolean;
  /** Its saves and skills are all that the creature has. */
  allBonuses: boolean;
}

export interface FoundCreature {
  stats: StatBlock;
  stated: Stated;
  hp?: number;
  tempHp?: number;
}

/** What sets a combatant apart from its stat block. */
export interface Placing {
  alias?: string;
  copy?: number;
  hidden?: boolean;
  initiative?: number;
  conditions?: { name: string; rounds?: number; hidden?: boolean }[];
}

export interface FoundEncounter {
  name: string;
  /** Set when the fight is under way. */
  round?: number;
  activeIndex?: number;
  combatants: (FoundCreature & Placing)[];
}

export interface Found {
  format: string;
  creatures: FoundCreature[];
  encounters: FoundEncounter[];
  skipped: { name: string; reason: string }[];
  remarks: { name: string; text: string }[];
}

/** One creature, not yet read, so that its failure spares the others. */
export interface Entry {
  name: string;
  read(): StatBlockText;
  placing?: { [K in keyof Placing]?: Placing[K] | undefined };
  /** It is this combatant's turn. */
  active?: boolean;
}

/** What a reader sees in a file. */
export interface Contents {
  format: string;
  entries: Entry[];
  encounters?: { name: string; round?: number | undefined; entries: Entry[] }[];
}

export type OnProgress = (done: number, total: number) => void;

export const unreadable = (name: string, reason: string): Entry => ({
  name,
  read() {
    throw new Refusal(reason);
  },
});

const wholeWithin = (value: number, min: number, max: number) =>
  within(Math.round(value), min, max);

const isGiven = (figure: string | number | undefined) => figure !== undefined && figure !== '';

const statedIn = (block: StatBlockText): Stated => ({
  modifiers: abilities.filter((_, i) => /\d/.test(String(block.scores?.[i]))),
  size: isGiven(block.size),
  proficiency: isGiven(block.proficiency),
  initiative: isGiven(block.initiative),
  legendaryActions: isGiven(block.legendaryActions),
  allBonuses: !block.partial,
});

function creatureOf(block: StatBlockText, remarks: Found['remarks']): FoundCreature {
  const stats = statBlockOf(block);
  const { name, maxHp } = stats;
  const { currentHp, tempHp = 0 } = block;
  // Current hit points mean nothing against a maximum that was guessed.
  const known = currentHp !== undefined && !stats.assumed.includes('maxHp');
  remarks.push(...(block.remarks ?? []).map((text) => ({ name, text })));
  if (known && currentHp > maxHp)
    remarks.push({ name, text: `It has ${currentHp} of ${maxHp} hit points, read as ${maxHp}.` });
  return {
    stats,
    stated: statedIn(block),
    ...(known && { hp: wholeWithin(currentHp, 0, maxHp) }),
    ...(tempHp >= 1 && { tempHp: wholeWithin(tempHp, 0, mostHitPoints) }),
  };
}

function placingOf({ placing = {} }: Entry): Placing {
  const { alias, copy = 0, hidden, initiative, conditions } = placing;
  return {
    ...(alias && { alias: clip(alias, 200) }),
    ...(copy >= 1 && { copy: wholeWithin(copy, 1, 9999) }),
    ...(hidden && { hidden }),
    ...(initiative !== undefined && { initiative: wholeWithin(initiative, -100, 100) }),
    ...(conditions?.length && {
      conditions: conditions.map(({ name, rounds, hidden }) => ({
        name: clip(name, 200),
        ...(hidden && { hidden }),
        ...(rounds && { rounds: wholeWithin(rounds, 1, 10_000_000) }),
      })),
    }),
  };
}

export function readContents(contents: Contents, onProgress?: OnProgress): Found {
  const { format, entries, encounters = [] } = contents;
  const total = encounters.reduce((n, encounter) => n + encounter.entries.length, entries.length);
  if (!total) throw new Refusal(`This ${format} file holds no creatures.`);
  if (total > mostEntries) throw tooMany();
  const found: Found = { format, creatures: [], encounters: [], skipped: [], remarks: [] };
  let done = 0;

  function attempt(entry: Entry, where = ''): FoundCreature | undefined {
    try {
      return creatureOf(entry.read(), found.remarks);
    } catch (error) {
      found.skipped.push({
        name: clip(entry.name || `Entry ${done + 1}`, 200) + where,
        reason:
          error instanceof Refusal
            ? error.message
            : 'It could not be read: a part of it is in an unexpected form.',
      });
    } finally {
      if (++done % 50 === 0 || done === total) onProgress?.(done, total);
    }
  }

  found.creatures = entries.flatMap((entry) => attempt(entry) ?? []);
  for (const { name, round, entries } of encounters) {
    const encounter: FoundEncounter = { name: clip(name || 'Encounter', 200), combatants: [] };
    if (round !== undefined) encounter.round = wholeWithin(round, 1, 1_000_000);
    for (const entry of entries) {
      const creature = attempt(entry, ` (in ${encounter.name})`);
      if (!creature) continue;
      if (entry.active) encounter.activeIndex = encounter.combatants.length;
      encounter.combatants.push({ ...creature, ...placingOf(entry) });
    }
    if (encounter.combatants.length) found.encounters.push(encounter);
  }
  return found;
}
