import { setImmediate as nextTask } from 'node:timers/promises';
import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { requests, type Events, type Handlers, type RequestName } from '@shared/ipc/contract';
import type { Result } from '@shared/ipc/request';
import { Refusal } from '@shared/refusal';
import { check } from '@shared/schema/check';
import { logError, messageOf } from './log';
import { originOf } from './pages';
import { roleOf, windowsOf, type Role } from './windows';

type Asker = IpcMainEvent | IpcMainInvokeEvent;

const handlers = new Map<string, (payload: never) => unknown>();

/** Only the top frame of one of our own pages may ask, and only for what its role allows. */
function mayAsk({ sender, senderFrame }: Asker, name: string): boolean {
  const role = roleOf(sender);
  if (role !== (name.startsWith('sheets.') ? 'sheets' : 'dm')) return false;
  return senderFrame === sender.mainFrame && senderFrame.origin === originOf(role);
}

function validated(name: RequestName, payload: unknown): unknown {
  const checked = check(requests[name].input, payload);
  if (checked.fault) throw new Refusal(checked.fault.sentence);
  return checked.output;
}

const firstRequest = Promise.withResolvers<void>();
let laterHandlers: Promise<void> | undefined;

/** Puts off work that brings more handlers. A request that needs one of them waits for it. */
export const afterFirstAnswer = (work: () => Promise<void>): Promise<void> =>
  (laterHandlers = firstRequest.promise.then(() => nextTask()).then(work));

async function answer(event: Asker, name: unknown, payload: unknown): Promise<Result<unknown>> {
  try {
    if (typeof name !== 'string' || !mayAsk(event, name)) {
      throw new Refusal('This window may not ask for that.');
    }
    firstRequest.resolve();
    if (!handlers.has(name)) await laterHandlers;
    const handler = handlers.get(name);
    if (!handler) throw new Refusal(`There is no request named ${name}.`);
    return { ok: true, value: await handler(validated(name as RequestName, payload) as never) };
  } catch (error) {
    if (!(error instanceof Refusal)) void logError(`Answering ${name}`, error);
    return { ok: false, message: messageOf(error) };
  }
}

/**
 * The events that the DM's page has yet to acknowledge. One that was pushed may still be on its way
 * when the page waits for an answer, so the answer brings it too. The page hears each number once.
 */
const unheard = new WeakMap<WebContents, [number: number, event: string, payload: unknown][]>();
let lastNumber = 0;
let lastPushed = 0;
const waiting = new WeakSet<WebContents>();

function takeUnheard(page: WebContents) {
  const events = unheard.get(page) ?? [];
  unheard.delete(page);
  return events;
}

/** Events that were sent together go as one message, so that the page draws once for them all. */
function push(page: WebContents): void {
  const news = unheard.get(page)?.filter(([number]) => number > lastPushed) ?? [];
  if (news.length === 0 || page.isDestroyed()) return;
  lastPushed = lastNumber;
  page.send('news', news);
}

function keepFor(page: WebContents, event: string, payload: unknown): void {
  unheard.set(page, [...(unheard.get(page) ?? []), [++lastNumber, event, payload]]);
  if (!waiting.has(page)) queueMicrotask(() => push(page));
}

ipcMain.handle('ask', answer);
ipcMain.on('ask-and-wait', async (event, name, payload) => {
  waiting.add(event.sender);
  const result = await answer(event, name, payload);
  waiting.delete(event.sender);
  event.returnValue = { result, events: takeUnheard(event.sender) };
});
ipcMain.on('heard', ({ sender }, upTo) =>
  unheard.set(
    sender,
    takeUnheard(sender).filter(([number]) => number > upTo),
  ),
);

/** Answers these requests. A handler gets a validated payload, and may throw a Refusal. */
export function handle(more: Partial<Handlers>): void {
  for (const [name, handler] of Object.entries(more)) handlers.set(name, handler);
}

/** Tells every open window of a role. */
export function send<Name extends keyof Events>(
  role: Role,
  event: Name,
  payload: Events[Name],
): void {
  for (const { webContents: page } of windowsOf(role)) {
    if (role === 'dm') keepFor(page, event, payload);
    else page.send('event', event, payload);
  }
}
