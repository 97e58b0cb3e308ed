import type { InjuryTable, Stage, TableRow } from '../schema/injury-table';
import type { Modifier } from '../schema/modifier';
import type { BodyPart } from '../vocabulary';
import { disadvantage, flag, slower, weaponTypes } from './modifiers';

interface Entry {
  name: string;
  part: BodyPart;
  normal: Omit<Stage, 'cures'>;
  complicated: Omit<Stage, 'cures'>;
}

const arm = disadvantage('strChecks', 'strSaves');
const leg = disadvantage('dexChecks', 'dexSaves');
const skull = disadvantage('wisChecks', 'wisSaves', 'intChecks', 'intSaves');
const rib = disadvantage('conChecks', 'conSaves');

/** By row id, in the order of the d6. */
const entries: Record<string, Entry> = {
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

const injuries = Object.entries(entries).map(
  ([id, { name, part, normal, complicated }], index): TableRow => ({
    id,
    from: index + 1,
    to: index + 1,
    ailment: {
      name,
      part,
      ...normal,
      cures: { medicine: 'campaign', town: true },
      worse: { label: 'Complicated', ...complicated, cures: { town: true } },
    },
  }),
);

/** Vrykerion's Injury Chart. */
export const chart: InjuryTable = {
  id: 'chart',
  name: 'Injury Chart',
  on: true,
  triggers: ['drops'],
  who: 'marked',
  damageTypes: [],
  dice: 'd6',
  rows: [
    ...injuries,
    {
      id: 'none',
      from: 6,
      to: 6,
      harmless: true,
      ailment: { name: 'No injury', part: 'body', text: '', modifiers: [], cures: {} },
    },
  ],
};
