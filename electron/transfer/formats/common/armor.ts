/** Base AC and the most Dexterity that counts. Longer names come first. */
const armors: [string, number, number][] = [
  ['studded', 12, Infinity],
  ['padded', 11, Infinity],
  ['leather', 11, Infinity],
  ['hide', 12, 2],
  ['chain shirt', 13, 2],
  ['scale mail', 14, 2],
  ['breastplate', 14, 2],
  ['half plate', 15, 2],
  ['ring mail', 14, 0],
  ['chain mail', 16, 0],
  ['splint', 17, 0],
  ['plate', 18, 0],
];

/** Heavy armor, with a cap of 0, ignores a Dexterity penalty too. */
export const wornAc = (base: number, cap: number, dex: number): number =>
  base + (cap ? Math.min(dex, cap) : 0);

export function acInArmor(name: string, dex: number): number | undefined {
  const armor = armors.find(([known]) => name.toLowerCase().includes(known));
  return armor && wornAc(armor[1], armor[2], dex);
}
