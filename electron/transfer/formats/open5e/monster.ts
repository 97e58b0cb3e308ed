import type { UsageLimit } from '@shared/schema/stat-block';
import { abilities, abilityNames } from '@shared/vocabulary';
import type { FeatureSection } from '@shared/vocabulary';
import { actionLists } from '../common/action-lists';
import { joined } from '../common/foreign-value';
import type { ForeignValue } from '../common/foreign-value';
import { fromMarkdown } from '../common/markup';
import { defenseLine, featureOf } from '../common/stat-block-text';
import type { StatBlockText } from '../common/stat-block-text';
import { bonusLine, sensesLine, speedLine, titled, withTags } from '../common/rules-text';

export const longAbilities = abilities.map((ability) => abilityNames[ability].toLowerCase());

export const featureLists: [string, FeatureSection][] = [
  ['special_abilities', 'trait'],
  ...actionLists,
];

const feature = (section: FeatureSection, title: string, item: ForeignValue) =>
  featureOf(section, title, fromMarkdown(item.texts('desc').join('\n')));

export function readOpen5eV1(monster: ForeignValue): StatBlockText {
  const defenses = (key: string) => defenseLine(monster.texts(key));
  // Early dumps keep each skill at the top level. Later, a Perception there may be the passive one.
  const isEarly = !monster.entries().some(([key]) => key === 'skills');
  const isPassive = !isEarly && !monster.has('skills.perception') && monster.has('perception');
  const senses = monster.text('senses');
  return {
    name: monster.text('name'),
    source: monster.text('document__title', 'document__slug'),
    size: monster.text('size'),
    type: withTags(monster.text('type'), monster.text('subtype')),
    alignment: monster.text('alignment'),
    ac: monster.text('armor_class'),
    acNote: monster.text('armor_desc'),
    hp: monster.text('hit_points'),
    hitDice: monster.text('hit_dice'),
    speed: speedLine(monster.at('speed')),
    scores: longAbilities.map((ability) => monster.text(ability)),
    saves: joined(
      longAbilities.map((a) => monster.has(`${a}_save`) && `${a} ${monster.text(`${a}_save`)}`),
    ),
    skills: bonusLine(isEarly ? monster : monster.at('skills')),
    resistances: defenses('damage_resistances'),
    immunities: defenses('damage_immunities'),
    vulnerabilities: defenses('damage_vulnerabilities'),
    conditionImmunities: defenses('condition_immunities'),
    senses: joined([
      senses,
      isPassive && !/passive/i.test(senses) && `passive Perception ${monster.text('perception')}`,
    ]),
    languages: monster.text('languages'),
    cr: monster.text('challenge_rating', 'cr'),
    features: featureLists.flatMap(([key, section]) =>
      monster.list(key).flatMap((item) => feature(section, item.text('name'), item)),
    ),
    legendaryActions: monster.text('legendary_desc'),
    notes: fromMarkdown(monster.text('desc')),
  };
}

const actionTypes = new Map<string, FeatureSection>([
  ['BONUS_ACTION', 'bonus'],
  ['REACTION', 'reaction'],
  ['LEGENDARY_ACTION', 'legendary'],
  ['LAIR_ACTION', 'lair'],
]);

function limitOf(usage: ForeignValue): UsageLimit | undefined {
  const type = usage.text('type');
  const param = usage.number('param');
  if (type === 'PER_DAY') return { per: 'day', uses: param ?? 1 };
  if (type.includes('REST')) return { per: 'rest', uses: param || 1 };
  return type.startsWith('RECHARGE') ? { per: 'recharge', from: param ?? 6 } : undefined;
}

export function readOpen5eV2(monster: ForeignValue): StatBlockText {
  const defenses = (key: string) => {
    const all = monster.at('resistances_and_immunities');
    const from = all.has() ? all : monster;
    return (
      from.text(`${key}_display`) ||
      joined(from.list(key).map((type) => type.text('name') || type.text()))
    );
  };
  // The structured attacks disagree with the text in real responses, so only the text is read.
  const actions = monster
    .list('actions')
    .sort((a, b) => (a.number('order_in_statblock') ?? 0) - (b.number('order_in_statblock') ?? 0))
    .flatMap((action) => {
      const section = actionTypes.get(action.text('action_type')) ?? 'action';
      const cost =
        section === 'legendary' ? action.number('legendary_action_cost', 'legendary_cost') : 1;
      const name = withTags(action.text('name'), action.text('limited_to_form'));
      return feature(section, titled(name, limitOf(action.at('usage_limits')), cost), action);
    });
  return {
    name: monster.text('name'),
    source: monster.text('document.name'),
    size: monster.text('size.name', 'size'),
    type: monster.text('type.name', 'type'),
    alignment: monster.text('alignment'),
    ac: monster.text('armor_class'),
    acNote: monster.text('armor_detail'),
    hp: monster.text('hit_points'),
    hitDice: monster.text('hit_dice'),
    speed: speedLine(monster.at('speed')),
    scores: longAbilities.map((ability) => monster.text(`ability_scores.${ability}`)),
    saves: bonusLine(monster.at('saving_throws')),
    skills: bonusLine(monster.at('skill_bonuses')),
    resistances: defenses('damage_resistances'),
    immunities: defenses('damage_immunities'),
    vulnerabilities: defenses('damage_vulnerabilities'),
    conditionImmunities: defenses('condition_immunities'),
    senses: sensesLine(
      (sense) => monster.number(`${sense}_range`),
      monster.number('passive_perception'),
    ),
    languages: monster.text('languages.as_string'),
    cr: monster.text('challenge_rating', 'challenge_rating_decimal', 'challenge_rating_text'),
    proficiency: monster.text('proficiency_bonus'),
    initiative: monster.text('initiative_bonus'),
    features: [
      ...monster.list('traits').flatMap((trait) => feature('trait', trait.text('name'), trait)),
      ...actions,
    ],
  };
}
