import type { FoundryActor } from './actor';
import { systemOf } from './effects';
import { joined, ForeignValue, sum } from '../common/foreign-value';
import { attackText, damageText, diceText } from '../common/rules-text';

/** One use of an item. Before dnd5e 4 the item held its only use itself. */
export interface Use {
  actor: FoundryActor;
  item: ForeignValue;
  activity: ForeignValue;
}

/** A list in new files, a record of flags in old ones. */
export const hasProperty = (item: ForeignValue, key: string): boolean =>
  item.is(`properties.${key}`) || item.texts('properties').includes(key);

export function usesOf(actor: FoundryActor, document: ForeignValue): Use[] {
  const item = systemOf(document);
  const activities = item.values('activities');
  return (activities.length ? activities : [item]).map((activity) => ({ actor, item, activity }));
}

export const isAttack = ({ activity }: Use): boolean =>
  activity.text('type') === 'attack' || /^[mr][ws]ak$/.test(activity.text('actionType'));

function kindOf({ item, activity }: Use) {
  const old = activity.text('actionType');
  const reach = activity.text('attack.type.value');
  const ranged =
    old.startsWith('r') ||
    reach === 'ranged' ||
    (!old && !reach && /(?:R|ranged)$/.test(item.text('type.value')));
  const spell = old[1] === 's' || activity.text('attack.type.classification') === 'spell';
  return { ranged, spell, code: `${ranged ? 'r' : 'm'}${spell ? 's' : 'w'}ak` };
}

function modOf(use: Use): number {
  const { actor, item, activity } = use;
  const { ranged, spell } = kindOf(use);
  const named = activity.text('attack.ability', 'ability');
  if (named === 'none') return 0;
  if (named === 'spellcasting' || (!named && spell)) return actor.mod(actor.spellAbility);
  if (named) return actor.mod(named);
  if (hasProperty(item, 'fin') || (item.text('type.value') === 'natural' && item.has('activities')))
    return Math.max(actor.mod('str'), actor.mod('dex'));
  return actor.mod(ranged ? 'dex' : 'str');
}

/** Unless the item says, a character's weapon proficiencies decide. */
function isProficient({ actor, item }: Use): boolean {
  if (item.has('proficient')) return item.is('proficient');
  const group = /^(sim|mar)(?:ple|tial)[MR]$/.exec(item.text('type.value', 'weaponType'))?.[1];
  if (!group || !actor.isCharacter || !actor.system.has('traits.weaponProf')) return true;
  const known = actor.set('traits.weaponProf.value');
  return known.includes(group) || known.includes(item.text('type.baseItem', 'baseItem'));
}

export function toHit(use: Use): number {
  const { actor, item, activity } = use;
  const extra = actor.roll(activity.text('attack.bonus', 'attackBonus'), modOf(use)).bonus;
  if (activity.is('attack.flat')) return extra;
  const general = actor.bonus(`bonuses.${kindOf(use).code}.attack`, 'rolls.attack.bonus');
  return sum([
    modOf(use),
    isProficient(use) ? actor.proficiency : 0,
    extra,
    item.number('magicalBonus'),
    general,
  ]);
}

export function attackOf(use: Use): string {
  const { item, activity } = use;
  const { ranged, spell } = kindOf(use);
  const range =
    activity.is('range.override') || !item.has('range.value', 'range.reach')
      ? activity.at('range')
      : item.at('range');
  const thrown = ranged || hasProperty(item, 'thr');
  const reach = range.number('reach') ?? (thrown ? 5 : range.number('value'));
  return attackText({
    ranged,
    spell,
    bonus: toHit(use),
    reach: reach ?? (hasProperty(item, 'rch') ? 10 : 5),
    range: thrown
      ? joined([range.number('value')?.toString(), range.number('long') && range.text('long')], '/')
      : '',
  });
}

const formulaOf = (part: ForeignValue) =>
  part.is('custom.enabled')
    ? part.text('custom.formula')
    : joined(
        [
          part.is('denomination') && `${part.text('number') || 1}d${part.text('denomination')}`,
          part.text('bonus'),
        ],
        ' + ',
      );

/** The dice and type of each part of the damage, or of the healing. */
export function damageOf(use: Use, twoHanded = false): { dice: string; type: string }[] {
  const { actor, item, activity } = use;
  // An enchantment adds its damage to the item.
  const added = isAttack(use) && activity !== item ? item.list('damage.parts') : [];
  const parts = [...activity.list('damage.parts', 'healing'), ...added].map((part) =>
    part.isList()
      ? { formula: part.text('0'), type: part.text('1') }
      : { formula: formulaOf(part), type: part.text('types.0') },
  );
  const base = item.at('damage.base');
  if (isAttack(use) && activity.at('damage.includeBase').value !== false && formulaOf(base)) {
    const larger = new ForeignValue({
      number: base.text('number'),
      denomination: (base.number('denomination') ?? 0) + 2,
      bonus: base.text('bonus'),
    });
    const formula = twoHanded
      ? formulaOf(item.at('damage.versatile')) || formulaOf(larger)
      : formulaOf(base);
    // A weapon's dice get the ability modifier unasked. Flat damage does not.
    const implied = /d\d/.test(formula) && !formula.includes('@mod');
    parts.unshift({ formula: implied ? `${formula} + @mod` : formula, type: base.text('types.0') });
  } else if (twoHanded && parts[0]) parts[0].formula = item.text('damage.versatile');

  const extra = isAttack(use)
    ? sum([item.number('magicalBonus'), actor.bonus(`bonuses.${kindOf(use).code}.damage`)])
    : 0;
  return parts
    .filter(({ formula }) => formula)
    .map(({ formula, type }, i) => {
      const { dice, bonus } = actor.roll(formula, modOf(use));
      return { dice: diceText(dice, bonus + (i ? 0 : extra)), type };
    });
}

export const damageTexts = (use: Use, twoHanded = false): string[] =>
  damageOf(use, twoHanded).map(({ dice, type }) => damageText(dice, type));

export function saveDc({ actor, activity }: Use): number | undefined {
  const ability = activity.text('save.dc.calculation', 'save.scaling');
  if (!ability || ability === 'flat')
    return actor.calculate(activity.text('save.dc.formula', 'save.dc'), {
      mod: actor.mod(activity.texts('save.ability')[0] ?? ''),
    });
  return (
    8 + actor.proficiency + actor.mod(ability.startsWith('spell') ? actor.spellAbility : ability)
  );
}
