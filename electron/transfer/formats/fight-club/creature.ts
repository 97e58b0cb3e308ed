import { proficiencyAt } from '@shared/rules/complete-stat-block';
import { readAbility } from '@shared/prose/plain';
import { modifierOf } from '@shared/rules/statistics';
import type { StatBlock } from '@shared/schema/stat-block';
import { abilities, sizes, skillAbilities, skills } from '@shared/vocabulary';
import type { Ability, FeatureSection } from '@shared/vocabulary';
import { acInArmor } from '../common/armor';
import { trimSlots } from '@shared/tables/spell-slots';
import { classIn, usualHitDice } from '../common/classes';
import { joined, sum } from '../common/foreign-value';
import type { ForeignValue } from '../common/foreign-value';
import { paragraphs } from '../common/markup';
import { defenseLine, featureOf } from '../common/stat-block-text';
import type { StatBlockText } from '../common/stat-block-text';
import { attackText, damageText, hitText, titled } from '../common/rules-text';

const sections: [string, FeatureSection][] = [
  ['trait', 'trait'],
  ['action', 'action'],
  ['bonus', 'bonus'],
  ['reaction', 'reaction'],
  ['legendary', 'legendary'],
];

/** From "D5", "3/DAY" or "SHORT". */
function limitOf(code: string): StatBlock['features'][number]['limit'] {
  const figure = Number(/\d+/.exec(code)?.[0] ?? 1);
  if (/^d\d$/i.test(code)) return { per: 'recharge', from: figure };
  if (/short/i.test(code)) return { per: 'rest', uses: figure };
  return /day|long/i.test(code) ? { per: 'day', uses: figure } : undefined;
}

/** An action with no words of its own may still have "Bite|+4|1d6+2". */
function bareAttack(attack: ForeignValue | undefined): string {
  const [, bonus = attack?.text('atk'), dice = attack?.text('dmg')] =
    attack?.text().split('|') ?? [];
  if (!bonus || !dice || !Number.isInteger(Number(bonus))) return '';
  return `${attackText({ ranged: false, bonus: Number(bonus) })} ${hitText([damageText(dice, '')])}`;
}

function featuresOf(record: ForeignValue) {
  return sections.flatMap(([tag, listed]) =>
    record.list(tag).flatMap((item) => {
      const title = item.text('name');
      if (title === 'Source') return [];
      const name = title.replace(/\(bonus action\)/i, '');
      const isLair =
        listed === 'legendary' &&
        (item.text('@_category') === 'lair' || /^lair actions?$/i.test(name));
      const section = /^regional effects$/i.test(name)
        ? 'trait'
        : isLair
          ? 'lair'
          : name === title
            ? listed
            : 'bonus';
      const text = paragraphs(item.texts('text').join('\n')) || bareAttack(item.list('attack')[0]);
      return featureOf(section, titled(name, limitOf(item.text('recharge'))), text);
    }),
  );
}

const numbers = (text: string) => text.split(',').map((figure) => Number(figure) || 0);

/** The apps' own files number what a compendium spells out. */
const bonusesOf = (items: ForeignValue[], key: string, names: readonly string[]) =>
  joined(
    items.map(
      (item) => item.text() || `${names[item.number(key) ?? 0]} ${item.text('modifier') || 0}`,
    ),
  );

