import type { Events, Payload, Reply, RequestName } from '@shared/ipc/contract';
import type { Result } from '@shared/ipc/request';

interface Bridge {
  ask(name: RequestName, payload: unknown, wait: boolean): Promise<unknown>;

  /** Returns the function that stops listening. */
  listen<Name extends keyof Events>(
    event: Name,
    listener: (payload: Events[Name]) => void,
  ): () => void;
}

const bridge = (window as unknown as { woundkeeper: Bridge }).woundkeeper;

/**
 * The answers to these change what the next key means, so the page stands still for them. Keys and
 * clicks wait in the browser's own queue, and then act in order on what the earlier ones left.
 */
const waitedFor = new Set<RequestName>([
  'campaign.run',
  'campaign.amend',
  'campaign.hitToAmend',
  'campaign.undo',
  'campaign.redo',
  'campaigns.open',
  'campaigns.create',
  'campaigns.createSample',
  'campaigns.delete',
  'campaigns.undelete',
  'library.list',
  'library.get',
  'library.glossary',
  'library.save',
  'library.delete',
  'library.undelete',
]);

/** Svelte's state proxies cannot cross the bridge: send a `$state.snapshot`. */
export const ask = <Name extends RequestName>(
  name: Name,
  ...[payload]: undefined extends Payload<Name> ? [Payload<Name>?] : [Payload<Name>]
) => bridge.ask(name, payload, waitedFor.has(name)) as Promise<Result<Reply<Name>>>;

export const { listen } = bridge;
