import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import * as v from 'valibot';
import { requests, type Events, type Handlers, type RequestName } from '@shared/ipc/contract';
import type { Result } from '@shared/ipc/request';
import { Refusal } from '@shared/refusal';
import { logError, messageOf } from './log';
import { originOf } from './pages';
import { roleOf, windowsOf, type Role } from './windows';

const handlers = new Map<string, (payload: never) => unknown>();

/** Only the top frame of one of our own pages may ask, and only for what its role allows. */
function mayAsk({ sender, senderFrame }: IpcMainInvokeEvent, name: string): boolean {
  const role = roleOf(sender);
  if (role !== (name.startsWith('sheets.') ? 'sheets' : 'dm')) return false;
  return senderFrame === sender.mainFrame && senderFrame.origin === originOf(role);
}

function validated(name: RequestName, payload: unknown): unknown {
  const schema: v.GenericSchema = requests[name].input;
  const parsed = v.safeParse(schema, payload, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new Refusal(`${v.getDotPath(issue) ?? name}: ${issue.message}`);
}

async function answer(
  event: IpcMainInvokeEvent,
  name: unknown,
  payload: unknown,
): Promise<Result<unknown>> {
  try {
    if (typeof name !== 'string' || !mayAsk(event, name)) {
      throw new Refusal('This window may not ask for that.');
    }
    const handler = handlers.get(name);
    if (!handler) throw new Refusal(`There is no request named ${name}.`);
    return { ok: true, value: await handler(validated(name as RequestName, payload) as never) };
  } catch (error) {
    if (!(error instanceof Refusal)) void logError(`Answering ${name}`, error);
    return { ok: false, message: messageOf(error) };
  }
}

ipcMain.handle('ask', answer);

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
  for (const window of windowsOf(role)) window.webContents.send(event, payload);
}
