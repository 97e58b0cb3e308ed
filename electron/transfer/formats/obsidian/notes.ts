import { parse } from 'yaml';
import { Refusal } from '@shared/refusal';
import { fantasyStatblocks, readFantasyStatblock } from './fantasy-statblocks';
import { unreadable } from '../common/found';
import type { Contents, Entry } from '../common/found';
import { ForeignValue } from '../common/foreign-value';

interface Block {
  yaml: string;
  line: number;
  closed: boolean;
}

/** Front matter that is itself a creature, then every `statblock` fence, even inside a callout. */
function blocksIn(text: string): Block[] {
  const lines = text.split('\n');
  const blocks: Block[] = [];
  const first = lines.findIndex((line) => line.trim());
  if (lines[first]?.trim() === '---') {
    const end = lines.findIndex((line, i) => i > first && line.trim() === '---');
    const yaml = lines.slice(first + 1, end < 0 ? undefined : end).join('\n');
    if (/^statblock: *["']?true/im.test(yaml))
      blocks.push({ yaml, line: first + 1, closed: end > 0 });
  }
  let open: Block | undefined;
  let quoting = /^/;
  for (const [i, line] of lines.entries()) {
    const margin = /^([> \t]*)(?:`{3,}|~{3,}) ?statblock\b/i.exec(line)?.[1];
    if (margin !== undefined) {
      blocks.push((open = { yaml: '', line: i + 1, closed: false }));
      quoting = margin.includes('>') ? /^(?: ?>)+ ?/ : /^/;
    } else if (open && /^[> \t]*(?:```|~~~)/.test(line)) {
      open.closed = true;
      open = undefined;
    } else if (open) open.yaml += `${line.replace(quoting, '')}\n`;
  }
  return blocks;
}

function parseBlock({ yaml, line, closed }: Block): ForeignValue {
  if (!closed) throw new Refusal(`The stat block that starts on line ${line} is cut short.`);
  try {
    // Text copied from a web page has no-break spaces, which YAML does not take for indentation.
    const spaced = yaml
      .replaceAll('\u00a0', ' ')
      .replace(/^\t+/gm, (tabs) => '    '.repeat(tabs.length));
    const value: unknown = parse(spaced, { uniqueKeys: false, logLevel: 'error' });
    // Throws on an alias that holds itself, which no reader could finish.
    JSON.stringify(value);
    return new ForeignValue(value);
  } catch (error) {
    const [detail = ''] = (error as Error).message.split(/:?\n/);
    if (/call stack|circular|alias count/.test(detail))
      throw new Refusal(
        `The stat block that starts on line ${line} is nested too deeply, or its aliases repeat too much.`,
      );
    throw new Refusal(`The stat block that starts on line ${line} is not valid YAML: ${detail}.`);
  }
}

const nameIn = ({ yaml, line }: Block) =>
  /^"?name"?: *(.*)/m
    .exec(yaml)?.[1]
    ?.trim()
    .replace(/^["']|["']$/g, '') || `Line ${line}`;

const hasFigures = ({ yaml }: Block) => /^"?(?:stats|hp)"?:/m.test(yaml);

export function readObsidian(text: string): Contents {
  const blocks = blocksIn(text);
  const byName = new Map(blocks.toReversed().map((block) => [nameIn(block), block]));

  const entries = blocks.flatMap((block): Entry[] => {
    const base = /^(?:monster|creature|extends): *(.*)/m
      .exec(block.yaml)?.[1]
      ?.trim()
      .replace(/^["']|["']$/g, '');
    const original = base && byName.get(base);
    if (!original || original === block)
      return [
        !base || hasFigures(block)
          ? {
              name: nameIn(block),
              read() {
                const statBlock = readFantasyStatblock(parseBlock(block));
                return { ...statBlock, name: statBlock.name || (base ?? '') };
              },
            }
          : unreadable(base, `It only refers to “${base}”, whose statistics are in another note.`),
      ];
    // A fence that just shows a creature of this note again is no second creature.
    const isRenamed = /^"?name"?:/m.test(block.yaml) && nameIn(block) !== base;
    if (!isRenamed && !hasFigures(block)) return [];
    const merged = () =>
      [original, block]
        .flatMap((b) => parseBlock(b).entries())
        .map(([key, { value }]) => [key, value]);
    return [
      {
        name: nameIn(block),
        read: () => readFantasyStatblock(new ForeignValue(Object.fromEntries(merged()))),
      },
    ];
  });
  return { format: fantasyStatblocks, entries };
}
