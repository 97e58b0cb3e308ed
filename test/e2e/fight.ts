import { nameOf } from '@shared/rules/names';
import { statBlock } from '../engine/game';
import { expect } from './app';

/** The encounter screen, with its controls found by role. It counts every key and click. */
export class Fight {
  inputs = 0;

  constructor(readonly app) {}

  get page() {
    return this.app.page;
  }

  row = (name) =>
    this.page
      .getByRole('list', { name: 'Initiative order' })
      .getByRole('listitem', { name, exact: true });
  button = (name, within = this.page) => within.getByRole('button', { name, exact: true });

  get due() {
    return this.page.getByRole('region', { name: 'Due now' });
  }
  get log() {
    return this.page.getByRole('log');
  }
  get panel() {
    return this.page.getByRole('region', { name: 'Selected creature' });
  }
  get line() {
    return this.page.getByRole('form', { name: 'Command line' });
  }

  async send(name, payload?) {
    const result = await this.app.ask(name, payload);
    expect(result, name).toMatchObject({ ok: true });
    return result.value;
  }

  run = (command) => this.send('campaign.run', command);
  campaign = async () => JSON.parse(await this.send('campaign.load')).campaign;

  async creature(name) {
    return Object.values((await this.campaign()).creatures).find((each) => nameOf(each) === name);
  }

  /** A new campaign with these creatures, first to act first, so that their letters run a, b, c. */
  async prepare(creatures, rules = {}) {
    await this.send('campaigns.create', { name: 'Test' });
    await this.run({ type: 'setRules', rules });
    for (const [index, [name, draft]] of Object.entries(creatures).entries())
      await this.run({
        type: 'addCreatures',
        stats: statBlock(name, draft),
        join: true,
        initiative: 30 - index,
      });
    return this;
  }

  async start(creatures, rules = {}) {
    await this.prepare(creatures, rules);
    await this.run({ type: 'startFight' });
    await this.expectTurn(Object.keys(creatures)[0]);
    return this;
  }

  expectTurn = (name) => expect(this.row(name)).toHaveAttribute('aria-current', 'true');
  expectHp = (name, hp) => expect(this.row(name)).toContainText(new RegExp(`(?<!\\d)${hp}/`));

  async press(...keys) {
    for (const key of keys) {
      this.inputs++;
      await this.page.keyboard.press(key);
    }
  }

  type = (text) => this.press(...text);

  /** Types a line and presses Enter. */
  enter = (text) => this.press(...text, 'Enter');

  async click(locator) {
    this.inputs++;
    await locator.click();
  }

  /** Waits for a question, and answers it with typed dice. */
  async answer(question, dice) {
    await expect(this.due).toContainText(question);
    await this.enter(dice);
    await expect(this.due).not.toContainText(question);
  }
}

export const monster = (draft = {}) => ({ kind: 'monster', maxHp: 100, ...draft });
