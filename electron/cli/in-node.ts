import { runVerb } from './run';

void runVerb(process.argv.slice(2)).then((status) => (process.exitCode = status));
