import { parse } from 'yaml';
import { Refusal } from '@shared/refusal';
import { ForeignValue } from './foreign-value';

/** `subject` starts the sentence of a refusal. */
export function parseYaml(yaml: string, subject: string): ForeignValue {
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
      throw new Refusal(`${subject} is nested too deeply, or its aliases repeat too much.`);
    const line = yaml.split('\n')[Number(/line (\d+)/.exec(detail)?.[1]) - 1]?.trim().slice(0, 60);
    throw new Refusal(
      `${subject} is not valid YAML${line ? ` near “${line}”` : ''}. Check the indentation, and put quotes around text that holds a colon.`,
    );
  }
}
