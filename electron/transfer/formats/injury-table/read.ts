import { chancesOf } from '@shared/dice';
import { longestLine, mostTableRows } from '@shared/limits';
import { placeOf, readAilment, readEnding } from '@shared/prose/ailments';
import { Refusal } from '@shared/refusal';
import { tableDiceFault } from '@shared/rules/injuries/table-odds';
import type { ReadTable } from '@shared/ipc/transfer';
import type { Ailment, TableRow } from '@shared/schema/injury-table';
import { fromMarkdown, withWindowsMarks } from '../common/markup';
import { readCells } from './cells';
import { dice, statedDice } from './entry';
import type { Entry, Written } from './entry';
import { readLines, readUnnumbered } from './lines';
import { partRunOn } from './page';

const mostCharacters = 1_000_000;
const longestName = 60;
const harmless =
  /^(?:none|nothing(?: happens)?|no (?:\w+ )?(?:injury|injuries|effects?|wound|harm)|unharmed|unscathed)\W*$/i;

/** Whether a file that could be anything has the headings of an injury table. */
export const looksLikeInjuryTable = (text: string): boolean =>
  new RegExp(
    String.raw`^[\s"|*,;]*(?:${dice}|roll)\b.{0,20}?(?:injur|wound|result|effect|name)`,
    'im',
  ).test(text.slice(0, 1000));

/** "Broken Arm. It hangs limp." has its name in front. */
function nameAndText(entry: Entry): [string, string] {
  if (entry.name && entry.text && entry.name.length <= longestName)
    return [entry.name.replace(/[.:]$/, ''), entry.text];
  const all = `${entry.name} ${entry.text}`.trim();
  const [, name = '', text = ''] =
    /^(.*?)(?:[.:!](?: |$)| [-–—] |—|,? (?=\(?until )|$)(.*)/s.exec(all) ?? [];
  if (name && name.length <= longestName) return [name, text.trim()];
  return [all ? `${all.slice(0, 40).replace(/ \S*$/, '')}…` : 'Unnamed injury', all];
}

function ailmentOf(entry: Entry, remarks: string[]): Ailment {
  const [name, words] = nameAndText(entry);
  const fitted = (text: string) => {
    if (text.length > longestLine)
      remarks.push(`The words of ${name} are cut to ${longestLine} characters.`);
    return text.slice(0, longestLine);
  };
  const { ending = '', place, worse } = entry;
  const cures = readEnding(ending);
  // An ending that is not understood is kept in the words, for the DM to read.
  const unread = ending && !Object.keys(cures).length && !/^(?:never|none|permanent)/i.test(ending);
  const read = readAilment(name, words);
  const ailment = {
    ...read,
    ...(place && placeOf(place)),
    text: fitted(unread ? `${words} Ends: ${ending}`.trim() : words),
    cures: ending ? cures : read.cures,
  };
  if (!worse) return ailment;
  return {
    ...ailment,
    worse: {
      label: worse.label.slice(0, longestName),
      text: fitted(worse.text),
      modifiers: [],
      cures: ailment.cures,
    },
  };
}

/** "This has the same effect as Limp" ends as Limp does, unless it says otherwise. */
function withBorrowedEnding(ailment: Ailment, others: Ailment[]): Ailment {
  const like = /\b(?:same (?:effects? )?as|^as|^like) (?:an? |the )?(.*)/i.exec(ailment.text)?.[1];
  if (!like || Object.keys(ailment.cures).length > 0) return ailment;
  const model = others.find(({ name }) => like.startsWith(name));
  return model ? { ...ailment, cures: model.cures } : ailment;
}

function diceOf({ above, entries, remarks }: Written): string {
  const stated = statedDice(above);
  if (stated) return stated;
  const totals = entries.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite);
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  const several =
    least > 1 &&
    entries.every(({ from }) => from >= least) &&
    [4, 6, 8, 10, 12, 20].includes(most / least);
  const guess = several ? `${least}d${most / least}` : `d${most}`;
  if (tableDiceFault(guess))
    throw new Refusal(`The rolls run from ${least} to ${most}, which no table’s dice can give.`);
  remarks.push(`No dice were named, so ${guess} is taken from the rolls.`);
  return guess;
}

function written(text: string): Written {
  const lines = fromMarkdown(text).split('\n').filter(Boolean);
  const numbered = readLines(lines);
  const cells = readCells(text);
  // A few of a book's lines may have a comma or a tab after their number.
  if (cells && cells.entries.length >= numbered.entries.length * 0.75) return cells;
  const hasRows = ({ entries }: Written) => entries.length > 1;
  const found = hasRows(numbered)
    ? numbered
    : (readUnnumbered(lines) ?? [readLines(lines.flatMap(partRunOn))].find(hasRows));
  if (!found)
    throw new Refusal(
      'No table was found. Each row needs its roll in front, as in “1–3 Broken arm. It hangs useless.”',
    );
  return found;
}

/** The table comes with no trigger and no modifiers: those are for the DM to pick. */
export function readInjuryTable(given: string, fallbackName = 'New table'): ReadTable {
  if (given.length > mostCharacters) throw new Refusal('That is too long to be an injury table.');
  const found = written(
    withWindowsMarks(given)
      .normalize()
      .replace(/\r\n?/g, '\n')
      .replace(/[\u200b\ufeff]/g, ''),
  );
  const { above, entries, remarks } = found;
  if (entries.length > mostTableRows)
    throw new Refusal(
      `A table can have at most ${mostTableRows} rows, and this has ${entries.length}.`,
    );
  const rolled = diceOf(found);
  const totals = [...chancesOf(rolled).keys()];
  const rows = entries
    .map((entry) => {
      const from = Number.isFinite(entry.from) ? entry.from : Math.min(entry.to, ...totals);
      const to = Number.isFinite(entry.to) ? entry.to : Math.max(from, ...totals);
      return {
        from: Math.min(from, to),
        to: Math.max(from, to),
        ailment: ailmentOf(entry, remarks),
      };
    })
    .sort((a, b) => a.from - b.from)
    .map((row, index, all): TableRow => ({
      id: `r${index + 1}`,
      ...row,
      ailment: withBorrowedEnding(
        row.ailment,
        all.map(({ ailment }) => ailment),
      ),
      ...(harmless.test(row.ailment.name) && { harmless: true }),
    }));
  const title = above
    .map((line) => line.replace(/^#+ ?/, '').replace(new RegExp(` ?\\(${dice}\\)`, 'i'), ''))
    .find(
      (line) =>
        line.length > 2 &&
        line.length <= longestName &&
        !new RegExp(
          `^(?:${dice}|roll|range|die|dice|from|min|low|number|no\\.|injury$|effect$|result$)(?!\\w)|[.:]$`,
          'i',
        ).test(line),
    );
  const table = {
    id: 'read',
    name: title ?? fallbackName,
    on: true,
    triggers: [],
    who: 'marked' as const,
    damageTypes: [],
    dice: rolled,
    rows,
  };
  return { table, remarks };
}
