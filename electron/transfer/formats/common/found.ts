import { Refusal } from '@shared/refusal';
import { mostHitPoints } from '@shared/limits';
import type { StatBlock } from '@shared/schema/stat-block';
import { within } from '@shared/within';
import { mostEntries, tooMany } from './file';
import { clip, statBlockOf } from './stat-block-text';
import type { StatBlockText } from './stat-block-text';

export interface FoundCreature {
  stats: StatBlock;
  hp?: number;
  tempHp?: number;
}

/** What sets a combatant apart from its stat block. */
export interface Placing {
  alias?: string;
  copy?: number;
  hidden?: boolean;
  initiative?: number;
  conditions?: { name: string; rounds?: number }[];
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

function creatureOf(block: StatBlockText): FoundCreature {
  const stats = statBlockOf(block);
  const { currentHp, tempHp = 0 } = block;
  // Current hit points mean nothing against a maximum that was guessed.
  const known = currentHp !== undefined && !stats.assumed.includes('maxHp');
  return {
    stats,
    ...(known && { hp: wholeWithin(currentHp, 0, stats.maxHp) }),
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
      conditions: conditions.map(({ name, rounds }) => ({
        name: clip(name, 200),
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
  const found: Found = { format, creatures: [], encounters: [], skipped: [] };
  let done = 0;

  function attempt(entry: Entry, where = ''): FoundCreature | undefined {
    try {
      return creatureOf(entry.read());
    } catch (error) {
      const { message } = error as Error;
      found.skipped.push({
        name: clip(entry.name || `Entry ${done + 1}`, 200) + where,
        reason: error instanceof Refusal ? message : `It could not be read (${message}).`,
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
