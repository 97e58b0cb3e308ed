import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formulaFault } from '@shared/dice';
import { activityText } from '@shared/prose/activities/activity-text';
import { readActivities } from '@shared/prose/activities/read-text';

const read = (text) => readActivities(text).map(activityText);
const hit = (text) => `Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: ${text}`;
const hit2024 = (text) => `Melee Attack Roll: +5, reach 5 ft. Hit: ${text}`;

describe('2014 wording', () => {
  test.each([
    [hit('7 (1d8 + 3) slashing damage.'), ['+5 to hit, 1d8+3 slashing']],
    [hit('1 piercing damage plus 7 (3d4) poison damage.'), ['+5 to hit, 1 piercing + 3d4 poison']],
    [hit('1 (1d4 − 1) piercing damage.'), ['+5 to hit, 1d4-1 piercing']],
    [
      hit(
        '7 (1d8 + 3) slashing damage plus 3 (1d6) fire damage, or 8 (1d10 + 3) slashing damage plus 3 (1d6) fire damage if used with two hands.',
      ),
      ['+5 to hit, 1d8+3 slashing + 1d6 fire', 'two-handed: +5 to hit, 1d10+3 slashing + 1d6 fire'],
    ],
    [
      hit(
        '6 (1d6 + 3) piercing damage, and the target must make a DC 15 Constitution saving throw, taking 24 (7d6) poison damage on a failed save, or half as much damage on a successful one.',
      ),
      ['+5 to hit, 1d6+3 piercing, DC 15 Constitution save or 7d6 poison (half on a success)'],
    ],
    [
      'Each creature in the cone must make a DC 14 Dexterity saving throw. A creature takes 14 (4d6) cold damage on a failed save, or half as much damage on a successful one.',
      ['DC 14 Dexterity save or 4d6 cold (half on a success)'],
    ],
    [
      'The target must succeed on a DC 12 Wisdom saving throw or be stunned until the end of the eel’s next turn.',
      ['DC 12 Wisdom save or stunned until the end of the user’s next turn'],
    ],
    [
      'It uses one ray.\n1. Dread Ray. The target must succeed on a DC 16 Wisdom saving throw or be frightened for 1 minute.\n2. Rot Ray. The target must succeed on a DC 16 Constitution saving throw or take 9 (2d8) necrotic damage.',
      [
        'Dread Ray: DC 16 Wisdom save or frightened for 10 rounds',
        'Rot Ray: DC 16 Constitution save or 2d8 necrotic',
      ],
    ],
    ['The healer touches a creature. The target regains 9 (2d6 + 2) hit points.', ['heals 2d6+2']],
  ])('%s', (text, expected) => expect(read(text)).toEqual(expected));
});

describe('2024 wording', () => {
  test.each([
    [
      hit2024('13 (1d10 + 8) Slashing damage plus 5 (2d4) Fire damage.'),
      ['+5 to hit, 1d10+8 slashing + 2d4 fire'],
    ],
    [
      hit2024(
        '8 (2d4 + 3) Piercing damage, or 5 (1d4 + 3) Piercing damage if the swarm is Bloodied.',
      ),
      ['+5 to hit, 2d4+3 piercing', 'at half hit points: +5 to hit, 1d4+3 piercing'],
    ],
    [
      hit2024(
        '8 (2d4 + 3) Piercing damage—or 5 (1d4 + 3) Piercing damage if the swarm is Bloodied—plus 10 (3d6) Poison damage.',
      ),
      [
        '+5 to hit, 2d4+3 piercing + 3d6 poison',
        'at half hit points: +5 to hit, 1d4+3 piercing + 3d6 poison',
      ],
    ],
    [
      'Dexterity Saving Throw: DC 21, each creature in a 60-foot Cone. Failure: 59 (17d6) Fire damage. Success: Half damage.',
      ['DC 21 Dexterity save or 17d6 fire (half on a success)'],
    ],
    [
      '*Constitution Saving Throw:* DC 12, one Large or smaller creature within 5 feet. *Failure:* 7 (2d6) Poison damage, and the target has the Poisoned condition until the end of its next turn.',
      [
        'DC 12 Constitution save or 2d6 poison and poisoned until the end of the target’s next turn',
      ],
    ],
    [
      'Wisdom Saving Throw: DC 13, each enemy within 30 feet. Failure: The target has the Frightened condition and repeats the save at the end of each of its turns, ending the effect on itself on a success. After 1 minute, it succeeds automatically.',
      ['DC 13 Wisdom save or frightened for 10 rounds (saves each turn)'],
    ],
    [
      hit2024(
        '4 (1d4 + 2) Slashing damage. If the target is a creature, it is subjected to the following effect. Constitution Saving Throw: DC 10. Failure: The target has the Paralyzed condition until the end of its next turn.',
      ),
      [
        '+5 to hit, 1d4+2 slashing, DC 10 Constitution save or paralyzed until the end of the target’s next turn',
      ],
    ],
  ])('%s', (text, expected) => expect(read(text)).toEqual(expected));
});

