import type { UsageLimit } from '@shared/schema/stat-block';
import { joined } from '../common/foreign-value';
import type { ForeignValue } from '../common/foreign-value';
import { fromMarkdown } from '../common/markup';
import { featureLists, readOpen5eV1 } from '../open5e/monster';
import { defenseLine, featureOf } from '../common/stat-block-text';
import type { StatBlockText } from '../common/stat-block-text';
import { titled } from '../common/rules-text';

function limitOf(usage: ForeignValue): UsageLimit | undefined {
  const type = usage.text('type');
  if (type === 'per day') return { per: 'day', uses: usage.number('times') ?? 1 };
  if (type === 'recharge on roll') return { per: 'recharge', from: usage.number('min_value') ?? 6 };
  if (type !== 'recharge after rest') return undefined;
  return { per: usage.texts('rest_types').join() === 'long' ? 'day' : 'rest', uses: 1 };
}

/** The best AC that needs no spell or circumstance. */
function armorOf(monster: ForeignValue): Pick<StatBlockText, 'ac' | 'acNote'> {
  const options = monster.list('armor_class').filter((option) => option.has('value'));
  const always = options.filter((option) => !['spell', 'condition'].includes(option.text('type')));
  const best =
    always.sort((a, b) => (b.number('value') ?? 0) - (a.number('value') ?? 0))[0] ?? options[0];
  if (!best) return {};
  const notes = options.flatMap((option) => {
    const proviso = option.text('spell.name', 'condition.name').toLowerCase();
    if (proviso)
      return `${option.text('value')} ${option.has('spell') ? 'with' : 'while'} ${proviso}`;
    if (option.text('type') === 'natural') return 'natural armor';
    return (
      option.text('desc') || option.list('armor').map((armor) => armor.text('name').toLowerCase())
    );
  });
  return { ac: best.text('value'), acNote: joined(notes) };
}

const passiveLast = ([a]: [string, unknown], [b]: [string, unknown]) =>
  Number(a.startsWith('passive')) - Number(b.startsWith('passive'));

/** Open5e's first format grew from the same dump, so only the differences are read here. */
export function readFiveEDatabase(monster: ForeignValue): StatBlockText {
  const common = readOpen5eV1(monster);
  const names = (key: string) =>
    defenseLine(monster.list(key).map((item) => item.text('name') || item.text()));
  const bonuses = joined(
    monster
      .list('proficiencies')
      .map(
        (item) =>
          `${item.text('proficiency.name', 'name').split(':').at(-1)} ${item.text('value')}`,
      ),
  );
  const senses = monster
    .entries('senses')
    .sort(passiveLast)
    .map(([sense, range]) => {
      return `${sense.replace('passive_perception', 'passive Perception')} ${range.text()}`;
    });
  return {
    ...common,
    ...armorOf(monster),
    source: '5e-database',
    hitDice: monster.text('hit_dice', 'hit_points_roll'),
    saves: bonuses || common.saves,
    skills: bonuses || common.skills,
    resistances: names('damage_resistances'),
    immunities: names('damage_immunities'),
    vulnerabilities: names('damage_vulnerabilities'),
    conditionImmunities: names('condition_immunities'),
    senses: common.senses || joined(senses),
    proficiency: monster.text('proficiency_bonus'),
    features: featureLists.flatMap(([key, section]) =>
      monster.list(key).flatMap((item) => {
        const title = titled(item.text('name').replace(/\.$/, ''), limitOf(item.at('usage')));
        return featureOf(section, title, fromMarkdown(item.text('desc')));
      }),
    ),
  };
}
