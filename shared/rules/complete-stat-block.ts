import type { AssumedField, StatBlock } from '../schema/stat-block';
import { abilities } from '../vocabulary';
import type { Ability, HitDieSize, Size } from '../vocabulary';
import { hitDiceCount, modifierOf } from './statistics';

type Given = Omit<StatBlock, 'name' | 'abilities' | 'assumed'>;

/** Whatever is known of a creature. Leave out, or leave undefined, all that is not. */
export type StatBlockDraft = { [K in keyof Given]?: Given[K] | undefined } & {
  name: string;
  abilities?: { [A in Ability]?: number | undefined };
  /** For when only one half of `hitDice` is known. */
  hitDieSize?: HitDieSize | undefined;
  hitDiceCount?: number | undefined;
};

export const usualSpeeds = { walk: 30 };

export const dieBySize: Record<Size, HitDieSize> = {
  tiny: 4,
  small: 6,
  medium: 8,
  large: 10,
  huge: 12,
  gargantuan: 20,
};

/** By a character's level or a monster's CR. */
export const proficiencyAt = (rank: number): number =>
  Math.min(9, Math.max(2, 1 + Math.ceil(rank / 4)));

/** Fills the gaps of a draft with sensible values, and lists those that matter as assumed. */
export function completeStatBlock(draft: StatBlockDraft): StatBlock {
  const assumed: AssumedField[] = [];
  const given = <T>(field: AssumedField, value: T | undefined, guess: T): T => {
    if (value === undefined) assumed.push(field);
    return value ?? guess;
  };

  const kind = draft.kind ?? 'monster';
  const size = draft.size ?? 'medium';
  const classes = draft.classes ?? [];
  const scores = Object.fromEntries(
    abilities.map((ability) => [ability, given(ability, draft.abilities?.[ability], 10)]),
  ) as StatBlock['abilities'];
  const perDie = (die: number) => Math.max(1, (die + 1) / 2 + modifierOf(scores.con));

  function guessHitDice(): StatBlock['hitDice'] {
    const die = given('hitDieSize', draft.hitDieSize, kind === 'character' ? 8 : dieBySize[size]);
    const level = classes.reduce((sum, entry) => sum + entry.level, 0) || undefined;
    const fits = Math.round((draft.maxHp ?? 0) / perDie(die));
    const guess = Math.min(Math.max(1, fits), kind === 'character' ? 20 : 1000);
    return [{ count: given('hitDiceCount', draft.hitDiceCount ?? level, guess), die }];
  }

  const hitDice = draft.hitDice?.length ? draft.hitDice : guessHitDice();
  const average = hitDice.reduce((sum, { count, die }) => sum + count * perDie(die), 0);
  const cr = draft.cr ?? null;
  const rank = kind === 'character' ? hitDiceCount({ hitDice }) : (cr ?? 0);

  return {
    name: draft.name.trim(),
    kind,
    source: draft.source ?? '',
    size,
    type: draft.type ?? '',
    alignment: draft.alignment ?? '',
    classes,
    cr,
    proficiency: draft.proficiency ?? proficiencyAt(rank),
    ac: given('ac', draft.ac, 10 + modifierOf(scores.dex)),
    acNote: draft.acNote ?? '',
    maxHp: given('maxHp', draft.maxHp, Math.floor(average)),
    hitDice,
    ...(draft.injuryDie && { injuryDie: draft.injuryDie }),
    abilities: scores,
    saves: draft.saves ?? {},
    skills: draft.skills ?? {},
    ...(draft.initiative !== undefined && { initiative: draft.initiative }),
    speeds: given('speed', draft.speeds, { ...usualSpeeds }),
    hover: draft.hover ?? false,
    resistances: draft.resistances ?? [],
    immunities: draft.immunities ?? [],
    vulnerabilities: draft.vulnerabilities ?? [],
    defenseNote: draft.defenseNote ?? '',
    conditionImmunities: draft.conditionImmunities ?? [],
    senses: draft.senses ?? '',
    languages: draft.languages ?? '',
    features: draft.features ?? [],
    legendaryActions:
      draft.legendaryActions ?? (draft.features?.some((f) => f.section === 'legendary') ? 3 : 0),
    spellSlots: draft.spellSlots ?? [],
    ...(draft.spellAbility && { spellAbility: draft.spellAbility }),
    recoveryUses: draft.recoveryUses ?? 0,
    triggers: draft.triggers ?? [],
    ...(draft.effects?.length && { effects: draft.effects }),
    ...(draft.switches && { switches: draft.switches }),
    notes: draft.notes ?? '',
    assumed,
  };
}
