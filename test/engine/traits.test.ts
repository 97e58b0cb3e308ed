import { expect, test } from 'vitest';
import { bearsOnNoFight, reminderMoment } from '@shared/prose/trait-reminders';
import { readTrait } from '@shared/prose/traits';
import { isBeaten } from '@shared/rules/injuries/levels';
import { bestiary } from '../../electron/library/bestiary';
import { fightOf } from './party';

const against = (...monsters) =>
  fightOf({ Mira: { maxHp: 200 } }, monsters, { effectAndDuration: false });
const lost = (game) => 200 - game.get('Mira').hp;
const offers = (game) => game.campaign.notices.filter(({ offer }) => offer);
const accept = (game, faces) =>
  game.run({ type: 'settleNotice', noticeId: offers(game)[0].id, accept: true }, faces);

function treatmentOf(trait) {
  const modifiers = readTrait(trait);
  const text = trait.text.toLowerCase();
  // The stat block's own figures, slots and uses hold these.
  if (/included in|Spellcasting|Legendary Resistance/.test(trait.name + trait.text))
    return 'applied';
  if (modifiers.length === 0) return bearsOnNoFight({ ...trait, text }) ? 'no bearing' : 'none';
  if (modifiers.every(({ kind }) => kind === 'offer')) return 'reminder';
  if (modifiers.every(({ kind }) => kind === 'remind'))
    return reminderMoment(text) ? 'reminder' : 'none';
  return modifiers.every(({ when }) => when?.toggle) ? 'toggle' : 'applied';
}

test('each SRD trait is applied, a toggle, a reminder or of no bearing on a fight', async () => {
  const lists = {
    applied: new Set(),
    toggle: new Set(),
    reminder: new Set(),
    'no bearing': new Set(),
    none: new Set(),
  };
  for (const { features } of bestiary.values())
    for (const trait of features.filter(({ section }) => section === 'trait'))
      lists[treatmentOf(trait)].add(trait.name);
  const { none, ...treated } = lists;
  expect([...none]).toEqual([]);
  const text = Object.entries(treated).map(
    ([name, traits]) => `# ${name}\n${[...traits].sort().join('\n')}\n`,
  );
  await expect(text.join('\n')).toMatchFileSnapshot('srd-traits.txt');
});

test.each([
  ['slashing', { hp: 10, dead: null }],
  ['fire', { hp: 0, dead: { resuscitation: 'open' } }],
])('a troll brought to 0 by %s, when its turn starts', (type, expected) => {
  const game = against('troll');
  game.hit('Troll', 300, { type });
  expect([game.get('Troll').dead, isBeaten(game.get('Troll'), game.campaign.rules)]).toEqual([
    null,
    false,
  ]);
  game.next();
  expect([game.get('Troll'), game.due]).toMatchObject([expected, []]);
});

test('a vampire that took radiant damage skips one regeneration, and the log says why', () => {
  const game = against('vampire');
  game.hit('Vampire', 50, { type: 'radiant' });
  game.next();
  expect(game.get('Vampire').hp).toBe(94);
  expect(game.log).toContain('does not regenerate: it took radiant damage');
  game.next();
  game.next();
  expect(game.get('Vampire').hp).toBe(114);
});

test('a vampire at 0 HP is mist, unless it is in sunlight', () => {
  const game = against(['vampire', 2]);
  game.on('Vampire 2', 'toggle', { name: 'In sunlight', on: true });
  for (const name of ['Vampire 1', 'Vampire 2']) game.hit(name, 200);
  expect(['Vampire 1', 'Vampire 2'].map((name) => !!game.get(name).dead)).toEqual([false, true]);
});

test.each([
  [{ type: 'piercing' }, [9], 1],
  [{ type: 'piercing' }, [8], 0],
  [{ type: 'radiant' }, [], 0],
  [{ type: 'piercing', crit: true }, [], 0],
])('a zombie brought to 0 by 7 damage, %j, rolling %j', (blow, faces, hp) => {
  const game = against('zombie').edit('Zombie', { hp: 5 });
  game.hit('Zombie', 7, blow, faces);
  expect([game.get('Zombie').hp, !game.get('Zombie').dead]).toEqual([hp, hp > 0]);
  if (faces.length) expect(game.log).toContain('DC 12');
});

test('an archmage repeats its save against Hold Person with advantage', () => {
  const game = against('archmage');
  game.afflict(
    'Archmage',
    'hold person',
    { until: 'save', ability: 'wis', dc: 15 },
    { sourceId: game.id('Mira') },
  );
  game.next();
  game.next([2, 12]);
  expect(game.conditions('Archmage')).toEqual([]);
});

