import { networkInterfaces } from 'node:os';
import type { PhonesChoices } from '@shared/ipc/phones';
import { dataFolder } from '../../store/data-folder';
import { privateNetworks } from './networks';
import { readSaved } from './saved';

/** Where phones could be served, starting with where they were last time. */
export function choices(): PhonesChoices {
  const { address, port } = readSaved(dataFolder());
  const networks = privateNetworks(networkInterfaces());
  const last = networks.slice(0, -1).filter((network) => network.address === address);
  return { networks: [...new Set([...last, ...networks])], port };
}
