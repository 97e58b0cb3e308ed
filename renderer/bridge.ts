import type { Events, Payload, Reply, RequestName } from '@shared/ipc/contract';
import type { Result } from '@shared/ipc/request';

interface Bridge {
  /** Svelte's state proxies cannot cross the bridge: send a `$state.snapshot`. */
  ask<Name extends RequestName>(
    name: Name,
    ...payload: undefined extends Payload<Name> ? [Payload<Name>?] : [Payload<Name>]
  ): Promise<Result<Reply<Name>>>;

  /** Returns the function that stops listening. */
  listen<Name extends keyof Events>(
    event: Name,
    listener: (payload: Events[Name]) => void,
  ): () => void;
}

export const { ask, listen } = (window as unknown as { woundkeeper: Bridge }).woundkeeper;
