import { wornAc } from './armor';
import { isWorn } from './beyond-sheet';
import type { BeyondSheet } from './beyond-sheet';
import { joined, sum } from './loose';
import type { Printed } from './printed';

/** D&D Beyond's numbers for the parts of AC that a player can customise. */
const customAc = { override: 1, magic: 2, misc: 3, base: 4 };
const [light, medium, heavy, shieldType] = [1, 2, 3, 4];

export function armorWorn({ file }: BeyondSheet) {
  const worn = file
    .list('inventory')
    .filter(isWorn)
    .map((item) => item.at('definition'));
  const ofType = (...types: number[]) =>
    worn.filter((item) => types.includes(item.number('armorTypeId') ?? 0));
  const held = worn.filter(
    (item) => item.text('filterType') === 'Weapon' && item.number('attackType') === 1,
  );
  return {
    suits: ofType(light, medium, heavy),
    shields: ofType(shieldType),
    heavy: ofType(heavy).length > 0,
    held,
  };
}

export function beyondArmor(sheet: BeyondSheet): Pick<Printed, 'ac' | 'acNote'> {
  const custom = (key: keyof typeof customAc) => sheet.adjustment(customAc[key])?.number();
  const { suits, shields, held } = armorWorn(sheet);
  const dex = sheet.mod('dex');
  const caps = [0, Infinity, Math.max(2, sheet.highest('set', 'ac-max-dex-armored-modifier')), 0];
  const armored = suits.map(
    (suit) =>
      wornAc(suit.number('armorClass') ?? 10, caps[suit.number('armorTypeId') ?? 0] ?? 0, dex) +
      sheet.bonus('armored-armor-class'),
  );
  // Natural armor such as a shell leaves Dexterity out.
  const noDex = new Set(
    [
      ...sheet.all('ignore', 'unarmored-dex-ac-bonus'),
      ...sheet.all('set', 'ac-max-dex-modifier').filter((m) => !sheet.worth(m)),
    ].map((m) => m.text('componentId')),
  );
  const defenses = sheet
    .all('set', 'unarmored-armor-class')
    .filter(
      (modifier) =>
        !(shields.length && sheet.classOf(modifier)?.text('definition.name') === 'Monk'),
    )
    .map(
      (modifier) =>
        10 + (noDex.has(modifier.text('componentId')) ? 0 : dex) + sheet.worth(modifier),
    );
  const bare = Math.max(10 + dex, sheet.highest('set', 'minimum-base-armor') + dex, ...defenses);
  const base =
    custom('base') ||
    (suits.length ? Math.max(...armored) : bare + sheet.bonus('unarmored-armor-class'));
  const shield = Math.max(0, ...shields.map((item) => item.number('armorClass') ?? 2));
  const twoWeapons = held.length > 1 && !shield ? sheet.bonus('dual-wield-armor-class') : 0;
  return {
    ac:
      custom('override') ||
      sum([base, shield, twoWeapons, sheet.bonus('armor-class'), custom('magic'), custom('misc')]),
    acNote: joined([...suits, ...shields].map((item) => item.text('name').toLowerCase())),
  };
}
