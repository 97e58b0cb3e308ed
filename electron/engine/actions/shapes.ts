import { turnsPerMinute } from '@shared/clock';
import { Refusal } from '@shared/refusal';
import { formOn, ownStats, wildShape, wildShapeOf } from '@shared/rules/forms';
import type { Form } from '@shared/rules/forms';
import { nameOf } from '@shared/rules/names';
import { classLevel } from '@shared/rules/statistics';
import type { NewCondition } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import { dealHit } from '../combat/hits';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';
import { giveCondition } from '../effects/conditions';
import { beginSpell, payForCasting } from './casting';
import { requireAble, spendFeature } from './features';

// The two ways into a form: a creature's own Wild Shape, and a spell.

const conditionFor = (form: Form, rounds: number | undefined): NewCondition => ({
  name: `${form.stats.name.slice(0, 190)} form`,
  form,
  shown: true,
  lasts: rounds ? { until: 'rounds', rounds } : undefined,
});

function requireChangeable({ rules }: Draft, target: Creature): void {
  const name = nameOf(target);
  if (target.lair || target.hp === 0)
    throw new Refusal(`${name} has no hit points to change form with.`);
  const { type, features } = target.stats;
  const shifts = [type, ...features.map((each) => each.name)].some((text) =>
    /shapechanger/i.test(text),
  );
  if (shifts && rules.edition === '2014')
    throw new Refusal(`${name} is a shapechanger, so the spell has no effect.`);
}

export const shapeCommands = {
  wildShape(draft, { creatureId, stats }) {
    const creature = draft.creature(creatureId);
    if (creature.lair) throw new Refusal('A lair cannot change form.');
    if (formOn(creature)?.form?.by === 'polymorph')
      throw new Refusal(`${nameOf(creature)} is polymorphed. End that first.`);
    const feature = wildShapeOf(ownStats(creature));
    if (feature) spendFeature(draft, creature, feature);
    else requireAble(draft, creature);
    const hours = Math.floor(classLevel(creature.stats, 'druid') / 2);
    const endsWith = draft.rules.edition === '2024' ? 'incapacitated' : 'unconscious';
    giveCondition(draft, creature, {
      ...conditionFor({ by: 'wildShape', stats }, hours * 60 * turnsPerMinute),
      cause: wildShape,
      modifiers: [{ kind: 'endsWith', name: endsWith }],
    });
    return `${nameOf(creature)}’s ${stats.name} form`;
  },

  polymorph(draft, { creatureId, stats, targetIds, casting }) {
    const caster = draft.creature(creatureId);
    const targets = [...new Set(targetIds)].map((id) => draft.creature(id));
    for (const target of targets) requireChangeable(draft, target);
    const { spell } = casting;
    const { save } = payForCasting(draft, caster, casting) ?? {};
    const condition = {
      ...conditionFor({ by: 'polymorph', stats }, spell.rounds),
      sourceId: caster.id,
      sustained: spell.concentration,
      cause: spell.name,
      magical: true,
    };
    beginSpell(draft, caster, spell, { label: '', damage: [], effects: [{ name: spell.name }] });
    if (!save) for (const target of targets) giveCondition(draft, target, condition);
    else
      dealHit(draft, {
        parts: [],
        conditions: [condition],
        save: { ability: save.ability, dc: save.dc },
        cause: spell.name,
        attackerId: caster.id,
        magical: true,
        distant: true,
        targets: targets.map(({ id }) => ({ id })),
      });
    return `${nameOf(caster)}’s ${spell.name}`;
  },
} satisfies Partial<Commands>;
