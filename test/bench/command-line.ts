import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../build/lib/commands.js';
import { environment } from './driver';
import { campaignName, extremes } from './seed';

const calls = [
  ['list'],
  ['export', campaignName, '--out', 'all.json'],
  ['read', 'all.json'],
  ['print', 'encounter', '--campaign', campaignName, '--out', 'sheet.pdf'],
  ['import', 'all.json'],
];

export function commandLine({ seed, record, emptyFolder }) {
  for (const [size, contents] of Object.entries(extremes)) {
    const env = environment(seed(contents));
    const options = { cwd: emptyFolder(), env, stdio: ['ignore', 'ignore', 'pipe'] };
    for (const args of calls) {
      const start = performance.now();
      execFileSync('node', [join(root, 'build/woundkeeper.js'), ...args], options);
      record(`\`woundkeeper ${args[0]}\``, size, performance.now() - start);
    }
  }
}
