import { readCr } from '@shared/prose/challenge';
import { modifierOf } from '@shared/rules/statistics';
import { evaluate, splitRoll } from './arithmetic';
import { proficiencyAt } from '../common/classes';
import { ForeignValue, sum } from '../common/foreign-value';

/** Foundry 10 renamed `data` to `system`. */
export const systemOf = (document: ForeignValue): ForeignValue => document.at('system', 'data');

const modes = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];
const modeOf = (change: ForeignValue) => change.text('type') || modes[change.number('mode') ?? 2];

export function isInUse(item: ForeignValue): boolean {
  const system = systemOf(item);
  const unattuned =
    system.number('attunement') === 1 ||
    (system.text('attunement') === 'required' && !system.is('attuned'));
  return system.at('equipped').value !== false && !unattuned;
}

/** Spells and conditions pass, so only effects without a duration count. */
const isLasting = (effect: ForeignValue) =>
  !effect.is('disabled') &&
  !effect.list('statuses').length &&
  !['seconds', 'rounds', 'turns', 'value'].some((unit) => effect.is(`duration.${unit}`));

const itemsOf = (actor: ForeignValue) =>
  new Map(actor.list('items').map((item, i) => [item.text('_id') || String(i), item]));

const originOf = (effect: ForeignValue) => effect.text('origin').split('.').at(-1) ?? '';

/** An item's effect that is marked as not passing to its owner, and that the item does not back. */
const isStray = (effect: ForeignValue, items: Map<string, ForeignValue>) =>
  effect.at('transfer').value === false &&
  items.get(originOf(effect))?.list('effects').length === 0;

/** The effects that were left out though they may be meant, so that the DM can judge. */
function strayEffectsNote(actor: ForeignValue): string {
  const items = itemsOf(actor);
  return actor
    .list('effects')
    .filter((effect) => isLasting(effect) && isStray(effect, items))
    .map((effect) => {
      const source = items.get(originOf(effect))?.text('name');
      return `Not counted: the effect “${effect.text('name', 'label')}” of ${source}, which the file marks as not transferred. Add it by hand if it applies.`;
    })
    .join('\n');
}

function changesInForce(actor: ForeignValue): ForeignValue[] {
  const items = itemsOf(actor);
  const own = actor.list('effects').filter((effect) => !isStray(effect, items));
  // Older versions copy an item's effects onto the actor.
  const copied = new Set(own.map(originOf));
  const fromItems = [...items].flatMap(([id, item]) =>
    copied.has(id) || !isInUse(item)
      ? []
      : item.list('effects').filter((effect) => effect.at('transfer').value !== false),
  );
  return [
    ...own.filter((effect) => isInUse(items.get(originOf(effect)) ?? new ForeignValue({}))),
    ...fromItems,
  ]
    .filter(isLasting)
    .flatMap((effect) => effect.list('changes', 'system.changes'))
    .sort((a, b) => modes.indexOf(modeOf(a) ?? '') - modes.indexOf(modeOf(b) ?? ''));
}

/** A Foundry actor stores its base values. This reads them as changed by its active effects. */
export class FoundryActor {
  readonly name: string;
  readonly system: ForeignValue;
  readonly isCharacter: boolean;
  readonly note: string;
  readonly level: number;
  readonly proficiency: number;
  readonly #items: Map<string, ForeignValue[]>;
  readonly #changes: Map<string, ForeignValue[]>;
  readonly #numbers = new Map<string, number | undefined>();

