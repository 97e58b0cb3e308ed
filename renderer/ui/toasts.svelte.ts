import type { Payload, Reply, RequestName } from '@shared/ipc/contract';
import type { Result } from '@shared/ipc/request';
import { ask } from '../bridge';

export interface Toast {
  text: string;
  fault?: boolean;
  /** A button, such as Undo. */
  action?: { label: string; run: () => unknown };
}

let shown = $state.raw<Toast[]>([]);

export const toasts = {
  get shown(): Toast[] {
    return shown;
  },
  dismiss(toast: Toast): void {
    shown = shown.filter((other) => other !== toast);
  },
};

export function toast(text: string, more: Omit<Toast, 'text'> = {}): void {
  const added = { text, ...more };
  // Good news is only worth its latest line; faults and offers stay until read.
  shown = [...shown.filter((t) => t.text !== text && (t.fault || t.action)).slice(-2), added];
  setTimeout(() => toasts.dismiss(added), added.fault || added.action ? 12_000 : 3000);
}

/** Asks the main process, and shows the DM any refusal. State proxies are fine in the payload. */
export async function attempt<Name extends RequestName>(
  name: Name,
  ...[payload]: undefined extends Payload<Name> ? [Payload<Name>?] : [Payload<Name>]
): Promise<Result<Reply<Name>>> {
  const send = ask as (name: Name, payload: unknown) => Promise<Result<Reply<Name>>>;
  const result = await send(name, $state.snapshot(payload));
  if (!result.ok) toast(result.message, { fault: true });
  return result;
}
