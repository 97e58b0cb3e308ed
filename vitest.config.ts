import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { manualPages } from './build/manual.ts';

export default defineConfig({
  resolve: { alias: { '@shared': resolve('shared') } },
  plugins: [manualPages],
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 },
});
