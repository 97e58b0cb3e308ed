/** A phone adds only its own character to the players' view, which secrecy.test.ts covers. */
import { expect, test } from 'vitest';
import { isCharacter, partyOf } from '@shared/rules/roster';
import { isSecret } from '@shared/rules/secrecy';
import { dueRoll } from '../../electron/players/phones/rolls';
import { phoneView } from '../../electron/players/phones/view';
import { playersView } from '../../electron/players/view';
import { statBlock } from '../engine/game';
import { randomPlay } from '../engine/random-play';

const secret = 'SECRET';

const phones = Array.from({ length: 8 }, (_, seed) =>
  [...randomPlay(seed, 300)].flatMap(({ campaign }, index) =>
    partyOf(campaign).map((own) => ({ campaign, own, index, at: `seed ${seed}, step ${index}` })),
  ),
).flat();

const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

const curse = { id: 'k', name: secret, modifiers: [{ kind: 'add', on: 'saves', value: -5 }] };

function withOtherSecrets(campaign) {
  const character = (creature) => ({
    ...creature,
    stats: { ...creature.stats, notes: secret },
    concentration: creature.concentration === null ? null : secret,
    conditions: [...creature.conditions, curse].map((condition) => ({
      ...condition,
      ...(condition.ends?.dc && { ends: { ...condition.ends, dc: 29 } }),
    })),
  });
  const foe = (creature) => ({
    ...creature,
    hp: 77,
    stats: statBlock(secret, { kind: 'monster' }),
  });
  return {
    ...campaign,
    name: secret,
    creatures: mapValues(campaign.creatures, (each) => (isCharacter(each) ? character : foe)(each)),
    encounters: mapValues(campaign.encounters, (each) => ({
      ...each,
      name: secret,
      notes: secret,
    })),
    history: mapValues(campaign.history, (wound) => ({ ...wound, dealtBy: secret })),
    questions: campaign.questions.map((question) => ({
      ...question,
      ...{ dc: 29, cause: secret, dealtBy: secret, reason: secret, reasons: [secret] },
      ...(question.blow?.save && {
        blow: { ...question.blow, cause: secret, save: { ...question.blow.save, dc: 29 } },
      }),
    })),
  };
}

test('other secrets make the same page, which holds no id', () => {
  let wounded = 0;
  for (const { campaign, own, at } of phones.filter(({ index }) => index % 5 === 0)) {
    const [table, other] = [playersView(campaign), withOtherSecrets(campaign)];
    const view = phoneView(campaign, table, own);
    expect(phoneView(other, table, other.creatures[own.id]), at).toEqual(view);
    expect(table.fight ? table.creatures : [], at).toMatchObject(view.order);
    expect(JSON.stringify(view), at).not.toMatch(/[a-z]\d+\.\d+/);
    wounded += Number(view.you.wounds.some(({ chances }) => chances.length));
  }
  expect(wounded).toBeGreaterThan(50);
});

test('other secrets make the same request for a roll', () => {
  const names = new Set();
  for (const { campaign, own, at } of phones) {
    const roll = dueRoll(campaign, own, true)?.roll;
    if (!roll) continue;
    names.add(roll.name);
    const other = withOtherSecrets(campaign);
    expect(dueRoll(other, other.creatures[own.id], true).roll, at).toEqual(roll);
    for (const { name } of own.conditions.filter(isSecret))
      expect(roll.name.toLowerCase(), at).not.toContain(name.toLowerCase());
  }
  expect(names.size).toBeGreaterThan(6);
});
