import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { copyFolder } from '../../build/lib/copy-folder.js';
import { unmetRequirement } from '../../build/lib/requirements.js';
import { fileNameOf } from '../../electron/shell/file-name';

test.each([
  ['CON', 'CON_'],
  ['nul ', 'nul_'],
  ['Aux. forces', 'Aux_. forces'],
  ['com1', 'com1_'],
  ['Con Artists', 'Con Artists'],
  ['Conan', 'Conan'],
  ['../a: b?', 'a b'],
  ['???', 'Export'],
])('a file for “%s” is named “%s”', (title, name) => expect(fileNameOf(title)).toBe(name));

const machine = {
  platform: 'linux',
  arch: 'x64',
  release: '6.1',
  node: '22.12.0',
  requiresModules: true,
};

test.each([
  [{}, null],
  [{ node: '22.11.0', requiresModules: false }, expect.stringContaining('not run on Node 22.11.0')],
  [{ platform: 'darwin', release: '21.6.0' }, expect.stringContaining('macOS 13')],
  [{ platform: 'darwin', release: '22.1.0' }, null],
  [{ platform: 'win32', arch: 'ia32' }, expect.stringContaining('64-bit')],
  [{ platform: 'win32', arch: 'arm64' }, null],
])('what Electron lacks on %o', (differences, unmet) => {
  expect(unmetRequirement({ ...machine, ...differences })).toEqual(unmet);
});

test('a folder is copied whole under an accented name', () => {
  const folder = mkdtempSync(join(tmpdir(), 'woundkeeper-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [from, to] = [join(folder, 'Zoë'), join(folder, 'José', 'dist')];
  mkdirSync(join(from, 'bin'), { recursive: true });
  writeFileSync(join(from, 'bin', 'electron'), 'program', { mode: 0o755 });
  // Windows lets only an administrator make links, and its Electron has none.
  const links = process.platform !== 'win32';
  if (links) symlinkSync('bin', join(from, 'current'));
  copyFolder(from, to);
  expect(readFileSync(join(to, 'bin', 'electron'), 'utf8')).toBe('program');
  expect(statSync(join(to, 'bin', 'electron')).mode).toBe(
    statSync(join(from, 'bin', 'electron')).mode,
  );
  if (links) expect(lstatSync(join(to, 'current')).isSymbolicLink()).toBe(true);
});
