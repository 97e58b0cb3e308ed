import type { Found, OnProgress } from './formats/found';
import { looksLikeJson, parseJson, readForeign, readForeignJson } from './formats/read-foreign';
import type { Parcel } from './parcel';

/** Reads any file that can be imported, ours or another tool's, recognised by its content. */
export async function recognise(text: string, onProgress?: OnProgress): Promise<Found | Parcel> {
  if (!looksLikeJson(text)) return readForeign(text, onProgress);
  const value = parseJson(text) as Record<string, unknown> | null;
  if (value?.format !== 'woundkeeper') return readForeignJson(value, onProgress);
  return (await import('./read-own')).readOwn(value);
}

export async function readParcel(text: string, onProgress?: OnProgress): Promise<Parcel> {
  const read = await recognise(text, onProgress);
  return 'creatures' in read ? (await import('./read-found')).parcelOfFound(read) : read;
}
