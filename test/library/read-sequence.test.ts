import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { activityText } from '@shared/prose/activities/activity-text';
import { activitiesOf, withActivities } from '@shared/prose/activities/read-activities';
import { readFeature } from '@shared/prose/feature';
import { Activity } from '@shared/schema/activity';

const action = (name, text, more) => ({ section: 'action', name, text, ...more });
const attack = (kind) =>
  `${kind} Weapon Attack: +5 to hit, one target. Hit: 6 (1d6 + 3) piercing damage.`;
const features = [
  action('Bite', attack('Melee')),
  action('Claw', attack('Melee')),
  action('Bone Sling', attack('Ranged')),
  action('Howl', 'All near must succeed on a DC 12 Wisdom saving throw or be frightened.', {
    limit: { per: 'day', uses: 1 },
  }),
  action('Spellcasting', 'At will: light'),
];
const stats = (feature) => ({ features: [feature, ...features] });
const read = (feature) => activitiesOf(stats(feature), feature).map(activityText);

test.each([
  ['The gaunt attacks once with its bite and twice with its claws.', ['Bite, 2 × Claw']],
  ['The gaunt bites once and claws twice.', ['Bite, 2 × Claw']],
  [
    'The gaunt makes two Claw attacks. If both hit, the target must succeed on a DC 12 STR save or be knocked prone.',
    ['2 × Claw', 'if both hit: DC 12 Strength save or prone'],
  ],
  ['The gaunt attacks twice.', ['2 × Bite or Claw or Bone Sling']],
  [
    'The gaunt makes two attacks, using Bite, Claw, or Bone Sling in any combination.',
    ['2 × Bite or Claw or Bone Sling'],
  ],
  ['The gaunt makes two melee attacks, neither of which can be a bite.', ['2 × Claw']],
  [
    'The gaunt makes a bite attack and a claw attack against two different targets.',
    ['Bite, Claw'],
  ],
  [
    'The gaunt makes two bite attacks, two claw attacks, or one of each.',
    ['2 × Bite', '2 Claw: 2 × Claw', '1 Bite, 1 Claw: Bite, Claw'],
  ],
  [
    'The gaunt makes three melee attacks or two with its sling.',
    ['3 × Bite or Claw', '2 Bone Sling: 2 × Bone Sling'],
  ],
  [
    'The gaunt makes two claw attacks. In place of one claw  it can howl.',
    ['2 × Claw', 'Howl for Claw: Claw, Howl'],
  ],
  [
    'The gaunt makes two Claw attacks. It can replace one attack with a use of Spellcasting to cast *Ice Knife* (level 2 version).',
    ['2 × Claw', 'Ice Knife for Claw: Claw, Ice Knife'],
  ],
  ['The gaunt makes one bite attack and two tail attacks.', []],
  ['The gaunt makes two tail attacks and one bite attack.', []],
])('Multiattack: %s', (text, expected) =>
  expect(read(action('Multiattack', text))).toEqual(expected),
);

test('a legendary action borrows an attack, and spends a limited action through a sequence', () => {
  const legendary = (text) => read({ section: 'legendary', name: 'Lash Out', text });
  expect(legendary('The gaunt moves up to half its speed and makes one Claw attack.')).toEqual([
    '+5 to hit, 1d6+3 piercing',
  ]);
  expect(legendary('The gaunt uses its Howl.')).toEqual(['Howl']);
  expect(
    legendary(
      'The gaunt uses Spellcasting to cast *Shatter* (level 3 version). It can’t do so again.',
    ),
  ).toEqual(['casts Shatter at 3rd level']);
});

test.each([
  [action('Multiattack', 'Das Biest greift zweimal an.'), true],
  [action('Biss', 'Nahkampfangriff: +4 auf Treffer. Treffer: 7 (2W4 + 2) Stichschaden.'), true],
  [action('Spit', 'All near roll against DC 13 Constitootion.'), true],
  [action('Hide', 'It takes a DC 15 Wisdom (Perception) check to spot it.'), undefined],
  [action('Biss', 'Treffer: 2W4', { activities: [] }), undefined],
  [features[0], undefined],
])('unread: %j', (feature, unread) =>
  expect(withActivities(stats(feature), feature).unread).toBe(unread),
);

test('a title that was cut inside its bracket keeps its limit', () =>
  expect(readFeature('action', 'Howl (1/Day', '')).toMatchObject({
    name: 'Howl',
    limit: { per: 'day', uses: 1 },
  }));

test('any jumble of words reads as activities that can be stored', () => {
  const words = fc.constantFrom(
    ...'The gaunt makes|two|0|999|1d4|attacks|bite|claw|howl|or|and|,|.|It can replace|with|in place of|+5 to hit,|Hit:|7 (2d6)|fire damage|the target is|grappled|(escape DC 0)|(escape DC 13)|poisoned|for 999 days|for 0 rounds|DC 12 Wisdom saving throw|fails by 0 or more,|at the start of each of its turns|hit point maximum is reduced by|casts|(level 0)'.split(
      '|',
    ),
  );
  fc.assert(
    fc.property(
      fc.constantFrom('Multiattack', 'Lash'),
      fc.array(words, { maxLength: 25, size: 'max' }),
      (name, parts) => {
        const feature = action(name, parts.join(' '));
        v.parse(v.array(Activity), activitiesOf(stats(feature), feature));
      },
    ),
    { seed: 12, numRuns: 1500 },
  );
});