describe('other books’ wordings', () => {
  test.each([
    [
      'All in the cone takes 21 (6d6) fire damage, or half damage with a successful DC 14 Dexterity saving throw.',
      'DC 14 Dexterity save or 6d6 fire (half on a success)',
    ],
    [
      'Anyone near makes a DC 13 Constitution saving throw. On a failure a creature takes 18 (4d8) cold damage and drops its load. On a success it takes half damage.',
      'DC 13 Constitution save or 4d8 cold (half on a success)',
    ],
    [
      'Anyone near takes 7 (2d6) acid damage unless it succeeds on a DC 12 Dexterity saving throw.',
      'DC 12 Dexterity save or 2d6 acid',
    ],
    [
      'It makes a DC 15 Constitution saving throw  becoming poisoned for 1 minute on a failure.',
      'DC 15 Constitution save or poisoned for 10 rounds',
    ],
    [hit('12 (2d8 + 3) plus 5 (2d4) acid damage.'), '+5 to hit, 2d8+3 damage + 2d4 acid'],
    [
      hit(
        '4 (1d8) cold damage, and the target’s HP maximum is reduced by an amount equal to the damage taken.',
      ),
      '+5 to hit, 1d8 cold, maximum lowered by the damage until a long rest',
    ],
    [
      'DC 12 Wis save or be psionically charmed for 2d4 rounds.',
      'DC 12 Wisdom save or charmed for 5 rounds',
    ],
    [hit('6 (1d6 + 3).'), '+5 to hit, 1d6+3 damage'],
    [hit('3 (1d8 — 1) piercing damage.'), '+5 to hit, 1d8-1 piercing'],
    [
      hit(
        '5 (1d6 + 2) piercing damage plus 7 (2d6) poison damage, or half as much poison damage with a successful DC 12 Constitution saving throw.',
      ),
      '+5 to hit, 1d6+2 piercing, DC 12 Constitution save or 2d6 poison (half on a success)',
    ],
    [
      hit('5 (1d6 + 2) slashing damage and 3 (1d6) fire damage at the start of each of its turns.'),
      '+5 to hit, 1d6+2 slashing, burning (1d6 fire at the start of the target’s turn)',
    ],
  ])('%s', (text, expected) => expect(read(text)).toEqual([expected]));
});

test('a choice of conditions is one way for each', () =>
  expect(
    read(
      'It must succeed on a DC 14 WIS save or be blinded or charmed (the hag’s choice) for 1 minute.',
    ),
  ).toEqual([
    'blinded: DC 14 Wisdom save or blinded for 10 rounds',
    'charmed: DC 14 Wisdom save or charmed for 10 rounds',
  ]));

