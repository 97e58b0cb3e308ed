import type { Creature } from '../../schema/creature';
import type { Proviso } from '../../schema/modifier';
import type { Threat } from '../../vocabulary';
import type { Influence } from './influences';

/** What is known of one roll or hit. */
export interface Circumstances {
  against?: Threat[] | undefined;
  /** The other creature in an attack, and what is true of it. */
  otherId?: string | undefined;
  other?: NonNullable<Proviso['other']>[];
  /** The attack's name. */
  attack?: string | undefined;
  /** The name of the reaction that is taken against it. */
  reaction?: string | undefined;
}

type Toggled = Pick<Creature, 'toggles'>;

export const isToggled = ({ toggles }: Toggled, name: string): boolean => !!toggles?.includes(name);

export const togglesAllow = (creature: Toggled, { toggle, unless }: Proviso): boolean =>
  (!toggle || isToggled(creature, toggle)) && !unless?.some((name) => isToggled(creature, name));

/** Whether all but the toggles of an influence's proviso are true of a roll. */
export function fits({ modifier: { when }, from }: Influence, known: Circumstances): boolean {
  if (!when) return true;
  const faced = (threat: Threat) => known.against?.includes(threat);
  if (when.against && !when.against.some(faced)) return false;
  if (when.notAgainst?.some(faced)) return false;
  if (when.attack && !known.attack?.toLowerCase().includes(when.attack.toLowerCase())) return false;
  if (when.reaction && known.reaction !== from.name) return false;
  const giver = from.condition?.sourceId;
  if (when.other === 'source') return !!giver && known.otherId === giver;
  if (when.other === 'notSource') return known.otherId !== giver;
  return !when.other || !!known.other?.includes(when.other);
}

const nothingKnown: Circumstances = {};

/** The influences that count for a roll. */
export const counting = (creature: Toggled, all: Influence[], known = nothingKnown) =>
  all.filter((each) => {
    const { when } = each.modifier;
    return !when || (togglesAllow(creature, when) && fits(each, known));
  });

/** The names of the toggles that would change any of these influences. */
export function togglesAmong(all: Influence[]): string[] {
  const names: string[] = [];
  for (const { modifier } of all) {
    const { toggle, unless } = modifier.when ?? {};
    if (toggle) names.push(toggle);
    if (unless) names.push(...unless);
  }
  return names.length > 1 ? [...new Set(names)] : names;
}
