import { describe, expect, test } from 'vitest';
import { activityText } from '@shared/prose/activities/activity-text';
import { withActivities } from '@shared/prose/activities/read-activities';
import { readFeature } from '@shared/prose/feature';

function read(text) {
  const feature = readFeature('action', 'Gust', text);
  const { activities, unread = false } = withActivities({ features: [feature] }, feature);
  return { ways: activities.map(activityText), unread };
}
const hit = (text) => `Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: ${text}`;
const all = 'All in the cone take 21 (6d6) fire damage';
const save = 'DC 14 Dexterity saving throw';
const half = 'DC 14 Dexterity save or 6d6 fire (half on a success)';
const none = 'DC 14 Dexterity save or 6d6 fire';

describe('a save, wherever it is told', () => {
  test.each([
    [`${all}, halved by a successful ${save}.`, half],
    [`${all}, or 10 (3d6) fire damage with a successful ${save}.`, half],
    [`${all}, or no damage with a successful ${save}.`, none],
    [`It deals 21 (6d6) fire damage to all who fail a ${save}.`, none],
    [
      `Each makes a ${save}. Those who fail suffer 21 (6d6) fire damage. Those who succeed suffer half.`,
      half,
    ],
    [
      `Each makes a ${save}. On a success it takes 10 (3d6) fire damage. On a failure it takes 21 (6d6) fire damage.`,
      half,
    ],
    [
      `Each makes a ${save}, taking 21 (6d6) fire damage on a failure, or 10 (3d6) on a success.`,
      half,
    ],
    [`Each makes a ${save}. Failure deals 21 (6d6) fire damage; success deals half.`, half],
    [
      `Each must make a ${save} and take 21 (6d6) fire damage on a failure, half as much on a success.`,
      half,
    ],
    [
      'Each makes a Dexterity saving throw against DC 14, taking 21 (6d6) fire damage on a failure.',
      none,
    ],
    ['Each must make a DC 14\nDexterity saving throw or take 21 (6d6) fire damage.', none],
    ['DC 14 Dex save for half, 6d6 fire', half],
    ['Dex 14 save, 6d6 fire, save for half', half],
    [
      `Each makes a ${save}. On a failure, it is stunned for 1 minute, taking 21 (6d6) fire damage.`,
      `${none} and stunned for 10 rounds`,
    ],
    [
      `${all} and are blinded; a successful ${save} prevents the blindness.`,
      '6d6 fire, DC 14 Dexterity save or blinded',
    ],
    [
      `${all} and are blinded. Those that succeed on a ${save} take half damage and are not blinded.`,
      `${half} and blinded`,
    ],
    [
      hit(
        `5 (1d6 + 2) piercing damage plus 21 (6d6) fire damage and the target is blinded. A successful ${save} halves the fire damage and prevents blindness.`,
      ),
      `+6 to hit, 1d6+2 piercing, ${half} and blinded`,
    ],
  ])('%s', (text, way) => expect(read(text)).toEqual({ ways: [way], unread: false }));

  test('one that only ends an effect does not keep it off', () => {
    const feature = readFeature(
      'action',
      'Word',
      'The target is stunned. It can make a DC 20 Constitution saving throw at the end of each of its turns, ending the effect on a success.',
    );
    expect(withActivities({ features: [feature] }, feature).activities).toEqual([
      {
        label: '',
        damage: [],
        effects: [{ name: 'stunned', repeats: true, save: { ability: 'con', dc: 20 } }],
      },
    ]);
  });
});

