/** Everything that a phone can ask for, and the checks on the way in. */
import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { streamSSE } from 'hono/streaming';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import * as v from 'valibot';
import { heartbeatMs, PhoneAnswer } from '@shared/phone';
import { WrongDice } from '@shared/refusal';
import type { PageFiles } from './page-files';
import { TooLate, type Listener, type Phones } from './phones';

type Env = { Bindings: HttpBindings };

const mostBytes = 1024;
const self = ["'self'"];
const none = ["'none'"];

/** Resolves to whether a key is still within so many requests in ten seconds. */
function allowance(points: number): (key: string) => Promise<boolean> {
  const limiter = new RateLimiterMemory({ points, duration: 10 });
  return (key) => limiter.consume(key).then(Boolean, () => false);
}

/** A phone that reads slowly is sent only the newest view, so nothing piles up for it. */
const streamViews = (c: Context<Env>, phones: Phones, token: string) =>
  streamSSE(c, async (stream) => {
    let unsent: string | undefined;
    let wake = () => {};
    const listener: Listener = {
      show(json) {
        unsent = json;
        wake();
      },
      close: () => c.env.outgoing.destroy(),
    };
    stream.onAbort(() => (phones.disconnect(listener), wake()));
    const heartbeat = setInterval(() => wake(), heartbeatMs);
    phones.connect(token, listener);
    while (!stream.aborted) {
      if (unsent === undefined) await new Promise<void>((resolve) => (wake = resolve));
      const message = unsent === undefined ? { event: 'heartbeat', data: '' } : { data: unsent };
      unsent = undefined;
      await stream.writeSSE(message);
    }
    clearInterval(heartbeat);
  });

/** `host` is the address and port that the QR codes hold. Refusals are sentences for the player. */
export function routes(
  phones: Phones,
  host: string,
  files: PageFiles,
  onFault: (error: unknown) => void,
): Hono<Env> {
  const [perDevice, perCode] = [allowance(300), allowance(40)];
  const slowDown = (c: Context) => c.text('Too many tries. Wait ten seconds.', 429);
  const { origin, host: ownHost } = new URL(`http://${host}`);
  const app = new Hono<Env>();

  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: none,
        scriptSrc: self,
        styleSrc: self,
        styleSrcAttr: ["'unsafe-inline'"],
        fontSrc: self,
        imgSrc: ['data:'],
        connectSrc: self,
        baseUri: none,
        formAction: none,
        frameAncestors: none,
      },
      // Under `no-referrer`, a browser may name no origin for the page's own answers.
      referrerPolicy: 'same-origin',
      // These mean nothing over plain HTTP, and browsers complain of them.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );

  app.use(async (c, next) => {
    if (!(await perDevice(c.env.incoming.socket.remoteAddress ?? ''))) return slowDown(c);
    // A browser names its origin on all but a page's own reads.
    const from = c.req.header('origin') ?? (c.req.method === 'GET' ? origin : null);
    if (c.req.header('host') !== ownHost || from !== origin)
      return c.text('Only the page from the QR code may ask.', 403);
    c.header('Cache-Control', 'no-store');
    await next();
  });

  app.use('/phone/:token/*', async (c, next) => {
    const token = c.req.param('token');
    if (!phones.knows(token)) return c.text('This code no longer works.', 401);
    if (!(await perCode(token))) return slowDown(c);
    await next();
  });

  // A page is not told why its stream was refused, so it asks here.
  app.get('/phone/:token/check', (c) => c.body(null, 204));

  app.get('/phone/:token/views', (c) =>
    // A HEAD comes this way too, and would leave a stream that nobody reads.
    c.req.method === 'GET' ? streamViews(c, phones, c.req.param('token')) : c.notFound(),
  );

  app.post(
    '/phone/:token/answer',
    bodyLimit({ maxSize: mostBytes, onError: (c) => c.text('That is too long.', 413) }),
    async (c) => {
      const answer = v.safeParse(PhoneAnswer, await c.req.json().catch(() => null));
      if (!answer.success) return c.text('A phone can send only its dice.', 400);
      return c.text(phones.answer(c.req.param('token'), answer.output));
    },
  );

  app.get('*', (c) => {
    const file = files.get(c.req.path);
    return file ? c.body(file.bytes, 200, { 'Content-Type': file.type }) : c.notFound();
  });

  app.onError((error, c) => {
    if (error instanceof TooLate) return c.text(error.message, 409);
    if (error instanceof WrongDice) return c.text(error.message, 422);
    // Any other message was written for the DM.
    onFault(error);
    return c.text('That could not be entered. Tell the DM your roll.', 500);
  });

  return app;
}