describe('a DM’s shorthand', () => {
  test.each([
    ['+7 to hit, 2d6+4 slashing', ['+7 to hit, 2d6+4 slashing']],
    ['+7 to hit, 2d6+4', ['+7 to hit, 2d6+4 damage']],
    ['+7 to hit, 1d8 + 4 piercing + 1d6 fire', ['+7 to hit, 1d8+4 piercing + 1d6 fire']],
    [
      'DC 15 Dex save or take 8d6 fire, half on a success',
      ['DC 15 Dexterity save or 8d6 fire (half on a success)'],
    ],
    [
      'DC 15 Dex save, 8d6 fire, half on a success',
      ['DC 15 Dexterity save or 8d6 fire (half on a success)'],
    ],
    [
      '8d6 fire damage, DC 15 Dex save for half',
      ['DC 15 Dexterity save or 8d6 fire (half on a success)'],
    ],
    ...[
      'DC 15 Dex save, 8d6 fire, half on save',
      'DC 15 Dex, 8d6 fire, save for half',
      '8d6 fire, DC 15 Dex save for half',
      '8d6 fire (DC 15 Dex save halves)',
      '8d6 fire, Dex DC 15 half',
      'Dex save DC 15 or 8d6 fire (half on save)',
    ].map((text) => [text, ['DC 15 Dexterity save or 8d6 fire (half on a success)']]),
    ['DC 13 Str save or prone', ['DC 13 Strength save or prone']],
    ['+5 to hit, 2d6+3 slashing, 1d6 fire', ['+5 to hit, 2d6+3 slashing + 1d6 fire']],
    ['Claw: +7 to hit, 1d8+4 slashing', ['+7 to hit, 1d8+4 slashing']],
    ['Claw: +7 to hit', ['+7 to hit']],
    [
      '+5 to hit, 1d6+3 piercing, DC 13 Str save or prone',
      ['+5 to hit, 1d6+3 piercing, DC 13 Strength save or prone'],
    ],
    [
      '+5 to hit, 1d6+3 piercing and grappled (escape DC 13)',
      ['+5 to hit, 1d6+3 piercing, grappled (escape DC 13)'],
    ],
    ['3d4+3 force damage', ['3d4+3 force']],
    ['Heals 1d8+3', ['heals 1d8+3']],
  ])('%s', (text, expected) => expect(read(text)).toEqual(expected));
});

describe('damage that is not certain is never part of the usual roll', () => {
  test.each([
    hit2024(
      '5 (1d6 + 2) Slashing damage, plus 2 (1d4) Slashing damage if the attack roll had Advantage.',
    ),
    hit2024(
      '5 (1d6 + 2) Slashing damage. If the elk moved 20+ feet straight toward the target, the target takes an extra 3 (1d6) Bludgeoning damage.',
    ),
    hit2024(
      '5 (1d6 + 2) Slashing damage. If the target is Undead, it is subjected to the following effect. Wisdom Saving Throw: DC 12. Failure: 7 (2d6) Radiant damage.',
    ),
    hit('5 (1d6 + 2) slashing damage plus 7 (2d6) radiant damage to undead.'),
    hit('5 (1d6 + 2) slashing damage plus 7 (2d6) radiant damage (only against fiends).'),
    hit('5 (1d6 + 2) slashing damage plus 7 (2d6) fire damage once per turn.'),
    hit('5 (1d6 + 2) slashing damage, and if the target is prone, 7 (2d6) bludgeoning damage.'),
    hit(
      '5 (1d6 + 2) slashing damage. If the target is a fiend, it must succeed on a DC 12 Wisdom saving throw or take 7 (2d6) radiant damage.',
    ),
  ])('%s', (text) => expect(read(text)[0]).toBe('+5 to hit, 1d6+2 slashing'));

  test('and is offered as a choice', () => {
    const text = hit2024(
      '5 (1d6 + 2) Slashing damage, plus 2 (1d4) Slashing damage if the attack roll had Advantage.',
    );
    expect(read(text)[1]).toBe('with advantage: +5 to hit, 1d6+2 slashing + 1d4 slashing');
  });
});

test.each([
  'Its spellcasting ability is Wisdom (spell save DC 12, +4 to hit with spell attacks).',
  'It takes 5 (1d10) force damage if it ends its turn inside an object.',
  'The troll regains 10 hit points at the start of its turn.',
  'Its weapon deals an extra 4d8 radiant damage (included in the attack).',
  '',
])('nothing to roll in “%s”', (text) => expect(read(text)).toEqual([]));

test('any jumble of stat block words gives dice that can be rolled', () => {
  const words = fc.constantFrom(
    ...'Melee Weapon Attack:|+5 to hit,|Hit:|7 (2d6)|9999d9999|1d0|0|fire damage|plus|or|if|.|\n|DC 12 Wisdom saving throw|or take|Failure:|the target regains|hit points'.split(
      '|',
    ),
  );
  fc.assert(
    fc.property(fc.array(words, { maxLength: 30 }), (parts) => {
      for (const { damage, save, heal } of readActivities(parts.join(' ')))
        for (const dice of [...damage, ...(save?.damage ?? [])]
          .map((p) => p.dice)
          .concat(heal ?? []))
          expect(formulaFault(dice)).toBeNull();
    }),
    { seed: 5, numRuns: 500 },
  );
});