describe('a hit', () => {
  test.each([
    ...['‐ 1', '‒ 1', '― 1', '+ -1'].map((less) => [`3 (1d8 ${less}) cold damage.`, '1d8-1 cold']),
    ['7 [1d8 ＋ 3] cold damage.', '1d8+3 cold'],
    ['4 (1d8) cold damage. The target also takes 3 (1d6) fire damage.', '1d8 cold + 1d6 fire'],
    ['4 (1d8) cold damage, and it takes an extra 3 (1d6) fire damage.', '1d8 cold + 1d6 fire'],
  ])('%s', (text, damage) =>
    expect(read(hit(text))).toEqual({ ways: [`+6 to hit, ${damage}`], unread: false }),
  );

  test('deals once the damage that only some targets save against', () =>
    expect(
      read(
        hit(
          '4 (1d8) cold damage. If the target is wet, it also takes 5 (1d10) fire damage, or half damage with a successful DC 15 Constitution saving throw.',
        ),
      ).ways[1],
    ).toBe(
      'if the target is wet: +6 to hit, 1d8 cold, DC 15 Constitution save or 1d10 fire (half on a success)',
    ));

  test('has its charge, also where the commas were lost', () =>
    expect(
      read(
        hit(
          '4 (1d8) cold damage. If the ram moves 20 feet straight towards the target before the attack the attack deals an extra 7 (2d6) cold damage and the target makes a DC 11 Strength saving throw falling prone on a failure.',
        ),
      ).ways[1],
    ).toBe('after a charge: +6 to hit, 1d8 cold + 2d6 cold, DC 11 Strength save or prone'));
});

test.each([
  hit('7 (ld8 + 3) cold damage.'),
  hit('8 (1dl0 + 3) cold damage.'),
  hit('7 (1d8 + 3 + PB) cold damage.'),
  hit('4 (1d8) cold damage plus 3 (1dG) fire damage.'),
  hit(
    '4 (1d8) cold damage and the target must make a Constitution saving throw or take 7 (2d6) poison damage.',
  ),
  hit(
    '4 (1d8) cold damage and the target must make a DC 12 Constitition saving throw or be poisoned.',
  ),
  `Each makes a ${save}, taking 21 (6dG) fire damage on a failure.`,
  `Each makes a ${save}. On a failure it falls prone and takes 3 (1d6) cold damage for every 10 feet.`,
  'Атака: +4 к попаданию. Попадание: 5 (1к6 + 2) урона.',
])('what is not rolled is marked: %s', (text) => expect(read(text).unread).toBe(true));

test.each([
  ...['5â€“6', '5\ufffd6', '5?6', '5&ndash;6', '5/6', '56', '5, 6', '5, or 6'].map((roll) => [
    `Spray (Recharge ${roll})`,
    'It sprays.',
  ]),
  ['Spray (Recharge5-6)', 'It sprays.'],
  ['Spray [Recharge 5-6]', 'It sprays.'],
  ['Spray Recharge 5-6', 'It sprays.'],
  ['Spray', '(Recharge 5-6). It sprays.'],
])('a recharge is kept: %s. %s', (title, text) =>
  expect(readFeature('action', title, text)).toEqual({
    section: 'action',
    name: 'Spray',
    text: 'It sprays.',
    limit: { per: 'recharge', from: 5 },
  }),
);

describe('a save in loose words', () => {
  const bite = '+6 to hit, 1d8+3 piercing';
  test.each([
    [
      'and the target must succeed on a DC 12 saving throw or take 7 (2d6) poison damage.',
      `${bite}, DC 12 Constitution save or 2d6 poison`,
    ],
    [
      'and the target must succeed on a DC 12 Reflex saving throw or take 7 (2d6) fire damage.',
      `${bite}, DC 12 Dexterity save or 2d6 fire`,
    ],
    [
      `and the target and all beside it also take 7 (2d6) fire damage, or half with a successful ${save}.`,
      `${bite}, DC 14 Dexterity save or 2d6 fire (half on a success)`,
    ],
  ])('%s', (rider, way) => {
    expect(read(hit(`7 (1d8 + 3) piercing damage, ${rider}`))).toEqual({
      ways: [way],
      unread: false,
    });
  });

  test('one that only a critical hit forces is a choice of its own', () => {
    const rider = `On a critical hit, the target must succeed on a ${save} or fall prone.`;
    expect(read(hit(`7 (1d8 + 3) piercing damage. ${rider}`)).ways).toEqual([
      bite,
      `if it is a critical hit: ${bite}, DC 14 Dexterity save or prone`,
    ]);
  });

  test('one whose ability cannot be told is marked as not read', () => {
    expect(read(`${all}. A successful DC 14 saving throw halves it.`).unread).toBe(true);
  });
});
