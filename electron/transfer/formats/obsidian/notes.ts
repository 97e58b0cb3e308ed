import { Refusal } from '@shared/refusal';
import { extended, fantasyStatblocks, readFantasyStatblock } from './fantasy-statblocks';
import { unreadable } from '../common/found';
import type { Contents, Entry } from '../common/found';
import type { ForeignValue } from '../common/foreign-value';
import { parseYaml } from '../common/yaml';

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
  const subject = `The stat block that starts on line ${line}`;
  if (!closed) throw new Refusal(`${subject} is cut short.`);
  return parseYaml(yaml, subject);
}

const nameIn = ({ yaml, line }: Block) =>
  /^"?name"?: *(.*)/m
    .exec(yaml)?.[1]
    ?.trim()
    .replace(/^["']|["']$/g, '') || `Line ${line}`;

const hasFigures = ({ yaml }: Block) => /^"?(?:stats|hp)"?:/m.test(yaml);

/** The creature that a block shows again or builds on. */
const baseOf = ({ yaml }: Block) =>
  /^(?:monster|creature|extends):\s*(?:- +)?(.*)/m
    .exec(yaml)?.[1]
    ?.trim()
    .replace(/^["'[]+|["'\]]+$/g, '');

export function readObsidian(text: string): Contents {
  const blocks = blocksIn(text);
  const byName = new Map(blocks.toReversed().map((block) => [nameIn(block), block]));

  /** The block, the one that it builds on, and so on. */
  function lineageOf(block: Block): Block[] {
    const lineage = new Set([block]);
    for (const each of lineage) lineage.add(byName.get(baseOf(each) ?? '') ?? each);
    return [...lineage];
  }

  const entries = blocks.flatMap((block): Entry[] => {
    const base = baseOf(block);
    const lineage = lineageOf(block);
    const isElsewhere = base && lineage.length === 1 && nameIn(block) !== base;
    if (base && !lineage.some(hasFigures))
      return [
        unreadable(base, `It only refers to “${base}”, whose statistics are in another note.`),
      ];
    // A fence that just shows a creature of this note again is no second creature.
    const isRenamed = /^"?name"?:/m.test(block.yaml) && nameIn(block) !== base;
    if (lineage.length > 1 && !isRenamed && !hasFigures(block)) return [];
    const remark = `It builds on “${base}”, which is in another note, so only its own lines came in.`;
    return [
      {
        name: nameIn(block),
        read() {
          const statBlock = readFantasyStatblock(lineage.map(parseBlock).reduceRight(extended));
          const remarks = isElsewhere ? [remark] : [];
          return { ...statBlock, name: statBlock.name || (base ?? ''), remarks };
        },
      },
    ];
  });
  return { format: fantasyStatblocks, entries };
}
