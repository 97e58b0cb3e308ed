import { Failure, Refusal } from '@shared/refusal';
import { version } from '../../package.json';
import { logError, messageOf } from '../shell/log';
import { StoreFault } from '../store/faults';
import { verbs, type Verb } from './verbs';

const describe = (name: string, { usage, summary }: Verb) =>
  `  ${`woundkeeper ${name} ${usage}`.trim()}\n      ${summary}`;

const help = () =>
  [
    'Usage:',
    '  woundkeeper\n      Open the app.',
    ...Object.entries(verbs).map(([name, verb]) => describe(name, verb)),
    '  woundkeeper --help | --version',
    '\nWOUNDKEEPER_DATA_DIR names another folder for all data.',
  ].join('\n');

const asksForHelp = (arg: string) => ['--help', '-h'].includes(arg);

/** Rewords a complaint of Node's `parseArgs`, which quotes the argument first. */
function misuseOf(error: unknown): string | undefined {
  const { code = '', message = '' } = error as NodeJS.ErrnoException;
  const argument = /'(?:-\w, )?([^']*?)(?: <value>)?'/.exec(message)?.[1];
  return {
    ERR_PARSE_ARGS_UNKNOWN_OPTION: `There is no option ${argument}.`,
    ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL: `This command has no use for “${argument}”.`,
    ERR_PARSE_ARGS_INVALID_OPTION_VALUE: `The option ${argument} ${message.includes('does not take') ? 'takes no value' : 'needs a value'}.`,
  }[code];
}

async function dispatch([name = '--help', ...args]: string[]): Promise<void> {
  if (name === 'help' || asksForHelp(name)) return console.log(help());
  if (name === '--version') return console.log(version);
  const verb = Object.hasOwn(verbs, name) ? verbs[name] : undefined;
  if (!verb) throw new Refusal(`There is no command named "${name}".\n\n${help()}`);
  if (args.some(asksForHelp)) return console.log(`Usage:\n${describe(name, verb)}`);
  try {
    await (await verb.load()).run(args);
  } catch (error) {
    const misuse = misuseOf(error);
    throw misuse ? new Refusal(`${misuse}\n\nUsage:\n${describe(name, verb)}`) : error;
  }
}

/** Says what went wrong, and keeps the details of what nobody foresaw. */
export async function reportError(error: unknown): Promise<void> {
  const damaged = error instanceof StoreFault && error.kind === 'damaged';
  console.error(
    `woundkeeper: ${messageOf(error)}${damaged ? ' Open Woundkeeper to repair it.' : ''}`,
  );
  if (!(error instanceof Refusal || error instanceof Failure))
    await logError('Running a command', error, { quiet: true });
}

/** Runs a verb and returns the exit status. */
export async function runVerb(args: string[]): Promise<number> {
  // A reader such as `head` may stop reading early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  try {
    await dispatch(args);
    return Number(process.exitCode ?? 0);
  } catch (error) {
    await reportError(error);
    return 1;
  }
}
