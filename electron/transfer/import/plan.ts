import type { Choice, PreviewRow } from '@shared/ipc/transfer';
import { Refusal } from '@shared/refusal';
import { nameOf } from '@shared/rules/names';
import { isRecurring, rosterOf } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { CommandOf } from '@shared/schema/command';
import type { Creature } from '@shared/schema/creature';
import type { StatBlock } from '@shared/schema/stat-block';
import { listed, plural } from '@shared/words';
import { nameKey, namer } from './names';
import type { Parcel } from './importable';
import { campaignRow, characterRow, encounterRow, rowOf } from './preview-rows';
import type { Shelved } from './library-clashes';
import { changesText, laidOver } from './update';

/** A parcel whose stat blocks have been compared with the library. */
export type Unpacked = Omit<Parcel, 'library'> & { library: Shelved[] };

/** What the DM chose, ready to be written. */
export interface Order {
  whole: Parcel['whole'];
  adopt: CommandOf<'adopt'> | undefined;
  library: StatBlock[];
  /** Such as "2 characters and 1 encounter". */
  summary: string;
}

/** Pairs each character and NPC in the file with its namesake in the campaign, if it has one. */
function arrivalsOf({ excerpt, foreign }: Unpacked, into: Campaign | null) {
  const unclaimed = Map.groupBy(into ? rosterOf(into) : [], (each) => nameKey(nameOf(each)));
  return excerpt.creatures.filter(isRecurring).map((creature) => {
    const namesake = unclaimed.get(nameKey(nameOf(creature)))?.shift();
    const stats = namesake && foreign ? laidOver(namesake.stats, creature.stats) : creature.stats;
    const row = characterRow(creature);
    if (!namesake) return { creature, row };
    // The party in an encounter's file is as it was then, which may be levels ago.
    row.suggested = foreign || !excerpt.encounters.length ? 'update' : 'skip';
    row.update = {
      summary: rowOf('party', stats).summary,
      changes: changesText(namesake.stats, stats),
    };
    const { name, kind } = namesake.stats;
    return { creature, row, update: { creatureId: namesake.id, stats: { ...stats, name, kind } } };
  });
}

/** The campaign, then characters, encounters and stat blocks. Choices come in the same order. */
export function rowsOf(parcel: Unpacked, into: Campaign | null): PreviewRow[] {
  const { whole, excerpt, library } = parcel;
  const creatures = new Map(excerpt.creatures.map((creature) => [creature.id, creature]));
  return [
    ...(whole ? [campaignRow(whole.campaign)] : []),
    ...arrivalsOf(parcel, into).map(({ row }) => row),
    ...excerpt.encounters.map((encounter) =>
      encounterRow(
        encounter,
        encounter.order.flatMap((id) => creatures.get(id) ?? []),
      ),
    ),
    ...library.map(({ row }) => row),
  ];
}

export function orderOf(parcel: Unpacked, into: Campaign | null, choices: Choice[]): Order {
  const remaining = choices.values();
  const next = () => remaining.next().value ?? 'skip';
  const whole = parcel.whole && next() !== 'skip' ? parcel.whole : undefined;
  const arrivals = arrivalsOf(parcel, into).map((arrival) => ({ ...arrival, choice: next() }));
  const freeTitle = namer(Object.values(into?.encounters ?? {}).map(({ name }) => name));
  const encounters = parcel.excerpt.encounters
    .filter(() => next() !== 'skip')
    .map((encounter) => ({ ...encounter, name: freeTitle(encounter.name) }));
  const library = parcel.library.filter(() => next() !== 'skip').map(({ stats }) => stats);

  const freeName = namer((into ? rosterOf(into) : []).map(nameOf));
  const known: Record<string, string> = {};
  const updates: CommandOf<'adopt'>['updates'] = [];
  const recurring = new Map<string, Creature>();
  for (const { creature, update, choice } of arrivals) {
    if (update && choice !== 'add') {
      // Updated or not, the one who is here takes the other's place in the file's encounters.
      known[creature.id] = update.creatureId;
      recurring.set(creature.id, creature);
      if (choice === 'update') updates.push(update);
    } else if (choice !== 'skip') {
      const copy = { copy: null, stats: { ...creature.stats, name: freeName(nameOf(creature)) } };
      recurring.set(creature.id, update ? { ...creature, ...copy } : creature);
    }
  }
  const seated = new Set(encounters.flatMap(({ order }) => order));
  const creatures = parcel.excerpt.creatures.flatMap((creature) =>
    isRecurring(creature)
      ? (recurring.get(creature.id) ?? [])
      : seated.has(creature.id)
        ? creature
        : [],
  );

  const added = recurring.size - Object.keys(known).length;
  const counts = [
    [added, 'character'],
    [updates.length, 'character update'],
    [encounters.length, 'encounter'],
    [library.length, 'stat block'],
  ] as const;
  const parts = counts.flatMap(([count, noun]) => (count ? plural(count, noun) : []));
  if (whole) parts.unshift('a campaign');
  if (!parts.length) throw new Refusal('Nothing is chosen to import.');
  const excerpt = { ...parcel.excerpt, creatures, encounters };
  const adopts = added + updates.length + encounters.length > 0;
  return {
    whole,
    adopt: adopts ? { type: 'adopt', excerpt, known, updates } : undefined,
    library,
    summary: listed(parts),
  };
}
