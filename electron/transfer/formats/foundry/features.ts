import { readAbility } from '@shared/prose/plain';
import type { Feature, UsageLimit } from '@shared/schema/stat-block';
import { abilityNames } from '@shared/vocabulary';
import type { FeatureSection } from '@shared/vocabulary';
import { spellList } from '../common/classes';
import type { FoundryActor } from './actor';
import { systemOf } from './effects';
import { attackOf, damageTexts, hasProperty, isAttack, saveDc, usesOf } from './rolls';
import type { Use } from './rolls';
import { descriptionText } from './text';
import { joined } from '../common/foreign-value';
import type { ForeignValue } from '../common/foreign-value';
import { featureOf } from '../common/stat-block-text';
import { hitText, titled } from '../common/rules-text';

const sections = new Map<string, FeatureSection>([
  ['action', 'action'],
  ['bonus', 'bonus'],
  ['reaction', 'reaction'],
  ['legendary', 'legendary'],
  ['mythic', 'legendary'],
  ['lair', 'lair'],
]);

function limitOf(actor: FoundryActor, holder: ForeignValue): UsageLimit | undefined {
  const recovery = holder.list('uses.recovery').filter((entry) => entry.isRecord());
  const onDie = recovery.find((entry) => entry.text('period') === 'recharge');
  // Foundry rolls against 6 unless it is told otherwise.
  const recharge = holder.number('recharge.value') || (onDie && (onDie.number('formula') ?? 6));
  if (recharge) return { per: 'recharge', from: recharge };
  const periods = [
    holder.text('uses.per'),
    ...recovery
      .filter((entry) => entry.text('type') !== 'formula')
      .map((entry) => entry.text('period')),
  ];
  const uses = actor.calculate(holder.text('uses.max'));
  if (!uses || uses > 99 || !periods.some((period) => /^(?:sr|lr|day|dawn|dusk)$/.test(period)))
    return undefined;
  return { per: periods.includes('sr') ? 'rest' : 'day', uses };
}

/** The sentence for a roll that the item holds only as numbers. */
function missingRoll(uses: Use[], text: string): string {
  const attack = uses.find(isAttack);
  if (attack) {
    if (/to hit\b|attack roll:/i.test(text)) return '';
    const versatile = hasProperty(attack.item, 'ver') ? damageTexts(attack, true)[0] : '';
    return joined([attackOf(attack), hitText(damageTexts(attack), versatile)], ' ');
  }
  const save = uses.find(({ activity }) => activity.has('save.ability'));
  const ability = readAbility(save?.activity.texts('save.ability')[0] ?? '');
  if (!save || !ability || /\bDC\b|\bsav(?:e|ing)/i.test(text) || !saveDc(save)) return '';
  const damage = damageTexts(save).join(' plus ');
  const half = save.activity.text('damage.onSave') === 'half' && 'Success: Half damage.';
  return joined(
    [
      `${abilityNames[ability]} Saving Throw: DC ${saveDc(save)}.`,
      damage && `Failure: ${damage}.`,
      damage && half,
    ],
    ' ',
  );
}

function itemFeature(actor: FoundryActor, item: ForeignValue): Feature[] {
  const system = systemOf(item);
  const uses = usesOf(actor, item);
  const name = item.text('name');
  const isWeapon = item.text('type') === 'weapon';
  // What a longsword looks like is no use at the table.
  const text =
    isWeapon && actor.isCharacter
      ? ''
      : descriptionText(actor, system.text('description.value'), uses);
  const activation = uses
    .map(({ activity }) => activity.at('activation'))
    .find((a) => sections.has(a.text('type')));
  const section =
    (!hasProperty(system, 'trait') && sections.get(activation?.text('type') ?? '')) ||
    (isWeapon ? 'action' : 'trait');
  const resistances = /^legendary resistance$/i.test(name) && actor.number('resources.legres.max');
  // Where an item casts several spells, the uses of each are its own.
  const activities = uses.map(({ activity }) => activity);
  const casts = activities.filter((activity) => activity.text('type') === 'cast');
  const isSpellList = casts.length > 1 || /spellcasting/i.test(name);
  const limit: UsageLimit | undefined = resistances
    ? { per: 'day', uses: resistances }
    : [system, ...activities.filter((activity) => !(isSpellList && casts.includes(activity)))]
        .map((holder) => limitOf(actor, holder))
        .find(Boolean);
  const cost = section === 'legendary' ? activation?.number('cost', 'value') : 1;
  return featureOf(
    section,
    titled(name, limit, cost),
    joined([missingRoll(uses, text), text], '\n'),
  );
}

export function foundryFeatures(actor: FoundryActor): Feature[] {
  const isFirst = ({ name }: Feature) => Number(name.startsWith('Multiattack'));
  const features = actor
    .items('weapon', 'feat')
    .flatMap((item) => itemFeature(actor, item))
    .sort((a, b) => isFirst(b) - isFirst(a));
  const spells = spellList(
    actor
      .items('spell')
      .map((spell) => ({ name: spell.text('name'), level: systemOf(spell).number('level') ?? 0 })),
  );
  return [
    ...new Map(
      features.map((feature) => [`${feature.section} ${feature.name} ${feature.text}`, feature]),
    ).values(),
    ...(spells ? featureOf('trait', 'Spells', spells) : []),
  ];
}
