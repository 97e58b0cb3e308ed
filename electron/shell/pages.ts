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

const MIME_TYPES: Record<string, string> = {
  '.html': 'text/html',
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
  // Its successor, protocol.handle, loads Node's fetch and web streams, which delays every launch.
  protocol.registerBufferProtocol('app', ({ url }, respond) => {
    // Parsing removes every "..", and the path is never decoded, so it stays inside the folder.
    const file = join(folder, new URL(url).pathname);
    try {
      respond({
        data: readFileSync(file),
        mimeType: MIME_TYPES[extname(file)] ?? 'application/octet-stream',
        charset: 'utf-8',
        headers: {
          'Content-Security-Policy': CONTENT_SECURITY_POLICY,
          'X-Content-Type-Options': 'nosniff',
        },
      });
    } catch {
      respond({ statusCode: 404, data: Buffer.alloc(0) });
    }
  });
}
