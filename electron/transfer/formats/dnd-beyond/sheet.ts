import { proficiencyAt } from '@shared/rules/complete-stat-block';
import { modifierOf } from '@shared/rules/statistics';
import { abilities, abilityNames } from '@shared/vocabulary';
import type { Ability } from '@shared/vocabulary';
import { sum } from '../common/foreign-value';
import type { ForeignValue } from '../common/foreign-value';

export const longName = (ability: Ability): string => abilityNames[ability].toLowerCase();

/** Ability ids run from 1, Strength, to 6, Charisma. */
export const abilityById = (id: number | undefined): Ability | undefined =>
  abilities[(id ?? 0) - 1];

const amount = (modifier: ForeignValue) => modifier.number('value', 'fixedValue') ?? 0;

export const isWorn = (item: ForeignValue): boolean =>
  item.is('equipped') || (item.is('isAttuned') && item.at('definition.canEquip').value === false);

const worksInPack = (item: ForeignValue) =>
  item.at('definition.canEquip').value === false && !item.is('definition.canAttune');

/** A D&D Beyond character stores choices and modifiers, not results. This works them out. */
export class BeyondSheet {
  readonly file: ForeignValue;
  readonly classes: ForeignValue[];
  readonly level: number;
  readonly proficiency: number;
  readonly scores: Partial<Record<Ability, number | undefined>> = {};
  /** For each class feature, and each option chosen for one, its class and level. */
  readonly #origins = new Map<string, { owner: ForeignValue; level: number; name: string }>();
  readonly #modifiers: Map<string, ForeignValue[]>;
  /** For each modifier that an item grants, the item's definition. */
  readonly #items = new Map<ForeignValue, unknown>();

  constructor(file: ForeignValue) {
    this.file = file;
    this.classes = file.list('classes');
    this.level = sum(this.classes.map((owner) => owner.number('level')));
    this.proficiency = proficiencyAt(this.level);
    for (const owner of this.classes)
      for (const key of [
        'definition.classFeatures',
        'subclassDefinition.classFeatures',
        'classFeatures',
      ])
        for (const feature of owner.list(key)) {
          const level = feature.number('definition.requiredLevel', 'requiredLevel') ?? 0;
          const name = feature.text('definition.name', 'name');
          this.#origins.set(feature.text('definition.id', 'id'), { owner, level, name });
        }
    for (const option of file.list('options.class')) {
      const origin = this.#origins.get(option.text('componentId'));
      if (origin) this.#origins.set(option.text('definition.id'), origin);
    }
    this.#modifiers = Map.groupBy(this.#inForce(), (m) => `${m.text('type')} ${m.text('subType')}`);
    for (const ability of abilities) this.scores[ability] = this.#score(ability);
  }

