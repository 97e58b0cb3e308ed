import type { Feature, UsageLimit } from '@shared/schema/stat-block';
import type { FeatureSection } from '@shared/vocabulary';
import { abilityById, isWorn } from './sheet';
import type { BeyondSheet } from './sheet';
import { spellList } from '../common/classes';
import { joined, sum } from '../common/foreign-value';
import type { ForeignValue } from '../common/foreign-value';
import { fromHtml } from '../common/markup';
import { featureOf } from '../common/stat-block-text';
import { attackText, damageText, diceText, hitText, titled } from '../common/rules-text';

const adjustments = { name: 8, damageBonus: 10, hitBonus: 12, hitOverride: 13, pact: 28, hex: 29 };

const slug = (name: string) => name.toLowerCase().replace(/[^a-z]+/g, '-');

function weaponOf(sheet: BeyondSheet, item: ForeignValue): Feature[] {
  const weapon = item.at('definition');
  const custom = (key: keyof typeof adjustments) =>
    sheet.adjustment(adjustments[key], item.number('id') ?? 0);
  const property = (name: string) => weapon.list('properties').find((p) => p.text('name') === name);
  const ranged = weapon.number('attackType') === 2;
  const monk =
    weapon.is('isMonkWeapon') && sheet.classes.find((c) => c.text('definition.name') === 'Monk');
  const mod = Math.max(
    sheet.mod(ranged ? 'dex' : 'str'),
    ...(property('Finesse') || monk ? [sheet.mod('str'), sheet.mod('dex')] : []),
    ...(custom('hex')?.is() ? [sheet.mod('cha')] : []),
  );
  const granted =
    weapon.is('canAttune') && !item.is('isAttuned') ? [] : weapon.list('grantedModifiers');
  const magic = sum(
    granted.filter((m) => m.text('subType') === 'magic').map((m) => m.number('value')),
  );
  const category = weapon.number('categoryId') === 1 ? 'simple-weapons' : 'martial-weapons';
  const trained =
    custom('pact')?.is() || sheet.all('proficiency', category, slug(weapon.text('type'))).length;
  const reach = ranged ? 'ranged' : 'melee';
  const toHit =
    mod +
    magic +
    (trained ? sheet.proficiency : 0) +
    sheet.bonus('weapon-attacks', `${reach}-attacks`, `${reach}-weapon-attacks`) +
    (custom('hitBonus')?.number() ?? 0);

  const bonus = mod + magic + (custom('damageBonus')?.number() ?? 0);
  const blow = (dice: string) =>
    damageText(
      diceText(dice, bonus + (dice ? 0 : (weapon.number('fixedDamage') ?? 0))),
      weapon.text('damageType'),
    );
  const extra = granted
    .filter(
      (m) => m.text('type') === 'damage' && m.has('dice.diceString') && !m.text('restriction'),
    )
    .map((m) => damageText(m.text('dice.diceString'), m.text('subType')));
  const twoHanded = property('Versatile')?.text('notes');
  const attack = attackText({
    ranged,
    bonus: custom('hitOverride')?.number() ?? toHit,
    reach: property('Reach') ? 10 : 5,
    range:
      ranged || property('Thrown')
        ? joined([weapon.text('range'), weapon.text('longRange')], '/')
        : '',
  });
  const hit = hitText(
    [blow(weapon.text('damage.diceString')), ...extra],
    twoHanded && blow(twoHanded),
  );
  return featureOf('action', custom('name')?.text() || weapon.text('name'), `${attack} ${hit}`);
}

function limitOf(sheet: BeyondSheet, use: ForeignValue): UsageLimit | undefined {
  const ability = abilityById(use.number('statModifierUsesId'));
  const proficiency = use.is('useProficiencyBonus') ? sheet.proficiency : 0;
  const most = Math.max(0, use.number('maxUses') ?? 0);
  const uses =
    (use.number('proficiencyBonusOperator') === 2 && proficiency
      ? most * proficiency
      : most + proficiency) + (ability ? Math.max(most ? 0 : 1, sheet.mod(ability)) : 0);
  if (!uses || uses > 99) return undefined;
  return { per: /^(?:1|short)/i.test(use.text('resetType')) ? 'rest' : 'day', uses };
}

const sections = new Map<number | undefined, FeatureSection>([
  [1, 'action'],
  [3, 'bonus'],
  [4, 'reaction'],
]);

/** Snippets hold `{{formulas}}` that only the site can fill in, so the full text is preferred. */
const textOf = (action: ForeignValue) =>
  fromHtml(action.text('description', 'snippet'))
    .replace(/\[\/?[a-z]+\]/g, '')
    .replace(/\{\{[^{}]*\}\}/g, '…');

export function beyondFeatures(sheet: BeyondSheet): Feature[] {
  const { file } = sheet;
  const carried = file
    .list('inventory')
    .filter(
      (item) =>
        item.text('definition.filterType') === 'Weapon' && item.has('definition.damageType'),
    );
  const weapons = (carried.some(isWorn) ? carried.filter(isWorn) : carried).flatMap((item) =>
    weaponOf(sheet, item),
  );
  const actions = ['race', 'class', 'feat']
    .flatMap((source) => file.list(`actions.${source}`))
    .flatMap((action) => {
      const title = titled(action.text('name'), limitOf(sheet, action.at('limitedUse')));
      const section = sections.get(action.number('activation.activationType')) ?? 'trait';
      return featureOf(section, title, textOf(action));
    });
  const spells = spellList(
    [
      ...file.list('classSpells').flatMap((known) => known.list('spells')),
      ...file.values('spells').flatMap((list) => list.list()),
    ].map((spell) => ({
      name: spell.text('definition.name'),
      level: spell.number('definition.level') ?? -1,
    })),
  );
  const features = [
    ...weapons,
    ...actions,
    ...(spells ? featureOf('trait', 'Spells', spells) : []),
  ];
  return [
    ...new Map(features.map((feature) => [`${feature.section} ${feature.name}`, feature])).values(),
  ];
}
