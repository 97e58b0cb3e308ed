import * as v from 'valibot';
import type { HeldInjury } from '../rules/injuries/injuries-of';
import { Id } from '../schema/basics';
import type { Rules } from '../schema/rules';
import type { Recap } from './recap';
import { request } from './request';

export const papers = ['letter', 'a4'] as const;
export type Paper = (typeof papers)[number];

export const orientations = ['landscape', 'portrait'] as const;
export type Orientation = (typeof orientations)[number];

export const screenPages = ['effects', 'levels', 'conditions', 'party'] as const;
export type ScreenPage = (typeof screenPages)[number];

/** Those whose rules are on. */
export const pagesOn = ({ effectAndDuration }: Rules): ScreenPage[] =>
  screenPages.filter((page) => page !== 'effects' || effectAndDuration);

const paper = v.picklist(papers);

/** What to print. */
export const PrintOrder = v.variant('sheet', [
  v.object({ sheet: v.literal('tracker'), paper }),
  /** With no characters, one blank pamphlet. */
  v.object({ sheet: v.literal('pamphlet'), paper, characterIds: v.array(Id) }),
  v.object({
    sheet: v.literal('dm-screen'),
    paper,
    orientation: v.picklist(orientations),
    pages: v.array(v.picklist(screenPages)),
  }),
  /** With no encounter, an empty table. */
  v.object({ sheet: v.literal('encounter'), paper, encounterId: v.nullable(Id) }),
]);
export type PrintOrder = v.InferOutput<typeof PrintOrder>;
export type Sheet = PrintOrder['sheet'];

export interface PrintedInjury {
  place: string;
  severity: number;
  duration: number;
  run: number;
  effects: string[];
}

/** All that a player's paper may say of a character. */
export interface Patient {
  name: string;
  subtitle: string;
  /** Its portrait. Only a pamphlet has it. */
  picture?: string | undefined;
  conSave: number;
  injuryDie: number;
  dead: boolean;
  maxHp: number;
  /** Why its maximum is not its own. */
  maxHpWhy: string[];
  massive: number;
  wounded: number;
  critical: number;
  injuries: PrintedInjury[];
  /** From tables, and free-form. */
  otherInjuries: Pick<HeldInjury, 'name' | 'effects' | 'mends'>[];
}

/** A row on the DM's own paper. */
export interface Combatant extends Patient {
  ac: number;
  hp: number;
  tempHp: number;
  passivePerception: number;
  /** It is this one's turn, in a fight that has begun. */
  acting: boolean;
  /** Hidden, dead, its conditions. */
  states: string[];
  lair: boolean;
  initiative: number | null;
}

/** Everything that the pages of one document are drawn from. */
export type SheetData = { paper: Paper; campaign: string | null } & (
  | { sheet: 'tracker' }
  | { sheet: 'recap'; recap: Recap }
  | { sheet: 'pamphlet'; copies: { rules: Rules; patient: Patient | null }[] }
  | {
      sheet: 'dm-screen';
      rules: Rules;
      orientation: Orientation;
      pages: ScreenPage[];
      party: Combatant[];
    }
  | {
      sheet: 'encounter';
      rules: Rules;
      name: string | null;
      round: number;
      difficulty: string | null;
      order: Combatant[];
    }
);

export function orientationOf(data: SheetData): Orientation {
  if (data.sheet === 'dm-screen') return data.orientation;
  return data.sheet === 'pamphlet' ? 'landscape' : 'portrait';
}

export const printRequests = {
  'print.preview': request<SheetData>()(PrintOrder),
  /** The path written, or null when the DM cancelled. */
  'print.save': request<string | null>()(PrintOrder),
  /** False when the DM cancelled. */
  'print.send': request<boolean>()(PrintOrder),
  'sheets.data': request<SheetData>()(v.void()),
  'sheets.done': request<void>()(v.object({ fault: v.nullable(v.string()) })),
};
