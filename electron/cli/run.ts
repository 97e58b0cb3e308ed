import { Refusal } from '@shared/refusal';
import { version } from '../../package.json';
import { messageOf } from '../shell/log';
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

async function dispatch([name = '--help', ...args]: string[]): Promise<void> {
  if (name === 'help' || asksForHelp(name)) return console.log(help());
  if (name === '--version') return console.log(version);
  const verb = Object.hasOwn(verbs, name) ? verbs[name] : undefined;
  if (!verb) throw new Refusal(`There is no command named "${name}".\n\n${help()}`);
  if (args.some(asksForHelp)) return console.log(`Usage:\n${describe(name, verb)}`);
  await (await verb.load()).run(args);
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
    const advice =
      error instanceof StoreFault && error.kind === 'damaged'
        ? ' Open Woundkeeper to repair it.'
        : '';
    console.error(`woundkeeper: ${messageOf(error)}${advice}`);
    return 1;
  }
}
