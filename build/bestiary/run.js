import { join } from 'node:path';
import { runnerImport } from 'vite';

// Vite resolves the alias and the imports without extensions that shared/ is written with.
const { module } = await runnerImport(join(import.meta.dirname, 'generate.ts'), {
  resolve: { alias: { '@shared': join(import.meta.dirname, '../../shared') } },
});
module.generate(...process.argv.slice(2));