test('an imp’s Magic Resistance counts on a character’s turn, unless the DM says otherwise', () => {
  const game = against('imp');
  const blow = { type: 'lightning', save: { ability: 'dex', dc: 15 } };
  game.hit('Imp', 2, blow, [1, 19]);
  game.hit('Imp', 2, { ...blow, magical: false }, [1]);
  game.next();
  game.hit('Imp', 2, blow, [1]);
  expect(game.get('Imp').hp).toBe(5);
});

test('Pack Tactics is a toggle that is remembered', () => {
  const game = against('goblin', 'kobold');
  game.use('Kobold', 'Dagger', ['Mira'], {}, [2]);
  game.on('Kobold', 'toggle', { name: 'Pack Tactics', on: true });
  game.next();
  game.use('Kobold', 'Dagger', ['Mira'], {}, [2, 15, 3]);
  expect(lost(game)).toBe(5);
});

test('Blood Frenzy needs no toggle', () => {
  const game = against('hunter-shark');
  game.use('Hunter Shark', 'Bite', ['Mira'], {}, [2]);
  game.hit('Mira', 1);
  game.use('Hunter Shark', 'Bite', ['Mira'], {}, [2, 3]);
  expect(game.log).toContain('Blood Frenzy: advantage');
});

test('Martial Advantage counts once a turn, and not in typed totals', () => {
  const game = against('hobgoblin');
  game.on('Hobgoblin', 'toggle', { name: 'Martial Advantage', on: true });
  game.use('Hobgoblin', 'Longsword', ['Mira'], {}, [18, 4, 3, 3]);
  game.use('Hobgoblin', 'Longsword', ['Mira'], {}, [18, 4]);
  game.next();
  game.use('Hobgoblin', 'Longsword', ['Mira'], { amounts: [7] }, [18]);
  expect(lost(game)).toBe(11 + 5 + 7);
});

test('a charge adds its damage and its save, and is then switched off', () => {
  const game = against('boar');
  game.on('Boar', 'toggle', { name: 'Charge', on: true });
  game.use('Boar', 'Tusk', ['Mira'], {}, [18, 2, 5]);
  game.answer({ total: 10 });
  expect([lost(game), game.conditions('Mira'), game.get('Boar').toggles]).toEqual([
    8,
    ['prone'],
    undefined,
  ]);
});

test('Relentless works once, against 7 damage or less', () => {
  const game = against('boar').edit('Boar', { hp: 3 });
  game.hit('Boar', 7);
  expect(game.get('Boar').hp).toBe(1);
  game.hit('Boar', 2);
  expect(game.get('Boar').dead).not.toBe(null);
});

test('a golem absorbs its element, and a swarm cannot be healed', () => {
  const game = against('iron-golem', 'swarm-of-rats')
    .edit('Iron Golem', { hp: 100 })
    .edit('Swarm of Rats', { hp: 5 });
  game.hit('Iron Golem', 20, { type: 'fire' });
  game.run({ type: 'heal', targetIds: [game.id('Swarm of Rats')], amount: 9 });
  expect([game.get('Iron Golem').hp, game.get('Swarm of Rats').hp]).toEqual([120, 5]);
});

test('Heated Body, Stench and Death Burst are offers, never questions', () => {
  const game = against('azer', ['ghast', 2], 'magma-mephit');
  expect(offers(game).map(({ text }) => text)).toEqual(['Ghast’s Stench, if it reaches Mira']);
  game.run({ type: 'settleNotice', noticeId: offers(game)[0].id });
  game.hit('Azer', 3, { attackerId: game.id('Mira') });
  accept(game, [6]);
  game.hit('Magma Mephit', 50);
  expect([lost(game), offers(game).map(({ text }) => text), game.due]).toEqual([
    6,
    ['Magma Mephit’s Death Burst'],
    [],
  ]);
});

test('a trait is read by its text, whatever its name', () => {
  const edgeFrom = (name, text) => readTrait({ section: 'trait', name, text });
  expect(
    edgeFrom('Blood Frenzy', 'While Bloodied, the brute has Advantage on attack rolls.'),
  ).toEqual([{ kind: 'advantage', on: 'attacks', when: { self: 'halfHp' } }]);
  expect(edgeFrom('Warded', 'The imp has advantage on saving throws against spells.')).toEqual([
    { kind: 'advantage', on: 'saves', when: { against: ['magic'] } },
  ]);
});
