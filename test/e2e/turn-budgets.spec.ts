import { expect } from './app';
import { testBudget } from './budget';

const names = ['Ash', 'Birch', 'Cedar', 'Dale', 'Elm'];
const sturdy = { maxHp: 500, ac: 1 };
const cleric = { ...sturdy, classes: [{ name: 'Cleric', level: 7 }], spellSlots: [4, 3, 3] };

/** Five characters in rows a to e, and the SRD's monsters from f on. The first monster's turn. */
async function against(fight, monsters, { first = sturdy, monstersFirst = true } = {}) {
  const party = Object.fromEntries(names.map((name, at) => [name, at ? sturdy : first]));
  await fight.prepare(party, { effectAndDuration: false });
  const initiative = monstersFirst ? 40 : 1;
  for (const [id, count] of Object.entries(monsters))
    await fight.run({ type: 'addCreatures', stats: await srd(fight, id), count, initiative });
  await fight.run({ type: 'startFight' });
  await expect(fight.log).toContainText('Round 1');
}

const srd = (fight, id) => fight.send('library.get', `srd.${id}`);

async function use(fight, feature, targets, choice?) {
  await fight.panel
    .getByRole('button', { name: new RegExp(`^(Roll|Cast from) ${feature}`) })
    .click();
  if (choice) await fight.line.getByRole('button', { name: choice }).first().click();
  for (const name of targets) await fight.row(name).click();
}

const apply = (fight) => fight.button('Apply', fight.line).click();
const logged = async (fight, pattern) => (await fight.log.textContent()).match(pattern)?.length;

/** A natural 1 misses even AC 1, so the die is typed. */
async function hitAsh(fight, action) {
  await fight.type(`,${action} a`);
  await fight.line.getByLabel('Real d20').fill('15');
  await apply(fight);
}

async function castFireball(fight) {
  await against(fight, { mage: 1 });
  await fight.enter(',fireb abcde');
  await expect(fight.due).toContainText('Roll all 5');
}

const totals = { Cedar: 15, Elm: 3, Ash: 14, Dale: 13, Birch: 22 };

testBudget({
  name: 'a Veteran’s whole Multiattack',
  budget: 7,
  ready: (fight) => against(fight, { veteran: 1 }),
  keys: (fight) => fight.enter(',m e'),
  mouse: (fight) => use(fight, 'Multiattack', ['Elm']).then(() => apply(fight)),
  done: (fight) =>
    expect.poll(() => logged(fight, /sword (critically )?(hits|misses) Elm/g)).toBe(3),
});

testBudget({
  name: 'a Fireball at 4th level on five rows',
  budget: 16,
  ready: (fight) => against(fight, { mage: 1 }),
  keys: (fight) => fight.enter(',fireb abcde@4'),
  async mouse(fight) {
    await use(fight, 'Spellcasting', names, /^Fireball/);
    await fight.line.getByLabel('Slot').selectOption('4');
    await apply(fight);
  },
  async done(fight) {
    await expect(fight.due).toContainText('Roll all 5');
    await expect(fight.log).toContainText('9d6');
    expect((await fight.creature('Mage')).spent.slots).toEqual([0, 0, 0, 1, 0]);
  },
});

testBudget({
  name: 'five saves in the order shouted',
  budget: 5 * 4,
  ready: castFireball,
  async keys(fight) {
    for (const [name, total] of Object.entries(totals))
      await fight.enter(`${name[0].toLowerCase()}${total}`);
  },
  async mouse(fight) {
    for (const [name, total] of Object.entries(totals)) {
      await fight.button(name, fight.due).click();
      await fight.button(total >= 14 ? 'Pass' : 'Fail', fight.due).click();
      await expect(fight.button(name, fight.due)).toBeHidden();
    }
  },
  async done(fight) {
    for (const [name, total] of Object.entries(totals))
      await expect(fight.log).toContainText(`${name} ${total >= 14 ? 'passes' : 'fails'} the Dex`);
    await fight.expectHp('Mage', 40);
  },
});

testBudget({
  name: 'Spirit Guardians on a foe whose turn starts in it',
  budget: 1,
  async ready(fight) {
    await against(fight, { 'stone-giant': 1 }, { first: cleric, monstersFirst: false });
    await fight.enter(',spirit guardians');
    await fight.press(...names.map(() => 'Space'));
    await expect(fight.page.getByText('Spirit Guardians, if it reaches Stone Giant')).toBeVisible();
  },
  keys: (fight) => fight.press('Alt+1'),
  mouse: (fight) => fight.page.getByRole('button', { name: /^Apply/ }).click(),
  done: (fight) => expect(fight.log).toContainText(/Stone Giant takes \d+ radiant/),
});

testBudget({
  name: 'Turn Undead on four rows',
  budget: 12,
  ready: (fight) => against(fight, { ghoul: 4 }, { first: cleric, monstersFirst: false }),
  keys: (fight) => fight.enter(',turn fghi'),
  async mouse(fight) {
    await fight.button('Action').click();
    await fight.line.getByRole('button', { name: /^Turn Undead/ }).click();
    for (const copy of [1, 2, 3, 4]) await fight.row(`Ghoul ${copy}`).click();
    await apply(fight);
  },
  async done(fight) {
    await expect(fight.log).toContainText(/Ghoul 4 (passes|fails) the Wisdom save/);
    const log = (await fight.send('campaign.log', { before: 1000 })).flatMap(
      ({ entries }) => entries,
    );
    for (const name of ['Ghoul 1', 'Ghoul 2', 'Ghoul 3', 'Ghoul 4']) {
      const failed = log.some(({ text }) => text.startsWith(`${name} fails`));
      expect((await fight.creature(name)).conditions.length, name).toBe(Number(failed));
    }
  },
});

testBudget({
  name: 'all that follows a spider’s Web',
  budget: 0,
  ready: (fight) => against(fight, { 'giant-spider': 1 }),
  async keys(fight) {
    await hitAsh(fight, 'web');
    fight.inputs = 0;
  },
  async mouse(fight) {
    await use(fight, 'Web', ['Ash']);
    await fight.line.getByLabel('Real d20').fill('15');
    await apply(fight);
  },
  async done(fight) {
    await expect(fight.row('Ash')).toContainText('Restrained');
    await expect(fight.due).toHaveText('');
  },
});

testBudget({
  name: 'escaping a grapple',
  budget: 4,
  async ready(fight) {
    await against(fight, { crocodile: 1 });
    await hitAsh(fight, 'bite');
    await expect(fight.row('Ash')).toContainText('Grappled');
    await fight.press('Space');
    await fight.expectTurn('Ash');
  },
  keys: (fight) => fight.enter(',es'),
  mouse: (fight) => fight.button('Escape', fight.panel).click(),
  async done(fight) {
    await fight.answer('DC 12', '12');
    await expect(fight.row('Ash')).not.toContainText(/Grappled|Restrained/);
  },
});
