import { casterOf } from '../../prose/spellcasting';
import type { Campaign } from '../../schema/campaign';
import type { Lasting, NewCondition } from '../../schema/condition';
import type { Creature } from '../../schema/creature';
import type { Rules } from '../../schema/rules';
import { isSrdCondition } from '../../tables/conditions';
import { namedEffects } from '../../tables/effects';
import type { EffectRow } from '../../tables/effects';
import { isCharacter, isFoe } from '../roster';

/** Names are compared without case, and whichever apostrophe was typed. */
export const effectKey = (name: string): string => name.trim().toLowerCase().replaceAll('’', "'");

const builtIn = new Map(Object.keys(namedEffects).map((name) => [effectKey(name), name]));

/** The campaign's own first, since one may take the place of a built-in one. */
export const effectNames = (rules: Rules): string[] => [
  ...new Set([...(rules.effects ?? []).map(({ name }) => name), ...builtIn.values()]),
];

/** "Fire Shield" is one of several effects, each with a word in brackets. */
export const variantsOf = (name: string): string[] =>
  [...builtIn].flatMap(([key, title]) => (key.startsWith(`${effectKey(name)} (`) ? title : []));

interface Giver {
  source?: Creature | undefined;
  slot?: number | undefined;
}

/** An effect by name, with its figures for this bearer. */
export function effectNamed(
  rules: Rules,
  name: string,
  bearer: Creature,
  { source = bearer, slot = 0 }: Giver = {},
): (EffectRow & { name: string; builtIn?: boolean }) | undefined {
  const key = effectKey(name);
  const own = rules.effects?.find((effect) => effectKey(effect.name) === key);
  if (own)
    return { ...own, lasts: own.rounds ? { until: 'rounds', rounds: own.rounds } : undefined };
  const title = builtIn.get(key);
  const row = title && namedEffects[title];
  if (!row) return undefined;

  const giving = {
    bearer: bearer.stats,
    source: source.stats,
    caster: () => casterOf(source.stats),
    slot,
    revised: rules.edition === '2024',
  };
  return { ...row(giving), name: title, builtIn: true };
}

/**
 * A condition as it will be given: with the modifiers, time and concentration of the effect that it
 * names, wherever the DM has not said otherwise.
 */
export function completeCondition(
  { rules, creatures }: Campaign,
  bearer: Creature,
  { slot, ...given }: NewCondition,
): NewCondition {
  const typed = given.name.trim();
  if (isSrdCondition(typed.toLowerCase())) return { ...given, name: typed.toLowerCase() };
  const giver = creatures[given.sourceId ?? ''];
  const row = effectNamed(rules, typed, bearer, { source: giver, slot });
  if (!row) return { ...given, name: typed };
  const source = row.self ? bearer : giver;
  const sourceId = source?.id;
  const { ofSource, ...usual } = row.lasts ?? {};
  const lasts = row.lasts && ({ ...usual, whose: ofSource ? sourceId : undefined } as Lasting);
  const most = lasts?.until === 'rounds' ? lasts.rounds : undefined;
  return {
    ...given,
    name: row.name,
    sourceId,
    modifiers: [...row.modifiers, ...(given.modifiers ?? [])],
    lasts:
      given.lasts?.until === 'save' ? { rounds: most, ...given.lasts } : (given.lasts ?? lasts),
    sustained: !!sourceId && (given.sustained ?? row.concentration),
    magical: row.spell !== undefined || given.magical,
    // Players know the game's own effects on themselves, unless a foe laid them.
    shown: given.shown ?? (row.builtIn && isCharacter(bearer) && !(source && isFoe(source))),
  };
}
