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
import type { Importable } from './importable';
import { campaignRow, characterRow, encounterRow, rowOf } from './preview-rows';
import type { LibraryArrival } from './library-clashes';
import { changesText, laidOver } from './update';

/** An import whose stat blocks have been compared with the library. */
export type ComparedImport = Omit<Importable, 'library'> & { library: LibraryArrival[] };

/** What the DM chose, ready to be written. */
export interface ImportPlan {
  whole: Importable['whole'];
  command: CommandOf<'importExcerpt'> | undefined;
  library: StatBlock[];
  /** Such as "2 characters and 1 encounter". */
  summary: string;
}

/** Pairs each character and NPC in the file with its namesake in the campaign, if it has one. */
function arrivalsOf({ excerpt, foreign }: ComparedImport, into: Campaign | null) {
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
export function rowsOf(importable: ComparedImport, into: Campaign | null): PreviewRow[] {
  const { whole, excerpt, library } = importable;
  const creatures = new Map(excerpt.creatures.map((creature) => [creature.id, creature]));
  return [
    ...(whole ? [campaignRow(whole.campaign)] : []),
    ...arrivalsOf(importable, into).map(({ row }) => row),
    ...excerpt.encounters.map((encounter) =>
      encounterRow(
        encounter,
        encounter.order.flatMap((id) => creatures.get(id) ?? []),
      ),
    ),
    ...library.map(({ row }) => row),
  ];
}

export function planImport(
  importable: ComparedImport,
  into: Campaign | null,
  choices: Choice[],
): ImportPlan {
  const remaining = choices.values();
  const next = () => remaining.next().value ?? 'skip';
  const whole = importable.whole && next() !== 'skip' ? importable.whole : undefined;
  const arrivals = arrivalsOf(importable, into).map((arrival) => ({ ...arrival, choice: next() }));
  const freeTitle = namer(Object.values(into?.encounters ?? {}).map(({ name }) => name));
  const encounters = importable.excerpt.encounters
    .filter(() => next() !== 'skip')
    .map((encounter) => ({ ...encounter, name: freeTitle(encounter.name) }));
  const library = importable.library.filter(() => next() !== 'skip').map(({ stats }) => stats);

  const freeName = namer((into ? rosterOf(into) : []).map(nameOf));
  const known: Record<string, string> = {};
  const updates: CommandOf<'importExcerpt'>['updates'] = [];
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
  const creatures = importable.excerpt.creatures.flatMap((creature) =>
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
  const excerpt = { ...importable.excerpt, creatures, encounters };
  const changesCampaign = added + updates.length + encounters.length > 0;
  return {
    whole,
    command: changesCampaign ? { type: 'importExcerpt', excerpt, known, updates } : undefined,
    library,
    summary: listed(parts),
  };
}