  constructor(actor: ForeignValue) {
    this.name = actor.text('name');
    this.system = systemOf(actor);
    this.note = strayEffectsNote(actor);
    this.isCharacter = actor.text('type') === 'character';
    this.#items = Map.groupBy(actor.list('items'), (item) => item.text('type'));
    this.#changes = Map.groupBy(changesInForce(actor), (change) =>
      change.text('key').replace(/^(?:system|data)\./, ''),
    );
    this.level = sum(this.items('class').map((item) => systemOf(item).number('levels')));
    this.proficiency = proficiencyAt(
      Math.max(this.level, readCr(this.system.text('details.cr')) ?? 0),
    );
  }

  items(...types: string[]): ForeignValue[] {
    return types.flatMap((type) => this.#items.get(type) ?? []);
  }

  changes(path: string): ForeignValue[] {
    return this.#changes.get(path) ?? [];
  }

  /** The number or formula at a path. `base` stands in when the actor stores none. */
  number(path: string, base?: number): number | undefined {
    if (this.#numbers.has(path)) return this.#numbers.get(path);
    // A formula that refers to itself sees the stored value.
    this.#numbers.set(path, this.system.number(path) ?? base);
    const stored = this.system.text(path);
    let value = stored ? this.calculate(stored) : base;
    for (const change of this.changes(path)) {
      const by = this.calculate(change.text('value'));
      const mode = modeOf(change);
      if (by === undefined) continue;
      if (mode === 'override') value = by;
      else if (mode === 'upgrade') value = Math.max(value ?? by, by);
      else if (mode === 'downgrade') value = Math.min(value ?? by, by);
      else if (mode === 'multiply') value = Math.floor((value ?? 0) * by);
      else value = (value ?? 0) + by;
    }
    this.#numbers.set(path, value);
    return value;
  }

  bonus(...paths: string[]): number {
    return sum(paths.map((path) => this.number(path)));
  }

  text(path: string): string {
    return this.changes(path).at(-1)?.text('value') ?? this.system.text(path);
  }

  set(path: string): string[] {
    const added = this.changes(path).flatMap((change) => change.texts('value'));
    const removed = new Set(added.filter((key) => key.startsWith('-')).map((key) => key.slice(1)));
    return [...new Set([...this.system.texts(path), ...added])].filter(
      (key) => !removed.has(key) && !key.startsWith('-'),
    );
  }

  mod(ability: string): number {
    return modifierOf(this.number(`abilities.${ability}.value`) ?? 10);
  }

  get spellAbility(): string {
    const classes = this.items('class', 'subclass').map((item) =>
      systemOf(item).text('spellcasting.ability'),
    );
    return classes.find(Boolean) || this.system.text('attributes.spellcasting');
  }

  /** What an `@path` in a formula stands for. */
  lookUp(path: string): number | string | undefined {
    const [root, key = '', leaf = ''] = path.split('.');
    if (path === 'prof' || path === 'attributes.prof') return this.proficiency;
    if (path === 'details.level') return this.level;
    if (/^attributes\.spell\.?(?:dc|mod|attack)$/.test(path))
      return this.#derived(this.spellAbility, path.replace(/^attributes\.spell\.?/, ''));
    if (root === 'abilities' && ['mod', 'dc', 'attack'].includes(leaf))
      return this.#derived(key, leaf);
    if (root !== 'classes' && root !== 'scale') return this.number(path);

    const owner = this.items('class', 'subclass', 'race').find(
      (item) => (systemOf(item).text('identifier') || item.text('name').toLowerCase()) === key,
    );
    if (!owner) return undefined;
    const level = systemOf(owner).number('levels') ?? this.level;
    if (root === 'classes') return level;
    const step = systemOf(owner)
      .values('advancement')
      .find(
        (scale) =>
          (scale.text('configuration.identifier') ||
            scale.text('title').toLowerCase().replaceAll(' ', '-')) === leaf,
      )
      ?.entries('configuration.scale')
      .findLast(([from]) => Number(from) <= level)?.[1];
    return step?.has('faces', 'die')
      ? `${step.text('number', 'n')}d${step.text('faces', 'die')}`
      : step?.number('value');
  }

  #derived(ability: string, what: string): number {
    return this.mod(ability) + (what === 'mod' ? 0 : this.proficiency) + (what === 'dc' ? 8 : 0);
  }

  #fill(formula: string, given: Record<string, number>, unknown: string): string {
    return formula
      .slice(0, 1000)
      .replace(/@([\w.]+(?:-[a-z][\w.]*)*)/gi, (_, path: string) =>
        String((Object.hasOwn(given, path) ? given[path] : this.lookUp(path)) ?? unknown),
      );
  }

  calculate(formula: string, given: Record<string, number> = {}): number | undefined {
    return evaluate(this.#fill(formula, given, '?'));
  }

  roll(formula: string, mod = 0): { dice: string; bonus: number } {
    return splitRoll(this.#fill(formula, { mod }, '0'));
  }
}
