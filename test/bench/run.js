import { join } from 'node:path';
import { runnerImport } from 'vite';

// Vite resolves the alias and the imports without extensions that the app is written with.
const { module } = await runnerImport(join(import.meta.dirname, 'bench.ts'), {
  resolve: { alias: { '@shared': join(import.meta.dirname, '../../shared') } },
});
await module.bench(process.argv.slice(2));
