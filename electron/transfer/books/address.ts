import { Refusal } from '@shared/refusal';

/** Open5e's address. A test may name a stand-in, but only one on this computer. */
export function serviceAddress(): URL {
  const standIn = process.env.WOUNDKEEPER_BOOKS_URL;
  if (standIn === undefined) return new URL('https://api.open5e.com/v2/');
  const address = URL.parse(standIn);
  if (address?.hostname !== '127.0.0.1')
    throw new Refusal('WOUNDKEEPER_BOOKS_URL is set, and is not an address on 127.0.0.1.');
  return address;
}
