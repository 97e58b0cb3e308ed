import type { Campaign } from '../schema/campaign';
import type { Creature } from '../schema/creature';
import type { Encounter } from '../schema/encounter';
import type { LogStep } from '../schema/log';
import type { Question } from '../schema/question';
import type { Rules } from '../schema/rules';
import type { StatBlock } from '../schema/stat-block';
import { each } from './step';
import type { UpgradeStep } from './step';

// From format 1 to format 2. A change to a stored model goes in that model's function, as in
// `({ ...old, added: [] })`. `old` has today's type, but holds only what format 1 did.

const statBlock = (old: StatBlock): StatBlock => old;

const creature = (old: Creature): Creature => ({ ...old, stats: statBlock(old.stats) });

const encounter = (old: Encounter): Encounter => old;

const question = (old: Question): Question => old;

const rules = (old: Rules): Rules => old;

const campaign = (old: Campaign): Campaign => ({
  ...old,
  rules: rules(old.rules),
  creatures: each(old.creatures, creature),
  encounters: each(old.encounters, encounter),
  questions: each(old.questions, question),
});

const logStep = (old: LogStep): LogStep => old;

/** Whole sentences for the DM about the upgraded campaign. Each is logged, and shown once. */
const news = (_upgraded: Campaign): string[] => [];

export const toFormat2: UpgradeStep = {
  statBlock,
  creature,
  encounter,
  question,
  campaign,
  logStep,
  news,
};
