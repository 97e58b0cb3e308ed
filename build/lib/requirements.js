import { release } from 'node:os';

/** macOS 13 is Darwin 22. */
const oldestDarwin = 22;

const thisMachine = () => ({
  platform: process.platform,
  arch: process.arch,
  release: release(),
  node: process.versions.node,
  // Electron's installer loads an ES module with `require`.
  requiresModules: Boolean(process.features.require_module),
});

/** Why the official Electron cannot be installed or run here, or null if it can. */
export function unmetRequirement(
  { platform, arch, release, node, requiresModules } = thisMachine(),
) {
  if (!requiresModules) {
    return `Electron's installer does not run on Node ${node}. Install Node 22.12 or later.`;
  }
  if (platform === 'darwin' && parseInt(release) < oldestDarwin) {
    return 'Electron needs macOS 13 or later.';
  }
  if (platform === 'win32' && arch === 'ia32') {
    return 'Electron needs 64-bit Windows and a 64-bit Node. This Node is 32-bit.';
  }
  return null;
}
