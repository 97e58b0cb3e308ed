import { ForeignValue } from '../common/foreign-value';

// Which of an actor's active effects hold, and what each of their changes does.

/** Foundry 10 renamed `data` to `system`. */
export const systemOf = (document: ForeignValue): ForeignValue => document.at('system', 'data');

const modes = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];
export const modeOf = (change: ForeignValue): string =>
  change.text('type') || (modes[change.number('mode') ?? 2] ?? '');

export const pathOf = (change: ForeignValue): string =>
  change.text('key').replace(/^(?:system|data)\./, '');

export function changed(value: number | undefined, mode: string, by: number): number {
  if (mode === 'override') return by;
  if (mode === 'upgrade') return Math.max(value ?? by, by);
  if (mode === 'downgrade') return Math.min(value ?? by, by);
  return mode === 'multiply' ? Math.floor((value ?? 0) * by) : (value ?? 0) + by;
}

export function isInUse(item: ForeignValue): boolean {
  const system = systemOf(item);
  const unattuned =
    system.number('attunement') === 1 ||
    (system.text('attunement') === 'required' && !system.is('attuned'));
  return system.at('equipped').value !== false && !unattuned;
}

/** Spells and conditions pass, so only effects without a duration count. */
export const isLasting = (effect: ForeignValue): boolean =>
  !effect.is('disabled') &&
  !effect.list('statuses').length &&
  !['seconds', 'rounds', 'turns', 'value'].some((unit) => effect.is(`duration.${unit}`));

/** An enchantment changes its item, and not the item's owner. */
export const isEnchantment = (effect: ForeignValue): boolean =>
  effect.text('type') === 'enchantment' || effect.text('flags.dnd5e.type') === 'enchantment';

export const changesOf = (effect: ForeignValue): ForeignValue[] =>
  effect.list('changes', 'system.changes');

const originOf = (effect: ForeignValue) => effect.text('origin').split('.').at(-1) ?? '';

export function changesInForce(actor: ForeignValue, carried: ForeignValue[]): ForeignValue[] {
  const items = new Map(carried.map((item, i) => [item.text('_id') || String(i), item]));
  const own = actor.list('effects').map((effect) => ({
    effect,
    item: items.get(originOf(effect)) ?? new ForeignValue({}),
  }));
  // Older versions copy an item's effects onto the actor.
  const copied = new Set(own.map(({ effect }) => originOf(effect)));
  const fromItems = [...items].flatMap(([id, item]) =>
    (copied.has(id) ? [] : item.list('effects'))
      .filter((effect) => effect.at('transfer').value !== false && !isEnchantment(effect))
      .map((effect) => ({ effect, item })),
  );
  return [...own, ...fromItems]
    .filter(({ effect, item }) => isInUse(item) && isLasting(effect))
    .flatMap(({ effect, item }) => {
      // An aura's bonus to saves is applied in play, for as long as its bearer is conscious.
      const isAura = /\baura\b/i.test(`${effect.text('name', 'label')} ${item.text('name')}`);
      return changesOf(effect).filter((change) => !(isAura && /\bsave\b/.test(pathOf(change))));
    })
    .sort((a, b) => modes.indexOf(modeOf(a)) - modes.indexOf(modeOf(b)));
}
