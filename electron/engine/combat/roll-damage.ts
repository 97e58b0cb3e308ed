import type { Activity, DamageDice } from '@shared/schema/activity';
import { hasMagicWeapons } from '@shared/prose/traits';
import { levelDiceOf } from '@shared/rules/attack';
import { influencesOn } from '@shared/rules/effects/influences';
import type { CommandOf } from '@shared/schema/command';
import { mostRounds } from '@shared/schema/condition';
import type { NewCondition } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import type { Blow, DamagePart } from '@shared/schema/hit';
import type { Feature } from '@shared/schema/stat-block';
import { within } from '@shared/within';
import { capital } from '@shared/words';
import { asPoints } from '../core/limits';
import type { Draft } from '../core/draft';

export interface Use {
  creature: Creature;
  feature: Feature;
  action: Activity;
  command: CommandOf<'useFeature'>;
}

const demandOf = ({ ability, dc }: NonNullable<Activity['save']>) => ({
  ability,
  dc: within(dc, 1, 100),
});

function conditionOf({ creature, action: { save } }: Use): NewCondition | undefined {
  const effect = save?.effects?.find(({ failsBy }) => !failsBy);
  if (!save || !effect) return undefined;
  const { name, rounds, repeats, until } = effect;
  const given = { name, sourceId: creature.id };
  const most = rounds && within(rounds, 1, mostRounds);
  if (repeats) return { ...given, lasts: { until: 'save', ...demandOf(save), rounds: most } };
  const whose = until?.of === 'source' ? creature.id : undefined;
  if (until) return { ...given, lasts: { until: 'turn', whose, edge: until.edge } };
  return most ? { ...given, lasts: { until: 'rounds', rounds: most } } : given;
}

/** Rolls the damage, or takes the totals typed from real dice, with what effects add to it. */
export function rollBlow(draft: Draft, use: Use, target: Creature | null, crit: boolean): Blow {
  const { creature, feature, action, command } = use;
  const typed = [...(command.amounts ?? [])];
  const working: string[] = [];
  const roll = ({ dice, type }: DamageDice, doubled: boolean, note = ''): DamagePart => {
    const given = typed.shift();
    const { total, text } = draft.dice.formula(given ?? dice, doubled);
    working.push([text, type, note].filter(Boolean).join(' '));
    return { amount: Math.max(0, total), type };
  };

  const certain = action.damage.map((dice) => ({ ...roll(dice, crit), certain: true }));
  const saveable = (action.save?.damage ?? []).map((dice) => roll(dice, false));
  const parts = [...certain, ...saveable];
  const [first] = parts;
  const extra = target && levelDiceOf(feature, target, draft.rules);
  if (first && extra) {
    const note = `against a ${capital(extra.level)} target`;
    first.amount += roll({ dice: extra.dice, type: first.type }, crit, note).amount;
  }
  for (const { modifier, source } of influencesOn(creature, draft.rules)) {
    if (!first || modifier.kind !== 'damageBonus') continue;
    const note = `${modifier.value} from ${source}`;
    // The same effect twice applies once.
    if (working.includes(note)) continue;
    first.amount += modifier.value;
    working.push(note);
  }
  for (const part of parts) part.amount = asPoints(part.amount);
  if (first) {
    const total = parts.reduce((sum, { amount }) => sum + amount, 0);
    draft.log({
      tone: 'plain',
      text: `${feature.name} deals ${total}`,
      detail: working.join(' + '),
    });
  }

  const { save, attack } = action;
  const magical = attack && (attack.spell || hasMagicWeapons(creature.stats));
  return {
    parts,
    crit,
    attackerId: creature.id,
    cause: feature.name,
    qualities: magical ? ['magical'] : [],
    save: save && demandOf(save),
    saveNegates: save?.onSuccess === 'none',
    condition: conditionOf(use),
  };
}
