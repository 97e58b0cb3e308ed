import * as v from 'valibot';
import { Count } from '../schema/basics';
import { papers } from './print';
import { request } from './request';

export interface RecapLine {
  term?: string;
  text: string;
  indented?: boolean;
}

/** One page, in words. The dialog, the clipboard and the PDF all show just this. */
export interface Recap {
  title: string;
  subtitle: string;
  sections: { heading: string; lines: RecapLine[] }[];
}

const order = {
  /** The step that it began with. With none, the latest session. */
  session: v.optional(Count),
  forPlayers: v.boolean(),
};

export const RecapOrder = v.object(order);
export type RecapOrder = v.InferOutput<typeof RecapOrder>;

export const recapRequests = {
  /** Newest first. `at` is a real time, in milliseconds since 1970. */
  'recap.sessions': request<{ session: number; at: number }[]>()(v.void()),
  'recap.get': request<Recap>()(RecapOrder),
  'recap.copy': request<void>()(RecapOrder),
  /** The path written, or null when the DM cancelled. */
  'recap.save': request<string | null>()(v.object({ ...order, paper: v.picklist(papers) })),
};
