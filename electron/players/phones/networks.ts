import { BlockList } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import type { PhonesChoices } from '@shared/ipc/phones';
import { Refusal } from '@shared/refusal';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family'>[]>;

/** The private ranges, the likeliest to be a home's Wi-Fi first. */
const ranges = (
  [
    ['192.168.0.0', 16],
    ['10.0.0.0', 8],
    ['172.16.0.0', 12],
  ] as const
).map(([network, prefix]) => {
  const range = new BlockList();
  range.addSubnet(network, prefix);
  return range;
});

const thisComputer = { address: '127.0.0.1', label: 'This computer only, to try it' };

/** The only addresses that phones may be served on. */
export function privateNetworks(interfaces: Interfaces): PhonesChoices['networks'] {
  const all = Object.entries(interfaces).flatMap(([label, addresses = []]) =>
    addresses.filter(({ family }) => family === 'IPv4').map(({ address }) => ({ address, label })),
  );
  const found = ranges.flatMap((range) => all.filter(({ address }) => range.check(address)));
  return [...found, thisComputer];
}

export function requirePrivate(address: string, interfaces: Interfaces): void {
  if (!privateNetworks(interfaces).some((network) => network.address === address))
    throw new Refusal(`${address} is not this computer’s address on a private network.`);
}
