import { proficiencyAt } from '@shared/rules/complete-stat-block';
import { readCr } from '@shared/prose/challenge';
import { readAbility } from '@shared/prose/plain';
import { modifierOf } from '@shared/rules/statistics';
import { abilities, featureSections } from '@shared/vocabulary';
import type { FeatureSection } from '@shared/vocabulary';
import { copyResolver, keyOf } from './copy';
import { entriesText, spellcastingText, untag } from './text';
import type { Contents } from '../common/found';
import { joined } from '../common/foreign-value';
import type { ForeignValue } from '../common/foreign-value';
import { featureOf } from '../common/stat-block-text';
import type { StatBlockText } from '../common/stat-block-text';
import { bonusLine, speedLine, withTags } from '../common/rules-text';

export const fiveETools = '5etools';

const sections: [string, FeatureSection][] = [
  ['trait', 'trait'],
  ['action', 'action'],
  ['bonus', 'bonus'],
  ['reaction', 'reaction'],
  ['legendary', 'legendary'],
  ['mythic', 'legendary'],
];

const alignments = new Map(
  Object.entries({
    L: 'lawful',
    N: 'neutral',
    C: 'chaotic',
    G: 'good',
    E: 'evil',
    U: 'unaligned',
    A: 'any alignment',
  }),
);

function alignmentOf(codes: ForeignValue[]): string {
  if (codes.some((code) => code.isRecord()))
    return joined(
      codes.map((code) => code.text('special') || alignmentOf(code.list('alignment'))),
      ' or ',
    );
  const letters = codes.map((code) => code.text());
  if (letters.length <= 2)
    return joined(
      letters.map((code) => alignments.get(code) ?? code),
      ' ',
    );
  // A longer list names all the alignments that it may have.
  const missing = ['L', 'C', 'G', 'E'].filter((code) => !letters.includes(code));
  const opposite = { L: 'C', C: 'L', G: 'E', E: 'G' }[missing[0] ?? ''] ?? '';
  if (!opposite) return 'any alignment';
  const name =
    letters.length > 4 ? `non-${alignments.get(missing[0] ?? '')}` : alignments.get(opposite);
  return `any ${name} alignment`;
}

function defensesOf(items: ForeignValue[], key: string): string {
  const clauses = items.map((item) => {
    if (!item.isRecord()) return item.text();
    const [plain, nested] = [
      joined(item.texts(key)),
      item.list(key).filter((inner) => inner.isRecord()),
    ];
    const qualified = (types: string) =>
      types && joined([item.text('preNote'), types, item.text('note')], ' ');
    const inner = defensesOf(nested, key).split('; ');
    return item.text('special') || joined([plain, ...inner].map(qualified), '; ');
  });
  return untag(joined(clauses, '; '));
}

function armorOf(monster: ForeignValue): Pick<StatBlockText, 'ac' | 'acNote'> {
  const [first, ...others] = monster.list('ac');
  const figure = (ac: ForeignValue) => ac.text('ac', 'special') || ac.text();
  const notes = first && [...first.texts('from'), first.text('condition')];
  const more = others.map((ac) =>
    joined([figure(ac), ac.text('condition') || joined(ac.texts('from'))], ' '),
  );
  return { ac: first && untag(figure(first)), acNote: untag(joined([...(notes ?? []), ...more])) };
}

function lairActions(group: ForeignValue | undefined) {
  const options = group?.list('lairActions').flatMap((entry) => entry.list('items')) ?? [];
  return options.flatMap((option, i) =>
    featureOf(
      'lair',
      untag(option.text('name')) || `Lair action ${i + 1}`,
      entriesText(option.isRecord() ? option.at('entries', 'entry') : option),
    ),
  );
}

export function readFiveETools(monster: ForeignValue, group?: ForeignValue): StatBlockText {
  const cr = monster.text('cr.cr', 'cr');
  const trained = monster.number('initiative.proficiency');
  const tags = monster
    .list('type.tags')
    .map((tag) => tag.text() || joined([tag.text('prefix'), tag.text('tag')], ' '));
  const type =
    monster.text('type.type', 'type') || joined(monster.texts('type.type.choose'), ' or ');
  const castings = monster.list('spellcasting');
  const spellAbility = readAbility(
    (castings.find((c) => c.has('spells')) ?? castings[0])?.text('ability') ?? '',
  );
  const unapplied = joined(monster.texts('_unapplied'));
  return {
    name: monster.text('name'),
    source: monster.text('source'),
    size: monster.texts('size')[0],
    type: withTags(monster.has('type.swarmSize') ? `swarm of ${type}s` : type, joined(tags)),
    alignment: joined(
      [monster.text('alignmentPrefix'), alignmentOf(monster.list('alignment'))],
      ' ',
    ),
    ...armorOf(monster),
    hp: untag(monster.text('hp.average', 'hp.special', 'hp')),
    hitDice: monster.text('hp.formula'),
    speed: speedLine(monster.at('speed')),
    scores: abilities.map((ability) => monster.text(ability)),
    saves: monster.text('save') || bonusLine(monster.at('save')),
    skills: monster.text('skill') || bonusLine(monster.at('skill')),
    resistances: defensesOf(monster.list('resist'), 'resist'),
    immunities: defensesOf(monster.list('immune'), 'immune'),
    vulnerabilities: defensesOf(monster.list('vulnerable'), 'vulnerable'),
    conditionImmunities: defensesOf(monster.list('conditionImmune'), 'conditionImmune'),
    senses: untag(
      joined([
        ...monster.texts('senses'),
        monster.has('passive') && `passive Perception ${monster.text('passive')}`,
      ]),
    ),
    languages: untag(joined(monster.texts('languages'))),
    cr,
    initiative: trained
      ? modifierOf(monster.number('dex') ?? 10) + trained * proficiencyAt(readCr(cr) ?? 0)
      : monster.text('initiative.initiative', 'initiative'),
    features: [
      ...sections.flatMap(([key, section]) =>
        monster
          .list(key)
          .flatMap((item) =>
            featureOf(section, untag(item.text('name')), entriesText(item.at('entries'))),
          ),
      ),
      ...castings.flatMap((casting) => {
        const section =
          featureSections.find((known) => known === casting.text('displayAs')) ?? 'trait';
        return featureOf(
          section,
          untag(casting.text('name')) || 'Spellcasting',
          spellcastingText(casting),
        );
      }),
      ...lairActions(group),
    ],
    legendaryActions:
      monster.text('legendaryActions') || entriesText(monster.at('legendaryHeader')),
    notes: joined(
      [
        unapplied && `Not applied from the 5etools copy: ${unapplied}.`,
        entriesText(monster.at('fluff.entries')),
      ],
      '\n',
    ),
    guessed: (['maxHp', 'ac', ...abilities] as const).filter((field) =>
      monster.texts('_unsure').includes(field === 'maxHp' ? 'hp' : field),
    ),
    ...(spellAbility && { exact: { spellAbility } }),
  };
}

export function readBestiary(file: ForeignValue): Contents {
  const monsters = file.list('monster');
  const resolve = copyResolver(monsters, file.list('monsterTemplate'));
  const groups = new Map(file.list('legendaryGroup').map((group) => [keyOf(group), group]));
  return {
    format: fiveETools,
    entries: monsters.map((monster) => ({
      name: monster.text('name'),
      read() {
        const whole = resolve(monster);
        return readFiveETools(whole, groups.get(keyOf(whole.at('legendaryGroup'))));
      },
    })),
  };
}
