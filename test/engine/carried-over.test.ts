// State that must follow a creature into other rules, or another campaign.
import { expect, test } from 'vitest';
import { add } from '@shared/tables/modifiers';
import { encounterFile } from '../../electron/transfer/export/excerpt-files';
import { Game } from './game';

test('switching injuries back on lowers the hit points of one whose wound lowers its maximum', () => {
  const game = new Game().add('Mira').injure('Mira', 'leg', 1, 4);
  const own = [{ text: 'Wasting', modifiers: add(-10, 'maxHp') }];
  game.on('Mira', 'editInjury', { injuryId: game.get('Mira').injuries[0].id, changes: { own } });
  game.run({ type: 'setRules', rules: { effectAndDuration: false } });
  game.edit('Mira', { hp: 40 });
  game.run({ type: 'setRules', rules: { effectAndDuration: true } });
  expect(game.get('Mira').hp).toBe(30);
});

function imported({ campaign, encounter: { id } }) {
  const { encounter, creatures, history, questions, locations } = encounterFile(campaign, id);
  const excerpt = { encounters: [encounter], creatures, history, questions, locations };
  const other = new Game().add('Tam', {}, { join: false });
  other.run({ type: 'setClock', clock: campaign.clock });
  other.run({ type: 'importExcerpt', excerpt, known: {}, updates: [] });
  return other;
}

test('an imported character does not wait out a rest taken on another campaign’s clock', () => {
  const game = new Game().add('Mira');
  game.run({ type: 'passTime', span: 'longRest', count: 1 });
  const other = imported(game.fight({ Mira: 10 }));
  other.run({ type: 'passTime', span: 'longRest', count: 1 });
  expect(other.log).not.toContain('The party waits');
});

test('a fight imported in mid-turn remembers whose once-a-turn feature is spent', () => {
  const game = new Game().fight({ Mira: 10 });
  const { campaign, encounter } = game;
  const used = { ...encounter, usedThisTurn: [`${game.id('Mira')} Sneak Attack`] };
  game.campaign = { ...campaign, encounters: { [used.id]: used } };
  const other = imported(game);
  expect(other.encounter.usedThisTurn).toEqual([`${other.id('Mira')} Sneak Attack`]);
});
