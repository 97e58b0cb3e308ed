import * as v from 'valibot';
import { Id } from './basics';

const notPicture = 'A portrait must be a small WebP picture';

/** A data address, so that a portrait can never make a page fetch anything. */
export const Picture = v.pipe(
  v.string(),
  v.maxLength(400_000, notPicture),
  v.regex(/^data:image\/webp;base64,[A-Za-z0-9+/]+={0,2}$/, notPicture),
);

/** Held once, however many creatures wear it. */
export const Portrait = v.object({ id: Id, picture: Picture });
export type Portrait = v.InferOutput<typeof Portrait>;
