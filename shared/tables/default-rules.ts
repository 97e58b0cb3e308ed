import type { Rules } from '../schema/rules';
import { defaultLocations } from './locations';

export const defaultRules: Rules = {
  edition: '2014',
  effectAndDuration: true,
  chart: false,
  alternateDeath: false,
  announce: false,
  bloodied: 'half',
  explode: 'reroll-and-add',
  injured: 'everyone',
  natural20: false,
  cumulative: true,
  treatDc: 15,
  resuscitateDc: 20,
  characterSaves: 'table',
  characterDice: 'app',
  monsterSaves: 'app',
  monsterDice: 'app',
  locations: defaultLocations,
};

export const identifyDc = 15;
export const stabiliseDc = 10;
export const deathSaveDc = 10;
export const leastConcentrationDc = 10;
export const recoveryBaseDc = 15;
/** What a passed Recovery save takes off Severity. */
export const recoveryDie = 4;
/** What the monster trait heals, for each point of proficiency bonus. */
export const recoveryTraitDie = 8;

export const alternateDeathOn = (rules: Rules): boolean => rules.chart && rules.alternateDeath;
