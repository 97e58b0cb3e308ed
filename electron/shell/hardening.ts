import { app, type Session, type WebContents } from 'electron';
import { devServer } from './pages';

function confine(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-frame-navigate', (event) => {
    const hotReload = devServer && event.url === contents.getURL();
    if (!hotReload) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
}

function disconnect(session: Session): void {
  const urls = ['http', 'https', 'ws', 'wss'].map((scheme) => `${scheme}://*/*`);
  session.webRequest.onBeforeRequest({ urls: [...urls, 'file:///*'] }, ({ url }, respond) =>
    respond({ cancel: !devServer || new URL(url).host !== new URL(devServer).host }),
  );
  session.setPermissionRequestHandler((_contents, _permission, respond) => respond(false));
  session.setPermissionCheckHandler(() => false);
  session.on('will-download', (event) => event.preventDefault());
  // The spell checker would download its dictionaries.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}

/** Covers every session and page that will ever exist. Must run before the app is ready. */
export function harden(): void {
  // Chromium's own traffic does not pass webRequest, so no name resolves either.
  if (!devServer) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', disconnect);
  app.on('web-contents-created', (_event, contents) => confine(contents));
}
