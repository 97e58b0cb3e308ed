import { defaultRules } from '@shared/tables/default-rules';
import { expect, test } from './app';
import { openSection } from './campaign-page';
import { Fight } from './fight';

/** The widest that the editor draws. */
const modifiers = [
  {
    kind: 'harm',
    at: 'sourceTurnStart',
    dice: '2d6',
    type: 'bludgeoning',
    save: { ability: 'con', dc: 13 },
    when: { toggle: 'In running water' },
  },
  { kind: 'add', on: 'meleeDamage', value: '1d4', when: { other: 'yetToAct', self: 'alert' } },
  { kind: 'remind', at: 'turnStart', text: 'Mind the stairs', limit: 'perTurn' },
];
const ailment = { name: 'Limp', part: 'leg', text: '', modifiers, cures: {} };

/** What scrolls sideways around a modifier, lies outside the window, or shows no choice. */
const faultsAround = (modifier) => {
  const faults = [];
  for (let box = modifier; box; box = box.parentElement) {
    if (box.scrollWidth > box.clientWidth) faults.push(`${box.tagName}.${box.className} scrolls`);
    if (!box.matches('.popover, dialog')) continue;
    const { top, bottom } = box.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) faults.push('its panel is cut off');
    break;
  }
  for (const control of modifier.querySelectorAll('button, input, select')) {
    const { left, right } = control.getBoundingClientRect();
    if (left < 0 || right > innerWidth) faults.push(`${control.ariaLabel} is outside`);
    if (control.selectedIndex === -1) faults.push(`${control.ariaLabel} is blank`);
  }
  return faults;
};

for (const [size, width, height] of [
  ['1366×768', 1366, 768],
  ['150%', 910, 480],
])
  test(`no modifier editor scrolls sideways at ${size}`, async ({ app }) => {
    const { page } = app;
    const [head] = defaultRules.locations;
    const fight = await new Fight(app).start(
      { Mira: { effects: [{ name: 'Ring', modifiers }] } },
      {
        effects: [{ name: 'Scalded', modifiers }],
        locations: [{ ...head, effects: [{ ...head.effects[0], modifiers }] }],
      },
    );
    const { id: creatureId } = await fight.creature('Mira');
    await app.resize(width, height);
    async function expectFits(place) {
      const shown = page.getByRole('group', { name: /^Modifier \d/ });
      await expect(shown, place).toHaveCount(modifiers.length);
      for (const modifier of await shown.all())
        expect(await modifier.evaluate(faultsAround), place).toEqual([]);
    }

    await fight.enter('.scalded a');
    await fight.button('Change what Scalded does').click();
    await expectFits('condition');
    await fight.press('Escape', 'Alt+e');
    await page.locator('dialog summary', { hasText: /effects/i }).click();
    await expectFits('lasting effect');
    await fight.press('Escape');

    await fight.run({ type: 'addFreeInjury', creatureId, ailment });
    await fight.button('Edit', fight.panel.getByRole('listitem', { name: 'Limp' })).click();
    await expectFits('wound');
    await fight.press('Escape');

    const place = { locationId: head.id };
    await fight.run({ type: 'addInjury', creatureId, place, severity: 1, duration: 5 });
    const [{ id: injuryId }] = (await fight.creature('Mira')).injuries;
    const changes = { own: [{ text: 'Dizzy', modifiers }] };
    await fight.run({ type: 'editInjury', creatureId, injuryId, changes });
    await fight.button('Edit', fight.panel.getByRole('listitem', { name: /Head/ })).click();
    await expectFits('injury');
    await fight.press('Escape');

    await openSection(app, 'Effects');
    await expectFits('own effect');
    await openSection(app, 'Locations');
    await expectFits('location');
    const rows = [{ id: 'r1', from: 1, to: 6, ailment }];
    const table = { id: 't1', name: 'Falls', on: true, triggers: [], who: 'everyone', rows };
    await fight.run({ type: 'saveTable', table: { ...table, damageTypes: [], dice: 'd6' } });
    await fight.button('Edit Limp', await openSection(app, 'Tables')).click();
    await expectFits('table');
  });
