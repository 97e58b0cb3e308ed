import type { Creature } from '../schema/creature';

export const nameOf = ({ stats, copy }: Creature): string =>
  copy === null ? stats.name : `${stats.name} ${copy}`;

/** What players call it, without a number. */
export const publicKindOf = ({ alias, stats }: Creature): string => alias.trim() || stats.name;

export const publicNameOf = (creature: Creature): string =>
  creature.publicCopy ? `${publicKindOf(creature)} ${creature.publicCopy}` : publicKindOf(creature);

/** Fills in an announcement. The name goes in as plain text, whatever it holds. */
export const withName = (line: string, name: string): string => line.split('{name}').join(name);
