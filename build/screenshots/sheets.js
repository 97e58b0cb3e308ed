// Draws the pictures of the printed sheets: node build/screenshots/sheets.js. Needs Poppler.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../lib/commands.js';

const folder = mkdtempSync(join(tmpdir(), 'woundkeeper-'));
const options = { cwd: root, env: { ...process.env, WOUNDKEEPER_DATA_DIR: folder } };

for (const sheet of ['pamphlet', 'dm-screen']) {
  const pdf = join(folder, `${sheet}.pdf`);
  const print = ['print', sheet, '--paper', 'letter', '--out', pdf];
  execFileSync(process.execPath, ['build/run.js', 'cli', ...print], options);
  execFileSync(
    'pdftoppm',
    ['-png', '-singlefile', '-r', '120', pdf, `docs/images/${sheet}`],
    options,
  );
}
rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
