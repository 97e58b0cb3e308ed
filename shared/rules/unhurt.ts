import type { Creature } from '../schema/creature';
import type { StatBlock } from '../schema/stat-block';

export const nothingSpent = (): Creature['spent'] => ({
  hitDice: [],
  slots: [],
  features: [],
  legendaryActions: 0,
  recovery: 0,
  triggers: [],
});

export const hasSpentNothing = ({ spent }: Creature): boolean =>
  Object.values(spent).every((used) => !(Array.isArray(used) ? used.length : used));

/** A creature to which nothing has happened yet. */
export const unhurt = (stats: StatBlock): Omit<Creature, 'id' | 'seats'> => ({
  stats,
  copy: null,
  publicCopy: null,
  alias: '',
  hidden: false,
  ally: false,
  concealing: false,
  lair: false,
  benched: false,
  hp: stats.maxHp,
  tempHp: 0,
  maxHpChange: 0,
  makesDeathSaves: stats.kind !== 'monster',
  deathSaves: { successes: 0, failures: 0 },
  stable: null,
  dead: null,
  injuries: [],
  tableInjuries: [],
  conditions: [],
  exhaustion: 0,
  concentration: null,
  spent: nothingSpent(),
  downtimeDays: 0,
  shown: null,
});
