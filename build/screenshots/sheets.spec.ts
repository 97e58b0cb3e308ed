// Draws the pictures of the printed sheets. Needs Poppler.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '../../test/e2e/app';
import { campaignName, woundedParty } from './wounded-party';

test('the printed sheets', async ({ app }) => {
  await woundedParty(app);
  await app.quit();
  const sheets = { pamphlet: ['--character', 'Brannoch'], 'dm-screen': [] };
  for (const [sheet, options] of Object.entries(sheets)) {
    const pdf = join(app.folder, `${sheet}.pdf`);
    const order = [sheet, '--campaign', campaignName, '--paper', 'letter', ...options];
    expect(await app.cli('print', ...order, '--out', pdf)).toMatchObject({ status: 0 });
    execFileSync('pdftoppm', ['-png', '-singlefile', '-r', '100', pdf, `docs/images/${sheet}`]);
  }
});
