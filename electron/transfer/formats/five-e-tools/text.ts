import { limitText } from '@shared/prose/feature';
import { readAbility } from '@shared/prose/plain';
import { abilityNames } from '@shared/vocabulary';
import { ordinal, plural } from '@shared/words';
import { joined } from '../common/foreign-value';
import type { ForeignValue } from '../common/foreign-value';

function attackKind(codes: string): string {
  const reach = joined([codes.includes('m') && 'Melee', codes.includes('r') && 'Ranged'], ' or ');
  return joined(
    [reach, codes.includes('w') && 'Weapon', codes.includes('s') && 'Spell', 'Attack'],
    ' ',
  );
}

const withSign = (bonus: string) => (/^\d/.test(bonus) ? `+${bonus}` : bonus);

const labels = new Map([
  ['h', 'Hit: '],
  ['m', 'Miss: '],
  ['hom', 'Hit or Miss: '],
  ['actSaveSuccess', 'Success:'],
  ['actSaveSuccessOrFail', 'Failure or Success:'],
  ['actTrigger', 'Trigger:'],
  ['actResponse', 'Response:'],
]);

function tagText(tag: string, body: string): string {
  const [first = '', second, third, , fifth] = body.trim().split('|');
  switch (tag) {
    case 'atk':
      return `${attackKind(first)}:`;
    case 'atkr':
      return `${attackKind(first)} Roll:`;
    case 'hit':
    case 'd20':
      return second || withSign(first);
    case 'dc':
      return `DC ${second || first}`;
    case 'recharge':
      return `(Recharge ${first && first !== '6' ? `${first}–6` : 6})`;
    case 'actSave': {
      const ability = readAbility(first);
      return `${ability ? abilityNames[ability] : first} Saving Throw:`;
    }
    case 'actSaveFail':
      return `${['', 'First ', 'Second ', 'Third '][Number(first)] ?? ''}Failure:`;
    case 'actSaveFailBy':
      return `Failure by ${first} or More:`;
    case 'hitYourSpellAttack':
      return first || 'your spell attack modifier';
    case 'dcYourSpellSave':
      return first || 'your spell save DC';
    case 'chance':
      return second || `${first} percent`;
    case 'skillCheck':
    case 'savingThrow':
      return withSign(first.split(' ').at(-1) ?? '');
    case 'damage':
    case 'dice':
      return second || first;
    case 'scaledamage':
    case 'scaledice':
      return third || first;
    case 'quickref':
      return fifth || first;
    case 'book':
    case 'adventure':
    case 'filter':
    case 'link':
    case 'footnote':
      return first;
    default:
      return labels.get(tag) ?? (third || first);
  }
}

/** Replaces `{@tag …}` markup with the words it stands for, innermost first. */
export function untag(text: string): string {
  for (let depth = 0; depth < 6 && text.includes('{@'); depth++)
    text = text.replace(/\{@(\w+)\b([^{}]*)\}/g, (_, tag: string, body: string) =>
      tagText(tag, body),
    );
  return text.replace(/ {2,}/g, ' ');
}

export function entriesText(entries: ForeignValue): string {
  const lines = entries.list().map((entry) => {
    if (!entry.isRecord())
      return entry.isList() ? joined(entry.list().map(entriesText), ' | ') : untag(entry.text());
    const name = untag(entry.text('name', 'caption'));
    const body = entriesText(entry.at('entries', 'entry', 'items', 'rows'));
    return joined([name && (/[.:!?]$/.test(name) ? name : `${name}.`), body], ' ');
  });
  return joined(lines, '\n');
}

const per = (period: string) => (count: number) => `${count}/${period}`;

/** The lists that are keyed by a number, and how a stat block words each. */
const limits: Record<string, (count: number) => string> = {
  recharge: (from) => limitText({ per: 'recharge', from }),
  legendary: (count) => plural(count, 'legendary action'),
  charges: (count) => plural(count, 'charge'),
  daily: per('day'),
  rest: per('rest'),
  restLong: per('long rest'),
  weekly: per('week'),
  monthly: per('month'),
  yearly: per('year'),
};

export function spellcastingText(casting: ForeignValue): string {
  const hidden = casting.texts('hidden');
  const spells = (list: ForeignValue) =>
    joined(list.list().map((spell) => untag(spell.text('entry') || spell.text())));
  const line = (key: string, label: string, list: ForeignValue) =>
    list.has() && !hidden.includes(key) && `${label}: ${spells(list)}`;
  const limited = Object.entries(limits).flatMap(([key, label]) =>
    casting
      .entries(key)
      .map(([uses, list]) =>
        line(key, `${label(parseInt(uses))}${uses.endsWith('e') ? ' each' : ''}`, list),
      ),
  );
  const levels = casting.entries('spells').map(([level, row]) => {
    const slots = row.number('slots');
    const label = `${ordinal(Number(level))} level${slots ? ` (${plural(slots, 'slot')})` : ''}`;
    return line('spells', level === '0' ? 'Cantrips (at will)' : label, row.at('spells'));
  });
  return joined(
    [
      entriesText(casting.at('headerEntries')),
      line('constant', 'Constant', casting.at('constant')),
      line('will', 'At will', casting.at('will')),
      ...limited,
      line('ritual', 'Rituals', casting.at('ritual')),
      ...levels,
      entriesText(casting.at('footerEntries')),
    ],
    '\n',
  );
}
