import type { ChartInjury } from '../schema/injury';
import type { Modifier } from '../schema/modifier';
import type { BodyPart, ChartResult } from '../vocabulary';
import { disadvantage, flag, slower, weaponTypes } from './modifiers';

interface ChartEffect {
  text: string;
  modifiers: Modifier[];
}

export interface ChartRow {
  name: string;
  part: BodyPart;
  normal: ChartEffect;
  /** Replaces the normal effect. */
  complicated: ChartEffect;
}

const arm = disadvantage('strChecks', 'strSaves');
const leg = disadvantage('dexChecks', 'dexSaves');
const skull = disadvantage('wisChecks', 'wisSaves', 'intChecks', 'intSaves');
const rib = disadvantage('conChecks', 'conSaves');

/** Vrykerion's Injury Chart. A 6 is no injury. */
export const chart: Record<ChartResult, ChartRow> = {
  arm: {
    name: 'Injured Arm',
    part: 'arm',
    normal: { text: 'Disadvantage on Str checks and saves', modifiers: arm },
    complicated: {
      text: 'Disadvantage on Str checks and saves, and on melee and ranged attacks',
      // Spell attacks are melee or ranged too.
      modifiers: [...arm, ...disadvantage('attacks')],
    },
  },
  leg: {
    name: 'Injured Leg',
    part: 'leg',
    normal: {
      text: 'Disadvantage on Dex checks and saves; −5 ft speed',
      modifiers: [...leg, slower(5)],
    },
    complicated: {
      text: 'Disadvantage on Dex checks and saves; −15 ft speed',
      modifiers: [...leg, slower(15)],
    },
  },
  skull: {
    name: 'Cracked Skull',
    part: 'head',
    normal: { text: 'Disadvantage on Wis and Int checks and saves', modifiers: skull },
    complicated: {
      text: 'Disadvantage on Wis and Int checks, saves and spell attacks; no concentration spells',
      modifiers: [...skull, ...disadvantage('mentalSpellAttacks'), flag('noConcentration')],
    },
  },
  rib: {
    name: 'Cracked Rib',
    part: 'torso',
    normal: { text: 'Disadvantage on Con checks and saves', modifiers: rib },
    complicated: {
      text: 'Disadvantage on Con checks and saves; vulnerable to bludgeoning, piercing and slashing',
      modifiers: [...rib, ...weaponTypes.map((type): Modifier => ({ kind: 'vulnerable', type }))],
    },
  },
  stomach: {
    name: 'Stomach Wound',
    part: 'body',
    normal: { text: 'No Con bonus on hit dice spent', modifiers: [flag('noHitDieBonus')] },
    complicated: {
      text: 'No Con bonus on hit dice spent, and each die is halved',
      modifiers: [flag('noHitDieBonus'), flag('halfHitDie')],
    },
  },
};

type ChartEntry = Pick<ChartInjury, 'result' | 'complicated'>;

export const chartEffect = ({ result, complicated }: ChartEntry): ChartEffect =>
  chart[result][complicated ? 'complicated' : 'normal'];

export const chartInjuryName = ({ result, complicated }: ChartEntry): string =>
  chart[result].name + (complicated ? ' (complicated)' : '');
