import type { Condition } from '../../schema/condition';
import type { Creature } from '../../schema/creature';

export const isSummoning = (spellName: string): boolean =>
  /^(?:conjure|summon|animate|find (?:familiar|steed)|create undead|giant insect|planar ally)/i.test(
    spellName,
  );

/** The type of creature that a spell's name speaks of. */
export const typeSummonedBy = (spellName: string): string | undefined =>
  /elemental|fey|celestial|fiend|undead/.exec(spellName.toLowerCase())?.[0] ??
  (/animals|beast|familiar|steed|insect/i.test(spellName) ? 'beast' : undefined);

/** The summoning spell that it keeps up. More creatures join that casting. */
export const summoningOf = ({ conditions }: Creature): Condition | undefined =>
  conditions.find(({ casting, name }) => casting && isSummoning(name));
