import { expect, test } from './app';
import { expectAccessibleInBothThemes } from './axe';
import { Fight, monster } from './fight';

const sturdy = { maxHp: 300, ac: 10 };
const druid = { ...sturdy, classes: [{ name: 'Druid', level: 7 }], spellSlots: [4, 3, 3, 1] };
const calm = { effectAndDuration: false, characterSaves: 'app' };

const member = (fight, name) =>
  fight.page.getByRole('checkbox', { name: new RegExp(`: ${name},`) });
const choice = (fight, name) => fight.line.getByRole('button', { name }).first();
const bites = async (fight) =>
  (await fight.log.textContent()).match(/Wolf \d’s Bite \D*?(Fern|Tam)/g) ?? [];

async function add(fight, id, more) {
  await fight.run({
    type: 'addCreatures',
    stats: await fight.send('library.get', `srd.${id}`),
    ...more,
  });
}

/** Fern is row a and Tam row b. With wolves, they are c to j and act first. */
async function begin(app, { wolves = false } = {}) {
  const fight = await new Fight(app).prepare({ Fern: druid, Tam: sturdy }, calm);
  if (wolves) await add(fight, 'wolf', { count: 8, folded: true, initiative: 40 });
  await fight.run({ type: 'startFight' });
  await fight.expectTurn(wolves ? 'Wolf group' : 'Fern');
  return fight;
}

async function fromMenu(fight, name) {
  await fight.button('More for this creature').click();
  await fight.page.getByRole('button', { name }).click();
}

async function wolvesServeFern(fight) {
  await expect(fight.row('Wolf group')).toContainText('× 8 · allies');
  await fight.button('Unfold the Wolf group').waitFor();
  await fight.page.keyboard.press('Alt+c');
  await expect(fight.row('Wolf group')).toBeHidden();
}

const tasks = [
  {
    name: 'eight wolves bite two targets with Pack Tactics, and their turn passes',
    wolves: true,
    async keys(fight) {
      await fight.type(',bite ab');
      await fight.press('Alt+1', 'Enter', 'Space');
    },
    async mouse(fight) {
      await fight.button('Roll Bite', fight.panel).click();
      await fight.row('Fern').click();
      await fight.row('Tam').click();
      await choice(fight, 'Pack Tactics').click();
      await expect(choice(fight, 'Pack Tactics')).toHaveAttribute('aria-pressed', 'true');
      await fight.button('Apply').click();
      await fight.page.getByRole('button', { name: 'Next turn' }).click();
    },
    async done(fight) {
      await fight.expectTurn('Fern');
      const { log } = JSON.parse(await fight.send('campaign.load'));
      const attacks = log
        .flatMap(({ entries }) => entries)
        .filter(({ text }) => text.includes('’s Bite'));
      expect(attacks.map(({ text }) => text.split(' ').at(-1)).join()).toBe(
        Array(4).fill('Fern,Tam').join(),
      );
      for (const { detail } of attacks) expect(detail).toContain('Pack Tactics');
    },
  },
  {
    name: 'summon eight wolves as allies, gone when concentration ends',
    keys: (fight) => fight.enter('/8wolf*'),
    async mouse(fight) {
      await fromMenu(fight, 'Summon creatures');
      await fight.type('wolf');
      await fight.line.getByLabel('How many').fill('8');
      await choice(fight, /^8 × Wolf/).click();
    },
    done: wolvesServeFern,
  },
  {
    name: 'cast Conjure Animals for eight wolves',
    async keys(fight) {
      await fight.type(',conj');
      await expect(choice(fight, /^Conjure Animals/)).toHaveAttribute('aria-current', 'true');
      await fight.press('Enter');
      await fight.enter('8wolf');
    },
    async done(fight) {
      await expect(fight.row('Fern')).toContainText('Conjure Animals');
      expect((await fight.creature('Fern')).spent.slots).toEqual([0, 0, 1, 0]);
      await wolvesServeFern(fight);
    },
  },
  {
    name: 'become a brown bear',
    keys: (fight) => fight.enter('>brown'),
    async mouse(fight) {
      await fromMenu(fight, 'Take a beast form');
      await fight.type('bear');
      await choice(fight, /^Brown Bear/).click();
    },
    async done(fight) {
      await expect(fight.row('Fern')).toContainText('Brown Bear form');
      await fight.expectHp('Fern', 34);
    },
  },
];

for (const { name, wolves, keys, mouse, done } of tasks) {
  test(`${name}: at most 12 inputs`, { tag: '@budget' }, async ({ app }) => {
    const fight = await begin(app, { wolves });
    await keys(fight);
    await done(fight);
    expect(fight.inputs).toBeLessThanOrEqual(12);
  });

  if (mouse)
    test(`${name}: by mouse`, async ({ app }) => {
      const fight = await begin(app, { wolves });
      await mouse(fight);
      await done(fight);
    });
}

