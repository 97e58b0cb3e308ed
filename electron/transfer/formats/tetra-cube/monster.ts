import { readSkill } from '@shared/prose/bonuses';
import { readCr } from '@shared/prose/challenge';
import { readAbility, wordsOf } from '@shared/prose/plain';
import { dieBySize, proficiencyAt } from '@shared/rules/complete-stat-block';
import { modifierOf } from '@shared/rules/statistics';
import { abilities, sizes, skillAbilities } from '@shared/vocabulary';
import type { FeatureSection } from '@shared/vocabulary';
import { acInArmor } from '../common/armor';
import { joined, ForeignValue } from '../common/foreign-value';
import { fromMarkdown } from '../common/markup';
import { featureOf } from '../common/stat-block-text';
import type { StatBlockText } from '../common/stat-block-text';
import { averaged, diceText, plus, sensesLine, speedLine, withTags } from '../common/rules-text';

/** Each list, and the switch without which it is left over from an earlier edit. */
const sections: [string, FeatureSection, string?][] = [
  ['abilities', 'trait'],
  ['actions', 'action'],
  ['bonusActions', 'bonus'],
  ['reactions', 'reaction'],
  ['legendaries', 'legendary', 'isLegendary'],
  ['mythics', 'legendary', 'isMythic'],
  ['lairs', 'lair', 'isLair'],
];

const placeholder =
  /\[(str|dex|con|int|wis|cha)? ?(atk|save|\d{1,3}d\d{1,3})? ?([+-] ?\d{1,3})?\]/gi;

function armorOf(monster: ForeignValue, dex: number): Pick<StatBlockText, 'ac' | 'acNote'> {
  const armor = wordsOf(monster.text('armorName')).join(' ');
  if (armor === 'other') return { ac: fromMarkdown(monster.text('otherArmorDesc')) };
  const shield = monster.number('shieldBonus') ?? 0;
  const natural = armor === 'natural armor' ? (monster.number('natArmorBonus') ?? 0) : 0;
  const ac = (acInArmor(armor, dex) ?? 10 + dex + natural) + shield;
  const worn = armor === 'mage armor' ? `${ac + 3} with mage armor` : armor !== 'none' && armor;
  return { ac, acNote: joined([worn, shield && 'shield']) };
}

function healthOf(monster: ForeignValue, con: number): Pick<StatBlockText, 'hp' | 'hitDice'> {
  if (monster.is('customHP')) return { hp: monster.text('hpText') };
  const size = sizes.find((known) => wordsOf(monster.text('size')).includes(known));
  const count = monster.number('hitDice');
  if (!size || !count) return {};
  const die = dieBySize[size];
  return { hp: Math.max(1, Math.floor(count * ((die + 1) / 2 + con))), hitDice: `${count}d${die}` };
}

export function readTetraCube(monster: ForeignValue): StatBlockText {
  const mod = (ability = '') => modifierOf(monster.number(`${readAbility(ability)}Points`) ?? 10);
  const custom = ['*', ''].includes(monster.text('cr'));
  const cr = monster.text(custom ? 'customCr' : 'cr');
  const proficiency = (custom && monster.number('customProf')) || proficiencyAt(readCr(cr) ?? 0);
  const shortName = monster.text('shortName') || monster.text('name').toLowerCase();

  const fill = (text: string) =>
    fromMarkdown(text)
      .replace(/\[MON(S?)\]/gi, (_, many) =>
        many ? monster.text('pluralName') || `${shortName}s` : shortName,
      )
      .replace(placeholder, (whole, ability?: string, use: string = '', extra: string = '0') => {
        const bonus = (ability ? mod(ability) : 0) + Number(extra.replace(' ', ''));
        if (/^\d/.test(use)) return averaged(diceText(use.toLowerCase(), bonus));
        if (!ability) return whole;
        if (/save/i.test(use)) return String(8 + proficiency + bonus);
        return plus(bonus + (use ? proficiency : 0));
      });

  const skills = monster.list('skills').flatMap((item) => {
    const skill = readSkill(item.text('name'));
    const times = item.has('note') ? 2 : 1;
    return skill ? [[skill, mod(skillAbilities[skill]) + proficiency * times] as const] : [];
  });
  const names = (items: ForeignValue[], between?: string) =>
    joined(
      items.map((item) => item.text('name')),
      between,
    );
  const damage = [...monster.list('damagetypes'), ...monster.list('specialdamage')];
  const defenses = (type: string) =>
    names(
      damage.filter((item) => item.text('type') === type),
      '; ',
    );
  const tongues = Object.groupBy(monster.list('languages'), (language) =>
    language.at('speaks').value === false ? 'understands' : 'speaks',
  );
  const speeds = ['burrow', 'climb', 'fly', 'swim'].map((kind) => [
    kind,
    monster.text(`${kind}Speed`),
  ]);

  return {
    name: monster.text('name'),
    size: monster.text('size'),
    type: withTags(monster.text('type'), monster.text('tag')),
    alignment: monster.text('alignment'),
    ...armorOf(monster, mod('dex')),
    ...healthOf(monster, mod('con')),
    speed: monster.is('customSpeed')
      ? monster.text('speedDesc')
      : speedLine(
          new ForeignValue({
            walk: monster.text('speed'),
            hover: monster.is('hover'),
            ...Object.fromEntries(speeds),
          }),
        ),
    scores: abilities.map((ability) => monster.text(`${ability}Points`)),
    saves: joined(
      monster
        .list('sthrows')
        .map((save) => `${save.text('name')} ${mod(save.text('name')) + proficiency}`),
    ),
    skills: joined(skills.map((skill) => skill.join(' '))),
    resistances: defenses('r'),
    immunities: defenses('i'),
    vulnerabilities: defenses('v'),
    conditionImmunities: names(monster.list('conditions')),
    senses: sensesLine(
      (sense) => monster.number(sense),
      10 + (new Map(skills).get('perception') ?? mod('wis')),
    ),
    languages: joined([
      names(tongues.speaks ?? []),
      tongues.understands &&
        joined(
          [`understands ${names(tongues.understands)}`, monster.text('understandsBut')],
          ' but ',
        ),
      monster.number('telepathy') && `telepathy ${monster.text('telepathy')} ft.`,
    ]),
    cr,
    proficiency,
    features: sections
      .filter(([, , flag]) => !flag || monster.is(flag))
      .flatMap(([key, section]) =>
        monster
          .list(key)
          .flatMap((item) => featureOf(section, item.text('name'), fill(item.text('desc')))),
      ),
    legendaryActions: monster.text('legendariesDescription'),
  };
}
