import { freshId } from '@shared/fresh-id';
import type { Choice, PreviewRow } from '@shared/ipc/transfer';
import { alike } from '@shared/patch';
import { tableKey } from '@shared/rules/injuries/table-faults';
import type { InjuryTable } from '@shared/schema/injury-table';
import type { Rules, SharedRules } from '@shared/schema/rules';
import { chart } from '@shared/tables/chart';
import { ruleGroups } from '@shared/tables/rule-options';
import { whenText } from '@shared/tables/table-texts';
import { plural } from '@shared/words';
import type { Importable } from './importable';
import { nameKey, namer, renamedText } from './names';

// Another DM's rules come in as parts, each of which can be taken or left. A shared name proves
// nothing about where a table or an effect came from, so none of the DM's own is replaced unasked.

interface Part {
  row: PreviewRow;
  /** What the summary counts it as. */
  noun: 'set of options' | 'injury table' | 'effect';
  takeInto(rules: Rules, choice: Choice): Partial<Rules>;
}

const row = (name: string, summary: string, more: Partial<PreviewRow> = {}): PreviewRow => ({
  group: 'rules',
  name,
  summary,
  assumed: [],
  unread: [],
  suggested: 'add',
  ...more,
});

function optionsPart({ tables: _, effects: _effects, ...given }: SharedRules, here: Rules): Part {
  const theirs = { ...here, ...given, levelNames: given.levelNames ?? {} };
  const changes = [
    ...ruleGroups
      .flatMap(({ options }) => options)
      .flatMap(({ key, name, choices }) =>
        theirs[key] === here[key]
          ? []
          : `${name}: ${choices.find(([value]) => value === theirs[key])?.[1]}`,
      ),
    theirs.treatDc !== here.treatDc && `Treatment DC: ${theirs.treatDc}`,
    theirs.resuscitateDc !== here.resuscitateDc && `Resuscitation DC: ${theirs.resuscitateDc}`,
    !alike(theirs.levelNames, here.levelNames ?? {}) && 'Other names for the Injury Levels',
    !alike(theirs.locations, here.locations) &&
      'Other locations and effects, which reach the Effect & Duration injuries that are there now',
  ].filter(Boolean);
  const summary = changes.join(' · ') || 'The same as yours';
  return {
    row: row('Options and locations', summary, { suggested: changes.length ? 'add' : 'skip' }),
    noun: 'set of options',
    takeInto: () => ({ ...given, levelNames: theirs.levelNames }),
  };
}

/** A wound names its row by id, and another file's ids mean nothing here, so rows pair by name. */
function withRowIdsOf(old: InjuryTable, table: InjuryTable): InjuryTable {
  const unclaimed = Map.groupBy(old.rows, ({ ailment }) => nameKey(ailment.name));
  const rows = table.rows.map((each) => {
    const twin = unclaimed.get(nameKey(each.ailment.name))?.shift();
    return { ...each, id: twin?.id ?? freshId('r') };
  });
  return { ...table, id: old.id, rows };
}

function tablePart(table: InjuryTable, here: Rules): Part {
  const old = here.tables?.find((other) => tableKey(other) === tableKey(table));
  const updated = old && withRowIdsOf(old, table);
  const freeName = ({ tables = [] }: Rules) =>
    namer([chart, ...tables].map(({ name }) => name))(table.name);
  const summary = [
    plural(table.rows.length, 'row'),
    table.on ? whenText(table).lines[0]?.text : 'switched off',
  ].join(' · ');
  const changes = alike(updated, old)
    ? []
    : ['Replaces your table. Wounds already taken stay as they are'];
  const name = freeName(here);
  return {
    row: row(table.name, summary, {
      ...(name !== table.name && { clash: renamedText(name) }),
      ...(old && { update: { summary, changes }, suggested: 'skip' }),
    }),
    noun: 'injury table',
    takeInto(rules, choice) {
      const { tables = [] } = rules;
      if (updated && choice === 'update')
        return { tables: tables.map((each) => (each.id === updated.id ? updated : each)) };
      return { tables: [...tables, { ...table, id: freshId('t'), name: freeName(rules) }] };
    },
  };
}

function effectPart(effect: NonNullable<Rules['effects']>[number], here: Rules): Part {
  const isNamesake = ({ name }: typeof effect) => nameKey(name) === nameKey(effect.name);
  const old = here.effects?.find(isNamesake);
  const same = alike(old, effect);
  const summary = same ? 'The same as yours' : `An effect${old ? ', in place of yours' : ''}`;
  return {
    row: row(effect.name, summary, { suggested: old ? 'skip' : 'add' }),
    noun: 'effect',
    takeInto: ({ effects = [] }) => ({
      effects: [...effects.filter((each) => !isNamesake(each)), effect],
    }),
  };
}

export function rulesParts(given: Importable['rules'], here: Rules): Part[] {
  const all = given && 'locations' in given ? given : undefined;
  return [
    ...(all ? [optionsPart(all, here)] : []),
    ...(given?.tables ?? []).map((table) => tablePart(table, here)),
    ...(all?.effects ?? []).map((effect) => effectPart(effect, here)),
  ];
}

/** What the parts that were chosen change, and their count in words. */
export function rulesTaken(parts: (Part & { choice: Choice })[], here: Rules) {
  const taken = parts.filter(({ choice }) => choice !== 'skip');
  const changes: Partial<Rules> = {};
  for (const part of taken)
    Object.assign(changes, part.takeInto({ ...here, ...changes }, part.choice));
  const counts = [...Map.groupBy(taken, ({ noun }) => noun)].map(([noun, { length }]) =>
    plural(length, noun),
  );
  return { changes, counts };
}