  #inForce(): ForeignValue[] {
    const granted = (source: string) => this.file.list(`modifiers.${source}`);
    const fromClasses = granted('class').filter((modifier) => {
      const origin = this.#origins.get(modifier.text('componentId'));
      // An aura is applied in play, for as long as its bearer is conscious.
      const words = `${origin?.name} ${modifier.text('restriction')}`;
      const isAura = /\baura\b|within \d+ f|conscious/i.test(words);
      if (isAura && modifier.text('subType') === 'saving-throws') return false;
      if (!origin) return true;
      if (origin.level > (origin.owner.number('level') ?? 0)) return false;
      // A second class grants no saving throws, and only some other proficiencies.
      const isSecond =
        this.classes.length > 1 && origin.owner.at('isStartingClass').value === false;
      const isStarting = origin.level <= 1 && modifier.text('type') === 'proficiency';
      const isSave = modifier.text('subType').endsWith('saving-throws');
      return !(
        isSecond &&
        isStarting &&
        (isSave ||
          (modifier.is('isGranted') && modifier.at('availableToMulticlass').value === false))
      );
    });
    const byItem = Map.groupBy(granted('item'), (modifier) => modifier.text('componentId'));
    const fromItems = this.file
      .list('inventory')
      .filter((item) => (isWorn(item) || worksInPack(item)) && !item.is('definition.isConsumable'))
      .flatMap((item) => {
        const listed = item.list('definition.grantedModifiers');
        const own = listed.length ? listed : (byItem.get(item.text('definition.id')) ?? []);
        for (const modifier of own) this.#items.set(modifier, item.at('definition').value);
        return own.filter(
          (modifier) =>
            item.is('isAttuned') ||
            !(modifier.is('requiresAttunement') || item.is('definition.canAttune')),
        );
      });
    // A 2024 background raises scores in place of an older species, whose raises stay in the file.
    const isModern = this.file
      .list('background.definition.grantedFeats')
      .some((feat) => /ability score/i.test(feat.text('name')));
    const isRaise = (m: ForeignValue) =>
      m.text('type') === 'bonus' && m.text('subType').endsWith('-score');
    return [
      ...granted('race').filter((modifier) => !(isModern && isRaise(modifier))),
      ...granted('background'),
      ...granted('feat'),
      ...fromClasses,
      ...fromItems,
    ];
  }

  #score(ability: Ability): number | undefined {
    const stat = (key: string) =>
      this.file
        .list(key)
        .find((entry) => abilityById(entry.number('id')) === ability)
        ?.number('value');
    const base = stat('stats');
    if (stat('overrideStats') || base === undefined) return stat('overrideStats');
    const subType = `${longName(ability)}-score`;
    const raises = this.all('bonus', subType);
    // Increases stop at 20, unless they or another feature raise the maximum.
    const higher = this.all('bonus', 'ability-score-maximum').filter(
      (modifier) => (abilityById(modifier.number('statId')) ?? ability) === ability,
    );
    const usual = 20 + sum(higher.map(amount));
    const stated = raises.map((raise) => {
      const [, most, more] =
        /maximum \D{0,20}(\d\d)|\+(\d) to (?:score )?maximum/i.exec(raise.text('restriction')) ??
        [];
      return more && usual === 20 ? usual + Number(more) : Number(most ?? 0);
    });
    const most = Math.max(usual, base, ...stated);
    const raised = Math.min(most, base + sum(raises.map(amount))) + (stat('bonusStats') ?? 0);
    return Math.max(
      raised + sum(this.all('stacking-bonus', subType).map(amount)),
      this.highest('set', subType),
    );
  }

  mod(ability: Ability | undefined): number {
    return ability ? modifierOf(this.scores[ability] ?? 10) : 0;
  }

  all(type: string, ...subTypes: string[]): ForeignValue[] {
    return subTypes.flatMap((subType) => this.#modifiers.get(`${type} ${subType}`) ?? []);
  }

  ofType(type: string): ForeignValue[] {
    return [...this.#modifiers].flatMap(([key, list]) => (key.startsWith(`${type} `) ? list : []));
  }

  /** A modifier's number, plus the ability modifier or proficiency bonus that it names. */
  worth(modifier: ForeignValue): number {
    const trained = modifier.list('bonusTypes').some((type) => type.number() === 1);
    return (
      amount(modifier) +
      this.mod(abilityById(modifier.number('statId'))) +
      (trained ? this.proficiency : 0)
    );
  }

  /** The sum of the bonuses that always apply. */
  bonus(...subTypes: string[]): number {
    return this.#total(this.all('bonus', ...subTypes));
  }

  /** The part of a bonus that comes from the item with this definition. */
  bonusFrom(definition: ForeignValue, subType: string): number {
    return this.#total(
      this.all('bonus', subType).filter((m) => this.#items.get(m) === definition.value),
    );
  }

  #total(bonuses: ForeignValue[]): number {
    const always = (modifier: ForeignValue) =>
      !modifier.text('restriction') ||
      (/\baura\b|within \d+ f|conscious|shield|armor\b/i.test(modifier.text('restriction')) &&
        !/\bagainst\b|\breaction\b/i.test(modifier.text('restriction')));
    return sum(bonuses.filter(always).map((modifier) => this.worth(modifier)));
  }

  highest(type: string, ...subTypes: string[]): number {
    return this.all(type, ...subTypes).reduce(
      (most, modifier) => Math.max(most, amount(modifier)),
      0,
    );
  }

  classOf(modifier: ForeignValue): ForeignValue | undefined {
    return this.#origins.get(modifier.text('componentId'))?.owner;
  }

  /** What the player typed under "Customize", for the sheet or for one save, skill or item. */
  adjustment(typeId: number, valueId?: number): ForeignValue | undefined {
    return this.file
      .list('characterValues')
      .find(
        (entry) =>
          entry.number('typeId') === typeId &&
          entry.has('value') &&
          (valueId === undefined || entry.number('valueId') === valueId),
      )
      ?.at('value');
  }
}
