import type * as v from 'valibot';

/** Errors cross between processes as values. */
export type Result<T> = { ok: true; value: T } | { ok: false; message: string };

export interface Request<Schema extends v.GenericSchema, Reply> {
  input: Schema;
  /** Never set: it only carries the type. */
  reply?: { value: Reply };
}

/** Declares a request: `request<Reply>()(schemaOfItsPayload)`. */
export const request =
  <Reply>() =>
  <Schema extends v.GenericSchema>(input: Schema): Request<Schema, Reply> => ({ input });
