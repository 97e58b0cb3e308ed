import { proficiencyAt } from '@shared/rules/complete-stat-block';
import { readCr } from '@shared/prose/challenge';
import { modifierOf } from '@shared/rules/statistics';
import { evaluate, splitRoll } from './arithmetic';
import { sum } from '../common/foreign-value';
import type { ForeignValue } from '../common/foreign-value';
import { changed, changesInForce, modeOf, pathOf, systemOf } from './effects';
import { enchanted } from './enchantments';

/** Where dnd5e 6 moved each bonus. Its effects may still name the old place. */
const moves: [RegExp, string][] = [
  [/^bonuses\.abilities\.(\w+)$/, 'rolls.ability.$1.bonus'],
  [/^bonuses\.([mr][ws]ak)\.(\w+)$/, 'rolls.$2.$1.bonus'],
  [/^(abilities\.\w+)\.bonuses\.(\w+)$/, '$1.$2.roll.bonus'],
  [/^(skills\.\w+)\.bonuses\.check$/, '$1.roll.bonus'],
  [/^(attributes\.init)\.bonus$/, '$1.roll.bonus'],
  [/^(attributes\.movement)\.(walk|fly|swim|climb|burrow)$/, '$1.speeds.$2'],
  [/^(attributes\.senses)\.(\w+(?:sight|vision|sense))$/, '$1.ranges.$2'],
];

const newPath = (path: string) => moves.reduce((now, [from, to]) => now.replace(from, to), path);

/** A Foundry actor stores its base values. This reads them as changed by its active effects. */
export class FoundryActor {
  readonly name: string;
  readonly system: ForeignValue;
  readonly isCharacter: boolean;
  readonly level: number;
  readonly proficiency: number;
  readonly #items: Map<string, ForeignValue[]>;
  readonly #changes: Map<string, ForeignValue[]>;
  readonly #numbers = new Map<string, number | undefined>();

  constructor(actor: ForeignValue) {
    this.name = actor.text('name');
    this.system = systemOf(actor);
    this.isCharacter = actor.text('type') === 'character';
    const items = actor.list('items').map(enchanted);
    this.#items = Map.groupBy(items, (item) => item.text('type'));
    this.#changes = Map.groupBy(changesInForce(actor, items), (change) => newPath(pathOf(change)));
    this.level = sum(this.items('class').map((item) => systemOf(item).number('levels')));
    this.proficiency = proficiencyAt(
      Math.max(this.level, readCr(this.system.text('details.cr')) ?? 0),
    );
  }

  items(...types: string[]): ForeignValue[] {
    return types.flatMap((type) => this.#items.get(type) ?? []);
  }

  changes(path: string): ForeignValue[] {
    return this.#changes.get(newPath(path)) ?? [];
  }

  /** The number or formula at a path. `base` stands in when the actor stores none. */
  number(path: string, base?: number): number | undefined {
    if (this.#numbers.has(path)) return this.#numbers.get(path);
    // A formula that refers to itself sees the stored value.
    this.#numbers.set(path, this.system.number(newPath(path), path) ?? base);
    const stored = this.system.text(newPath(path), path);
    let value = stored ? this.calculate(stored) : base;
    for (const change of this.changes(path)) {
      const by = this.calculate(change.text('value'));
      if (by !== undefined) value = changed(value, modeOf(change), by);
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
