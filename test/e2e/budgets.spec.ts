import { expect, test } from './app';
import { Fight, monster } from './fight';

const names = [
  'Ash',
  'Birch',
  'Cedar',
  'Dogwood',
  'Elm',
  'Fir',
  'Gorse',
  'Hazel',
  'Ivy',
  'Juniper',
];
const grove = { ...Object.fromEntries(names.map((name) => [name, monster()])), Mira: {} };
const scattered = { Birch: 72, Elm: 72, Hazel: 72, Cedar: 86, Gorse: 86, Juniper: 86 };

const choose = (fight, name, label) =>
  fight.line.getByRole('combobox', { name }).selectOption({ label });

/** Each task is done by keyboard within its budget, and again by mouse with only numbers and names typed. */
const tasks = [
  {
    name: 'next turn',
    budget: 1,
    keys: (fight) => fight.press('Space'),
    mouse: (fight) => fight.page.getByRole('button', { name: 'Next turn' }).click(),
    done: (fight) => fight.expectTurn('Birch'),
  },
  {
    name: '14 damage to the selected creature',
    budget: 3,
    keys: (fight) => fight.enter('14'),
    async mouse(fight) {
      await fight.button('Damage').click();
      await fight.type('14');
      await fight.button('Apply').click();
    },
    done: (fight) => fight.expectHp('Ash', 86),
  },
  {
    name: '14 damage to any other row',
    budget: 6,
    keys: (fight) => fight.enter('14 e'),
    async mouse(fight) {
      await fight.row('Elm').click();
      await fight.button('Damage').click();
      await fight.type('14');
      await fight.button('Apply').click();
    },
    done: (fight) => fight.expectHp('Elm', 86),
  },
  {
    name: 'add four goblins',
    budget: 6,
    keys: (fight) => fight.enter('/4gob'),
    async mouse(fight) {
      await fight.button('Add a creature').click();
      await fight.type('gob');
      await fight.line.getByLabel('How many').fill('4');
      await fight.line.getByRole('button', { name: /^4 × Goblin/ }).click();
    },
    async done(fight) {
      await expect.poll(async () => (await fight.creature('Goblin 4'))?.hp).toBe(7);
      expect(await fight.creature('Goblin 5')).toBeUndefined();
    },
  },
  {
    name: 'poisoned for 3 rounds',
    budget: 5,
    keys: (fight) => fight.enter('.po3'),
    async mouse(fight) {
      await fight.button('Condition').click();
      await fight.button('Poisoned').click();
      await choose(fight, 'How long', 'For some rounds');
      await fight.line.getByLabel('Rounds').fill('3');
      await fight.button('Apply').click();
    },
    done: (fight) => expect(fight.row('Ash')).toContainText('Poisoned 3'),
  },
  {
    name: '28 fire on six scattered creatures, three of which saved',
    budget: 11,
    keys: (fight) => fight.enter('28fbeh/cgj'),
    async mouse(fight) {
      for (const name of Object.keys(scattered))
        await fight.row(name).getByRole('checkbox').click();
      await fight.button('Damage').click();
      await fight.type('28');
      await choose(fight, 'Damage type', 'Fire (f)');
      for (const name of ['Cedar', 'Gorse', 'Juniper'])
        await fight.line.getByLabel(`${name} saved`).check();
      await fight.button('Apply').click();
    },
    async done(fight) {
      for (const [name, hp] of Object.entries({ ...scattered, Ash: 100 }))
        await fight.expectHp(name, hp);
      await expect(fight.log).toContainText('Cedar takes 14 fire damage');
    },
  },
  {
    name: 'make a hit critical and place its injury',
    // Three more than the five of `14 k` and Enter.
    budget: 8,
    async keys(fight) {
      await fight.enter('14! k');
      await expect(fight.due).toContainText('Where did it land?');
      await fight.type('rl');
    },
    async mouse(fight) {
      await fight.row('Mira').click();
      await fight.button('Damage').click();
      await fight.type('14');
      await fight.button('Critical').click();
      await fight.button('Apply').click();
      await fight.button('Arm').click();
      await fight.button('Left arm').click();
    },
    done: (fight) => expect(fight.row('Mira')).toContainText('Left arm'),
  },
];

for (const { name, budget, keys, mouse, done } of tasks)
  test(`${name}: at most ${budget} inputs, and by mouse`, { tag: '@budget' }, async ({ app }) => {
    const fight = await new Fight(app).start(grove);
    await keys(fight);
    await done(fight);
    await expect(fight.due, 'no prompt is left to answer').toHaveText('');
    expect(fight.inputs).toBeLessThanOrEqual(budget);

    await fight.press('Control+z');
    await expect(app.page.getByRole('button', { name: /^Undo starting/ })).toBeVisible();
    await mouse(fight);
    await done(fight);
  });
