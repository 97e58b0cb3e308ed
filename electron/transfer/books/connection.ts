import { setTimeout as wait } from 'node:timers/promises';
import { Refusal } from '@shared/refusal';
import { plural } from '@shared/words';
import { parseJson } from '../formats/common/file';
import { ForeignValue } from '../formats/common/foreign-value';

// The only code that uses the internet. It calls Node's fetch, so Chromium stays cut off.

export const usualLimits = {
  /** In milliseconds: with nothing received, and for a whole reply. */
  silence: 20_000,
  reply: 120_000,
  /** Before each further try. */
  waits: [1000, 3000, 9000],
  longestWait: 60_000,
  redirects: 5,
  replyBytes: 8 * 2 ** 20,
  bookBytes: 64 * 2 ** 20,
  pages: 200,
};
export type Limits = typeof usualLimits;

/** A failure that may pass, and how long the service asked us to wait. */
class Setback extends Refusal {
  retryAfter = 0;
}

/** `Retry-After` holds seconds or a date. */
function retryAfterOf({ headers }: Response): number {
  const value = headers.get('retry-after') ?? '';
  return (/^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}

function faultOf(response: Response): Refusal {
  const { status } = response;
  if (status !== 429 && status !== 408 && status < 500)
    return new Refusal(
      status === 404
        ? 'Open5e no longer has this book’s address (error 404).'
        : `Open5e refused the request (error ${status}).`,
    );
  const setback = new Setback(
    status === 429
      ? 'Open5e is too busy (error 429).'
      : `Open5e has a fault of its own (error ${status}).`,
  );
  setback.retryAfter = retryAfterOf(response);
  return setback;
}

interface Watch {
  signal: AbortSignal;
  onSetback: (cause: string) => void;
}

/** The requests of one download, none of which can leave the service's host. */
export class Connection {
  readonly #service: URL;
  readonly #watch: Watch;
  readonly #limits: Limits;
  #received = 0;
  #answered = false;

  constructor(service: URL, watch: Watch, limits: Limits) {
    this.#service = service;
    this.#watch = watch;
    this.#limits = limits;
  }

  /** Each page of a list, with the number of records that the whole list should have. */
  async *pages(path: string): AsyncGenerator<{ records: ForeignValue[]; total: number }> {
    const seen = new Set<string>();
    for (let url: URL | undefined = this.#resolve(path, this.#service); url;) {
      if (seen.has(url.href) || seen.size >= this.#limits.pages)
        throw new Refusal('Open5e sent a list that never ends.');
      seen.add(url.href);
      const page = await this.#persist(url);
      if (!page.isList('results'))
        throw new Refusal('Open5e’s reply is in a form that this version cannot read.');
      yield { records: page.list('results'), total: page.number('count') ?? 0 };
      url = page.has('next') ? this.#resolve(page.text('next'), url) : undefined;
    }
  }

  #resolve(link: string, from: URL): URL {
    const url = URL.parse(link, from.href);
    // A service behind a proxy writes its own links with http.
    if (url) url.protocol = this.#service.protocol;
    if (url?.origin !== this.#service.origin || url.username || url.password)
      throw new Refusal(
        `Open5e pointed to another address, ${url?.host || 'an invalid one'}, which Woundkeeper does not follow.`,
      );
    return url;
  }

  async #persist(url: URL): Promise<ForeignValue> {
    const { signal, onSetback } = this.#watch;
    for (let tries = 0; ; tries++)
      try {
        return await this.#fetchJson(url);
      } catch (error) {
        const usualWait = this.#limits.waits[tries];
        if (!(error instanceof Setback) || usualWait === undefined) throw error;
        if (error.retryAfter > this.#limits.longestWait) {
          const minutes = plural(Math.ceil(error.retryAfter / 60_000), 'minute');
          throw new Refusal(`${error.message} It asks you to try again in ${minutes}.`);
        }
        onSetback(error.message);
        await wait(Math.max(usualWait, error.retryAfter), undefined, { signal });
      }
  }

  async #fetchJson(url: URL): Promise<ForeignValue> {
    const giveUp = new AbortController();
    const [silence, whole] = [this.#limits.silence, this.#limits.reply].map((limit) =>
      setTimeout(() => giveUp.abort(), limit),
    );
    try {
      const response = await this.#follow(
        url,
        AbortSignal.any([this.#watch.signal, giveUp.signal]),
      );
      if (!response.ok) throw faultOf(response);
      const chunks: Uint8Array[] = [];
      const before = this.#received;
      for await (const chunk of response.body ?? []) {
        silence?.refresh();
        chunks.push(chunk);
        this.#received += chunk.length;
        if (
          this.#received - before > this.#limits.replyBytes ||
          this.#received > this.#limits.bookBytes
        )
          throw new Refusal('Open5e sent far more than a book should hold.');
      }
      return jsonIn(Buffer.concat(chunks).toString());
    } catch (error) {
      if (error instanceof Refusal || this.#watch.signal.aborted) throw error;
      if (giveUp.signal.aborted) throw new Setback('Open5e took too long to answer.');
      if (this.#answered) throw new Setback('The connection to Open5e broke off.');
      throw new Refusal(
        'Open5e could not be reached. Check your internet connection, or save a bestiary as a file on another computer and bring it in with Import.',
      );
    } finally {
      clearTimeout(silence);
      clearTimeout(whole);
      // Lets go of a reply that was not read to its end.
      giveUp.abort();
    }
  }

  async #follow(url: URL, signal: AbortSignal, left = this.#limits.redirects): Promise<Response> {
    const response = await fetch(url, {
      signal,
      redirect: 'manual',
      headers: { accept: 'application/json' },
    });
    this.#answered = true;
    const location =
      response.status >= 300 && response.status < 400 && response.headers.get('location');
    if (!location) return response;
    if (!left) throw new Refusal('Open5e redirects in a circle.');
    return this.#follow(this.#resolve(location, url), signal, left - 1);
  }
}

function jsonIn(text: string): ForeignValue {
  if (text.trimStart().startsWith('<'))
    throw new Refusal(
      'A web page came in place of the book. The network may want you to sign in, or Open5e may be down.',
    );
  try {
    return new ForeignValue(parseJson(text));
  } catch {
    throw new Setback('Open5e’s reply was damaged or cut short.');
  }
}
