import { expect, test } from './app';
import { Fight } from './fight';

/**
 * A task is done by keyboard within its budget, and again in a new campaign by mouse with only numbers
 * and names typed. `ready` sets the scene for each.
 */
export function testBudget({ name, budget, ready, keys, mouse, done }) {
  test(`${name}: at most ${budget} inputs, and by mouse`, { tag: '@budget' }, async ({ app }) => {
    for (const way of [keys, mouse]) {
      const fight = new Fight(app);
      await ready(fight);
      fight.inputs = 0;
      await way(fight);
      if (way === keys) expect(fight.inputs).toBeLessThanOrEqual(budget);
      await done(fight);
    }
  });
}
