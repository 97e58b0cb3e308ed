import * as v from 'valibot';
import { Campaign } from './campaign';
import { Creature } from './creature';
import { Encounter } from './encounter';
import { Excerpt } from './file-excerpt';
import { LogStep } from './log';
import { SharedRules } from './rules';
import { StatBlock } from './stat-block';

export const fileVersion = 2;
export const fileHead = { format: 'woundkeeper', version: fileVersion } as const;

const file = <K extends string, E extends v.ObjectEntries>(kind: K, entries: E) =>
  v.object({
    format: v.literal(fileHead.format),
    version: v.literal(fileHead.version),
    kind: v.literal(kind),
    ...entries,
  });

const { creatures, history, questions, locations, portraits } = Excerpt.entries;

export const WoundkeeperFile = v.variant('kind', [
  file('campaign', {
    campaign: Campaign,
    /** Oldest first. */
    log: v.array(LogStep),
    /** The DM's own stat blocks. */
    library: v.array(StatBlock),
  }),
  file('character', { character: Creature, history, questions, locations, portraits }),
  file('encounter', { encounter: Encounter, creatures, history, questions, locations, portraits }),
  file('rules', { rules: SharedRules }),
  file('creature', { stats: StatBlock }),
]);
export type WoundkeeperFile = v.InferOutput<typeof WoundkeeperFile>;
