import { heartbeatMs, type PhoneAnswer, type PhoneView } from '@shared/phone';

const retryMs = 1500;
const patienceMs = 8000;

const path = (what: string) => `/phone/${encodeURIComponent(location.hash.slice(1))}/${what}`;

/** The phone's line to the DM's laptop. Each view is whole, so reconnecting is catching up. */
class Connection {
  status = $state<'joining' | 'live' | 'lost' | 'refused'>('joining');
  view = $state.raw<PhoneView | null>(null);
  #stream: EventSource | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  #after(ms: number, work: () => unknown): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, ms);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#stream?.close();
  }

  open(): void {
    this.close();
    if (location.hash.length < 2) return this.#refused();
    const stream = (this.#stream = new EventSource(path('views')));
    const expectMore = () => this.#after(2.5 * heartbeatMs, () => this.#lost());
    stream.addEventListener('heartbeat', expectMore);
    stream.onmessage = ({ data }) => {
      this.view = JSON.parse(data);
      this.status = 'live';
      expectMore();
    };
    stream.onerror = () => this.#lost();
    this.#after(patienceMs, () => this.#lost());
  }

  #refused(): void {
    this.close();
    this.status = 'refused';
    this.view = null;
  }

  async #lost(): Promise<void> {
    this.close();
    this.status = 'lost';
    this.#after(retryMs, () => this.open());
    const signal = AbortSignal.timeout(patienceMs);
    const reply = await fetch(path('check'), { signal }).catch(() => null);
    if (reply?.status === 401) this.#refused();
  }

  /** Sending twice is safe: a ticket is good only once. */
  async send(answer: PhoneAnswer): Promise<{ ok: boolean; text: string }> {
    try {
      const reply = await fetch(path('answer'), {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(answer),
        signal: AbortSignal.timeout(patienceMs),
      });
      return { ok: reply.ok, text: await reply.text() };
    } catch {
      return { ok: false, text: 'No reply came. If you are still asked, send it again.' };
    }
  }
}

export const connection = new Connection();
