import { expect, test, vi } from 'vitest';
import { logError } from '../../electron/shell/log';

vi.mock('electron-log/node', () => {
  throw new Error('The logger is gone');
});

test('an error goes to stderr, and raises no other, when the logger cannot be loaded', async () => {
  const stderr = vi.spyOn(console, 'error').mockImplementation(() => {});
  await logError('Testing', 'a fault');
  expect(stderr).toHaveBeenCalledWith('Testing:', 'a fault');
});
