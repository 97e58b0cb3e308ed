import type { Choice, PreviewRow } from '@shared/ipc/transfer';
import { Refusal } from '@shared/refusal';
import { ownStats } from '@shared/rules/forms';
import { nameOf } from '@shared/rules/names';
import { isRecurring, rosterOf } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { CommandOf } from '@shared/schema/command';
import type { Creature } from '@shared/schema/creature';
import { defaultRules } from '@shared/tables/default-rules';
import { listed, plural } from '@shared/words';
import type { Entry } from '../../store/library';
import { changesBetween } from './changes';
import { encounterUpdate } from './encounter-update';
import { nameKey, namer, renamedText } from './names';
import type { Importable } from './importable';
import { campaignRow, characterRow, encounterRow, summaryOf } from './preview-rows';
import type { LibraryArrival } from './library-clashes';
import { rulesParts, rulesTaken } from './rules-update';
import { laidOver } from './update';

/** An import whose stat blocks have been compared with the library. */
export type ComparedImport = Omit<Importable, 'library'> & { library: LibraryArrival[] };

/** What the DM chose, ready to be written. */
export interface ImportPlan {
  whole: Importable['whole'];
  command: CommandOf<'importExcerpt' | 'setRules'> | undefined;
  library: Entry[];
  /** Such as "2 characters and 1 encounter". */
  summary: string;
}

/** Pairs each character and NPC in the file with its namesake in the campaign, if it has one. */
function arrivalsOf(
  { excerpt, foreign, stated, libraryNpcs }: ComparedImport,
  into: Campaign | null,
) {
  const unclaimed = Map.groupBy(into ? rosterOf(into) : [], (each) => nameKey(nameOf(each)));
  const offered = ({ id, stats }: Creature) =>
    !libraryNpcs?.has(id) || unclaimed.has(nameKey(stats.name));
  return excerpt.creatures
    .filter(isRecurring)
    .filter(offered)
    .map((creature) => {
      const namesake = unclaimed.get(nameKey(nameOf(creature)))?.shift();
      const row = characterRow(creature);
      if (!namesake) return { creature, row };
      const old = ownStats(namesake);
      const stats = laidOver(old, creature.stats, stated?.get(nameKey(creature.stats.name)));
      const changes = changesBetween(old, stats);
      // The party in an encounter's file is as it was then, which may be levels ago.
      row.suggested = changes.length && (foreign || !excerpt.encounters.length) ? 'update' : 'skip';
      const hp = namesake.hp && Math.max(1, namesake.hp + stats.maxHp - old.maxHp);
      row.update = { summary: summaryOf(stats, hp), changes };
      return { creature, row, update: { creatureId: namesake.id, stats } };
    });
}

/** Pairs each encounter in the file with a namesake in the campaign that is not over. */
function fightsOf({ excerpt, stated }: ComparedImport, into: Campaign | null) {
  const creatures = new Map(excerpt.creatures.map((creature) => [creature.id, creature]));
  const here = Object.values(into?.encounters ?? {});
  const unclaimed = Map.groupBy(
    here.filter(({ status }) => status !== 'ended'),
    ({ name }) => nameKey(name),
  );
  const freeTitle = namer(here.map(({ name }) => name));
  return excerpt.encounters.map((given) => {
    const combatants = given.order.flatMap((id) => creatures.get(id) ?? []);
    const row = encounterRow(given, combatants);
    const encounter = { ...given, name: freeTitle(given.name) };
    if (encounter.name !== given.name) row.clash = renamedText(encounter.name);
    const old = unclaimed.get(nameKey(given.name))?.shift();
    if (!into || !old) return { encounter, row };
    const update = encounterUpdate(into, old, { notes: given.notes, combatants }, stated);
    row.update = {
      summary: 'Its round, turn and wounds stay as they are',
      changes: update.changes,
    };
    // A fight that has begun is changed only when the DM says so.
    if (old.status === 'prepared') row.suggested = update.changes.length ? 'update' : 'skip';
    return { encounter, row, update };
  });
}

/** The campaign, then characters, encounters and stat blocks. Choices come in the same order. */
export function rowsOf(importable: ComparedImport, into: Campaign | null): PreviewRow[] {
  const { whole, library, rules } = importable;
  if (rules) return rulesParts(rules, into?.rules ?? defaultRules).map(({ row }) => row);
  const rest = [...arrivalsOf(importable, into), ...fightsOf(importable, into), ...library];
  return [...(whole ? [campaignRow(whole.campaign)] : []), ...rest.map(({ row }) => row)];
}

const nothingChosen = () => new Refusal('Nothing is chosen to import.');

export function planImport(
  importable: ComparedImport,
  into: Campaign | null,
  choices: Choice[],
): ImportPlan {
  const remaining = choices.values();
  const next = () => remaining.next().value ?? 'skip';
  const decided = <T>(things: T[]) => things.map((thing) => ({ ...thing, choice: next() }));
  if (importable.rules) {
    const here = into?.rules ?? defaultRules;
    const { changes, counts } = rulesTaken(decided(rulesParts(importable.rules, here)), here);
    if (!counts.length) throw nothingChosen();
    const command = { type: 'setRules' as const, rules: changes };
    return { whole: undefined, command, library: [], summary: listed(counts) };
  }
  const whole = importable.whole && next() !== 'skip' ? importable.whole : undefined;
  const arrivals = decided(arrivalsOf(importable, into));
  const fights = decided(fightsOf(importable, into));
  const blocks = decided(importable.library);
  const encounters = fights.flatMap(({ encounter, choice }) => (choice === 'add' ? encounter : []));
  const regrouped = fights.flatMap(({ update, choice }) => (choice === 'update' && update) || []);
  const newBlocks = blocks.flatMap(({ id, stats, choice }) =>
    choice === 'add' ? { id, stats } : [],
  );
  const updatedBlocks = blocks.flatMap(
    ({ update, choice }) => (choice === 'update' && update) || [],
  );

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
  const regroupings = regrouped.map(({ regrouping }) => regrouping);
  const seated = new Set([
    ...encounters.flatMap(({ order }) => order),
    ...regroupings.flatMap(({ joining }) => joining),
  ]);
  const creatures = importable.excerpt.creatures.flatMap((each) =>
    isRecurring(each) ? (recurring.get(each.id) ?? []) : seated.has(each.id) ? each : [],
  );

  const added = recurring.size - Object.keys(known).length;
  const counts = [
    [added, 'character'],
    [updates.length, 'character update'],
    [encounters.length, 'encounter'],
    [regrouped.length, 'encounter update'],
    [newBlocks.length, 'stat block'],
    [updatedBlocks.length, 'stat block update'],
  ] as const;
  const parts = counts.flatMap(([count, noun]) => (count ? plural(count, noun) : []));
  if (whole) parts.unshift('a campaign');
  if (!parts.length) throw nothingChosen();
  const command: CommandOf<'importExcerpt'> = {
    type: 'importExcerpt',
    excerpt: { ...importable.excerpt, creatures, encounters },
    known,
    updates: [...updates, ...regrouped.flatMap((each) => each.updates)],
    regroupings,
  };
  const changesCampaign = added + updates.length + encounters.length + regrouped.length > 0;
  return {
    whole,
    command: changesCampaign ? command : undefined,
    library: [...newBlocks, ...updatedBlocks],
    summary: listed(parts),
  };
}