/** A compendium's monster, or a Game Master campaign's monster, NPC or character. */
export function readFightClubCreature(
  record: ForeignValue,
  kind: StatBlock['kind'],
): StatBlockText {
  const isNative = record.has('abilities', 'hpmax');
  const listed = record.text('abilities').split(',');
  const cr = isNative ? record.number('cr') : undefined;
  // A compendium's slots start at 1st level. The apps' own start with cantrips.
  const slots = trimSlots(numbers(record.text('slots')).slice(isNative ? 1 : 0));
  const [type, ...book] = record.text('type').split(/,(?![^()]{0,200}\))/);
  const sourceTrait = record.list('trait').find((trait) => trait.text('name') === 'Source');
  const features = featuresOf(record);
  const spellAbility = readAbility(record.text('spellability'));
  // Game Master calls a character "Dwarf Cleric 5", and keeps the real name in the label.
  const calling = kind === 'character' && record.has('label') ? record.text('name') : '';
  const level = record.number('level') ?? (Number(/ (\d\d?)$/.exec(calling)?.[1]) || undefined);
  const known = classIn(calling);
  return {
    name: kind === 'monster' ? record.text('name', 'label') : record.text('label', 'name'),
    kind,
    source:
      sourceTrait?.texts('text')[0] ||
      joined(book, ',') ||
      /^Source:(.*)/m.exec(record.text('description'))?.[1],
    size: sizes[record.number('size') ?? -1] ?? record.text('size'),
    type: type || calling,
    alignment: record.text('alignment'),
    ac: record.text('ac'),
    acNote: record.text('armor'),
    hp: record.text('hpmax', 'hp'),
    hitDice: record.text('hd'),
    speed: record.text('speed'),
    scores: abilities.map((ability, i) => record.text(ability) || listed[i]),
    saves: bonusesOf(record.list('save', 'savingthrow'), 'ability', abilities),
    skills: bonusesOf(record.list('skill'), 'id', skills),
    resistances: defenseLine(record.texts('resist')),
    immunities: defenseLine(record.texts('immune')),
    vulnerabilities: defenseLine(record.texts('vulnerable')),
    conditionImmunities: joined(record.texts('conditionimmune')),
    senses: joined([
      ...record.texts('senses'),
      record.has('passive') &&
        !/passive/i.test(record.text('senses')) &&
        `passive Perception ${record.text('passive')}`,
    ]),
    languages: joined(record.texts('languages')),
    cr: cr !== undefined && cr <= 0 ? (['1/2', '1/4', '1/8'][-cr] ?? '0') : record.text('cr'),
    initiative: record.text('init'),
    features,
    notes: paragraphs(record.texts('description').join('\n')),
    currentHp: record.number('hpcurrent'),
    tempHp: record.number('hptemp'),
    ...((slots.length || level || spellAbility) && {
      exact: {
        ...(slots.length && { spellSlots: slots }),
        ...(spellAbility && { spellAbility }),
        ...(level && {
          hitDiceCount: level,
          hitDieSize: known?.die,
          classes: known && [{ name: known.name, level }],
        }),
      },
    }),
    guessed: known && level && !record.has('hd') ? ['hitDieSize'] : [],
  };
}

/** Fight Club's own character file, which stores base scores and leaves the AC to be worked out. */
export function readFightClubCharacter(record: ForeignValue): StatBlockText {
  const common = readFightClubCreature(record, 'character');
  const owners = ['race', 'background', 'class'].flatMap((tag) => record.list(tag));
  const holders = [...owners, ...[record, ...owners].flatMap((owner) => owner.list('feat'))];
  const raises = holders
    .flatMap((holder) => holder.list('mod'))
    .filter((mod) => mod.number('category') === 1);
  const scores = abilities.map((_, i) => {
    const base = Number(common.scores?.[i] || NaN);
    const mine = raises.filter((mod) => (mod.number('type') ?? 0) === i);
    return Number.isNaN(base) ? undefined : base + sum(mine.map((mod) => mod.number('value')));
  });
  const mod = (ability: Ability) => modifierOf(scores[abilities.indexOf(ability)] ?? 10);

  const classes = record
    .list('class')
    .map((owner) => ({ name: owner.text('name') || 'Class', level: owner.number('level') || 1 }));
  const dice = record.list('class').map((owner, i) => {
    const die =
      [4, 6, 8, 10, 12][owner.number('hd') ?? -1] ?? /\d+$/.exec(owner.text('hd').slice(-3))?.[0];
    return die && `${classes[i]?.level}d${die}`;
  });
  const proficiency = proficiencyAt(sum(classes.map(({ level }) => level)));
  const codes = new Set(holders.flatMap((holder) => holder.texts('proficiency')).map(Number));
  const worn = record
    .list('item')
    .filter((item) => item.is('slot'))
    .map((item) => item.text('name'));
  const armor = worn.map((name) => acInArmor(name, mod('dex'))).find(Boolean) ?? 10 + mod('dex');
  const slots = [record, ...record.list('class')].map((owner) =>
    trimSlots(numbers(owner.text('slots')).slice(1)),
  );

  return {
    ...common,
    type: record.text('race.name'),
    speed: common.speed || record.text('race.speed'),
    scores,
    ac: common.ac || armor + (worn.some((name) => /shield/i.test(name)) ? 2 : 0),
    hitDice: dice.every(Boolean) ? joined(dice, '+') : usualHitDice(classes),
    saves:
      common.saves ||
      joined(abilities.map((a, i) => codes.has(i) && `${a} ${mod(a) + proficiency}`)),
    skills:
      common.skills ||
      joined(
        skills.map((s, i) => codes.has(100 + i) && `${s} ${mod(skillAbilities[s]) + proficiency}`),
      ),
    exact: { classes, spellSlots: slots.find((row) => row.length) },
    guessed: [
      ...(common.ac ? [] : (['ac'] as const)),
      ...(dice.every(Boolean) ? [] : (['hitDieSize'] as const)),
    ],
  };
}
