import type { StatBlock } from '@shared/schema/stat-block';
import { joinShapechangers } from './shapechangers';
import { limitOf } from './usage-limits';

/** Where the records differ from SRD 5.1. XP needs no row: it is derived from the CR. */
const figures: Record<string, Partial<StatBlock>> = {
  Azer: { ac: 17, acNote: 'natural armor, shield' },
  Basilisk: { ac: 15 },
  Lizardfolk: { ac: 15, acNote: 'natural armor, shield' },
  'Cult Fanatic': { maxHp: 33 },
  Archmage: {
    acNote: '15 with mage armor',
    resistances: [],
    defenseNote:
      'Resistant: damage from spells; nonmagical bludgeoning, piercing and slashing (from stoneskin).',
  },
  Mage: { acNote: '15 with mage armor' },
  Druid: { acNote: '16 with barkskin' },
  Dryad: { acNote: '16 with barkskin' },
  Ankheg: { acNote: 'natural armor, 11 while prone' },
};

const wording: Record<string, [wrong: string, right: string]> = {
  Solar: ['190 hit points or fewer', '100 hit points or fewer'],
  'Giant Rat (Diseased)': ['3 (1d4 + 2)', '4 (1d4 + 2)'],
  Kraken: ['+7 to hit', '+17 to hit'],
  'Shield Guardian': ['hit. point', 'hit point'],
};

function corrected(stats: StatBlock): StatBlock {
  const [wrong, right] = wording[stats.name] ?? ['', ''];
  const features = stats.features.map((feature) => {
    const limit = limitOf(stats.name, feature.name);
    return { ...feature, text: feature.text.replace(wrong, right), ...(limit && { limit }) };
  });
  return { ...stats, features, ...figures[stats.name] };
}

export const correct = (monsters: StatBlock[]): StatBlock[] =>
  joinShapechangers(monsters.map(corrected));
