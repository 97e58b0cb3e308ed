import { clockText, dayOf } from '@shared/clock';
import { standingSteps } from '@shared/log';
import type { LogEntry, LogStep } from '@shared/schema/log';

/** Keeps text on one line, and from being read as Markdown, HTML or a link. */
const plain = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>#|~&$@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi, '\\$&');

type Line = Pick<LogEntry, 'tone' | 'text' | 'detail'>;

/** Players get `told` and nothing else. A turn's `told` is the round that it opens. */
const toldOf = ({ tone, told }: LogEntry): Line[] =>
  told ? [{ tone: tone === 'turn' ? 'heading' : tone, text: told }] : [];

/** Takes the log newest first, and writes it oldest first. */
export function logAsMarkdown(name: string, log: LogStep[], forPlayers: boolean): string {
  const lines = [`# ${plain(name)}`];
  let day = 0;
  let inList = false;
  const write = (line: string, listed: boolean) => {
    lines.push(listed && inList ? line : `\n${line}`);
    inList = listed;
  };
  for (const { clock, entries } of standingSteps(log).reverse()) {
    const shown: Line[] = forPlayers ? entries.flatMap(toldOf) : entries;
    if (shown.length && day !== dayOf(clock)) write(`## ${clockText(clock)}`, false);
    if (shown.length) day = dayOf(clock);
    for (const { tone, text, detail } of shown) {
      const working = detail?.trim() ? `_${plain(detail)}_` : '';
      if (tone === 'heading') {
        write(`### ${plain(text)}`, false);
        if (working) write(working, false);
      } else if (tone === 'turn') write(`**${plain(text)}** ${working}`.trim(), false);
      else write(`- ${plain(text)}${working && ` · ${working}`}`, true);
    }
  }
  return `${lines.join('\n')}\n`;
}
