import { joined } from '../common/foreign-value';
import type { ForeignValue } from '../common/foreign-value';
import type { Contents } from '../common/found';
import { speedLine } from '../common/rules-text';
import { columnsOf, statistics } from './columns';
import { readTable } from './rows';

function cellOf(value: ForeignValue): string {
  if (value.isList()) return joined(value.list().map(cellOf), value.isRecord('0') ? '\n' : ', ');
  if (!value.isRecord()) return value.text();
  const text = value.text('desc', 'description', 'text');
  if (text) return joined([value.text('name').replace(/\.$/, ''), text], '. ');
  return (
    value.text('average', 'max', 'value') ||
    joined(value.entries().map(([key, inner]) => `${key} ${cellOf(inner)}`))
  );
}

const cellsOf = (record: ForeignValue): [string, string][] =>
  record.entries().flatMap(([key, value]) => {
    if (/^(?:stats|abilit(?:ies|y_?scores)|attributes)$/i.test(key) && value.isRecord())
      return cellsOf(value);
    return [[key, key === 'speed' && value.isRecord() ? speedLine(value) : cellOf(value)]];
  });

/** Records in no tool's format, read as a table whose headings are their keys. */
export function readJsonList(records: ForeignValue[]): Contents | undefined {
  const rows = records.filter((each) => each.isRecord()).map((each) => new Map(cellsOf(each)));
  const headings = [...new Set(rows.flatMap((row) => [...row.keys()]))].slice(0, 200);
  const columns = columnsOf(headings);
  if (!columns.has('name') || !statistics.some((column) => columns.has(column))) return undefined;
  const cells = rows.map((row) => headings.map((heading) => row.get(heading) ?? ''));
  return { format: 'JSON list', entries: readTable([headings, ...cells], 0) };
}
