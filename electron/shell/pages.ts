import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { app, protocol } from 'electron';

export type Role = 'dm' | 'player' | 'sheets';

export const devServer = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;

/** Each role has its own origin, so that windows share neither storage nor zoom. */
export const originOf = (role: Role): string => devServer ?? `app://${role}`;

export const pageOf = (role: Role): string =>
  `${originOf(role)}/${role === 'dm' ? 'index' : role}.html`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "style-src-attr 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

/** Must run before the app is ready. */
export function declarePageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePages(): void {
  const folder = join(app.getAppPath(), 'out', 'renderer');
  protocol.handle('app', ({ url }) => {
    // Parsing removes every "..", and the path is never decoded, so it stays inside the folder.
    const file = join(folder, new URL(url).pathname);
    try {
      return new Response(readFileSync(file), {
        headers: {
          'Content-Type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
          'Content-Security-Policy': CONTENT_SECURITY_POLICY,
          'X-Content-Type-Options': 'nosniff',
        },
      });
    } catch {
      return new Response(null, { status: 404 });
    }
  });
}
