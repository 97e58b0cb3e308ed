import { wornAc } from '../common/armor';
import { isWorn } from './sheet';
import type { BeyondSheet } from './sheet';
import { joined, sum } from '../common/foreign-value';
import type { ForeignValue } from '../common/foreign-value';
import type { StatBlockText } from '../common/stat-block-text';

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

export function beyondArmor(sheet: BeyondSheet): Pick<StatBlockText, 'ac' | 'acNote'> {
  const custom = (key: keyof typeof customAc) => sheet.adjustment(customAc[key])?.number();
  const { suits, shields, held } = armorWorn(sheet);
  const dex = sheet.mod('dex');
  const caps = [0, Infinity, Math.max(2, sheet.highest('set', 'ac-max-dex-armored-modifier')), 0];
  // A second suit or shield may be ticked as worn, and its magic must not count with the first's.
  const magicOf = (item: ForeignValue) => sheet.bonusFrom(item, 'armor-class');
  const armored = suits.map(
    (suit) =>
      wornAc(suit.number('armorClass') ?? 10, caps[suit.number('armorTypeId') ?? 0] ?? 0, dex) +
      magicOf(suit) +
      sheet.bonus('armored-armor-class'),
  );
  // Natural armor such as a shell limits Dexterity or leaves it out.
  const dexWith = (modifier: ForeignValue) => {
    const beside = (type: string, subType: string) =>
      sheet.all(type, subType).find((m) => m.text('componentId') === modifier.text('componentId'));
    if (beside('ignore', 'unarmored-dex-ac-bonus')) return 0;
    const cap = beside('set', 'ac-max-dex-modifier');
    return wornAc(0, cap ? sheet.worth(cap) : Infinity, dex);
  };
  const defenses = sheet
    .all('set', 'unarmored-armor-class')
    .filter(
      (modifier) =>
        !(shields.length && sheet.classOf(modifier)?.text('definition.name') === 'Monk'),
    )
    .map((modifier) => 10 + dexWith(modifier) + sheet.worth(modifier));
  const shells = sheet
    .all('set', 'minimum-base-armor')
    .map((modifier) => sheet.worth(modifier) + dexWith(modifier));
  // Bracers of Defense need a free arm too.
  const bracers = sheet
    .all('bonus', 'unarmored-armor-class')
    .filter((modifier) => !(shields.length && /shield/i.test(modifier.text('restriction'))));
  const bare = Math.max(10 + dex, ...shells, ...defenses) + sum(bracers.map((m) => sheet.worth(m)));
  const base = custom('base') || (suits.length ? Math.max(...armored) : bare);
  const shield = Math.max(
    0,
    ...shields.map((item) => (item.number('armorClass') ?? 2) + magicOf(item)),
  );
  const other = sheet.bonus('armor-class') - sum([...suits, ...shields].map(magicOf));
  const twoWeapons = held.length > 1 && !shield ? sheet.bonus('dual-wield-armor-class') : 0;
  return {
    ac:
      custom('override') || sum([base, shield, twoWeapons, other, custom('magic'), custom('misc')]),
    acNote: joined([...suits, ...shields].map((item) => item.text('name').toLowerCase())),
  };
}