test('some of a group act, and then the rest', async ({ app }) => {
  const fight = await begin(app, { wolves: true });
  await fight.enter(',3bite a');
  await expect.poll(() => bites(fight)).toHaveLength(3);
  await fight.press('Shift+I', 'Shift+J');
  await fight.enter(',bite a');
  await expect.poll(() => bites(fight)).toHaveLength(5);
  await fight.type(',bite b');
  await expect(fight.line).toContainText('3 of 8 act');
  await fight.button('Wolf 4', fight.line).click();
  await fight.press('Enter');
  await expect.poll(() => bites(fight)).toHaveLength(7);
  const atTam = (await bites(fight)).filter((bite) => bite.endsWith('Tam'));
  expect(atTam.map((bite) => bite.slice(0, 6)).sort()).toEqual(['Wolf 5', 'Wolf 6']);
});

test('a group unfolds and folds, its members are hit by letter, and Kill passes over the dead', async ({
  app,
}) => {
  const fight = await begin(app, { wolves: true });
  await fight.enter('20 d');
  await expect(member(fight, 'Wolf 2')).toHaveAccessibleName(/0\/11 HP, Dead/);
  await expectAccessibleInBothThemes(app, 'a folded group');
  await fight.press('Alt+g');
  await fight.expectTurn('Wolf 8');
  await fight.press('Alt+g', 'Shift+E', 'Shift+F', 'Shift+D');
  await fromMenu(fight, 'Kill (all 2)');
  await expect(fight.row('Wolf group')).toContainText('5 of 8');
});

test('waves come in their round, or on the DM’s word', async ({ app }) => {
  const fight = await begin(app);
  await fight.enter('/2gob @2');
  await fight.enter('/ogre @');
  await expect(fight.row('Goblin 1')).toContainText('Arrives in round 2');
  await fight.press('Space', 'Space');
  await expect(fight.row('Goblin 1')).not.toContainText('Arrives');
  await expect(fight.row('Ogre')).toContainText('Arrives on your word');
  await fight.press('e');
  await fight.panel.getByLabel('Arrives').selectOption({ label: 'In round 5' });
  await expect(fight.row('Ogre')).toContainText('Arrives in round 5');
  await fight.row('Ogre').click();
  await fight.press('Alt+w');
  await expect(fight.row('Ogre')).not.toContainText('Arrives');
});

test('Polymorph and Wild Shape lead on to the choice of a form', async ({ app }) => {
  const fight = await begin(app);
  await fight.type(',polym b');
  await choice(fight, /^Polymorph.*willing/).click();
  await fight.press('Enter');
  await fight.enter('giant ape');
  await fight.expectHp('Tam', 157);
  await fight.enter(',wild');
  await fight.enter('wolf');
  await fight.expectHp('Fern', 11);
  await fight.enter('>');
  await fight.expectHp('Fern', 300);
});

test('legendary actions are on offer in every turn but their owner’s, and 12 rows still fit', async ({
  app,
}) => {
  const fight = await begin(app);
  await add(fight, 'adult-red-dragon', { initiative: 25 });
  await add(fight, 'kobold', { count: 12, initiative: 1 });
  const offers = app.page.getByRole('region', { name: 'Legendary actions' });
  await expect(offers).toContainText('3 legendary left');
  await expect(fight.row('Kobold 9')).toBeInViewport({ ratio: 1 });
  await fight.enter(';tail a');
  await expect(offers).toContainText('2 legendary left');
  await fight.button('Detect', offers).click();
  await fight.button('Apply').click();
  await expect(offers).toContainText('1 legendary left');
  await expect(offers).not.toContainText('Wing Attack');
  await fight.press('Space', 'Space');
  await fight.expectTurn('Adult Red Dragon');
  await expect(offers).toBeHidden();
  await fight.press('Space');
  await expect(offers).toContainText('3 legendary left');
});

test('what lingers is settled with one key, and nothing is asked when nothing does', async ({
  app,
}) => {
  const fight = await new Fight(app).start({ Fern: druid, Thug: monster({ cr: 1 }) }, calm);
  const lingering = app.page.getByRole('form', { name: 'Still lingering' });
  const summary = app.page.getByRole('region', { name: 'Summary' });
  await fight.enter('.pr');
  await fight.enter('>brown');
  await fight.enter('60 b');
  await fight.press('Control+Enter');
  await lingering.getByLabel('Fern: Brown Bear form').check();
  await expectAccessibleInBothThemes(app, 'what lingers');
  await fight.press('Enter');
  await expect(summary).toContainText('200 XP');
  await expect(lingering).toBeHidden();
  expect(await fight.creature('Fern')).toMatchObject({ hp: 300, conditions: [] });

  await fight.run({ type: 'createEncounter' });
  await fight.run({ type: 'startFight' });
  await fight.press('Control+Enter');
  await expect(summary).toContainText('The fight is over');
  await expect(lingering).toBeHidden();
});
