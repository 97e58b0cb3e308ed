import { nameOf } from '@shared/rules/names';
import { sampleCampaign } from '../../electron/sample/sample-campaign';
import { statBlock } from '../engine/game';

const tail = {
  id: 'tail',
  name: 'Tail',
  sided: false,

  effects: [
    {
      id: 'tail.1',
      tier: 1,
      text: 'Off balance: −5 ft',
      modifiers: [{ kind: 'add', on: 'speed', value: -5 }],
    },
  ],
};

/** Plays until a fight is under way with something of everything in it. */
export function playRichCampaign(computer) {
  computer.open({ ...sampleCampaign(), name: 'The Salt Road' }, 7);
  const run = (command) => computer.current.run(command);
  const id = (name) =>
    Object.values(computer.campaign.creatures).find((each) => nameOf(each) === name).id;
  const on = (name, type, fields) => run({ type, creatureId: id(name), ...fields });
  const hit = (name, amount, more) => ({
    parts: [{ amount, type: 'slashing' }],
    targets: [{ id: id(name) }],
    ...more,
  });
  const { locations } = computer.campaign.rules;

  computer.addToLibrary([
    statBlock('Salt Wight', { kind: 'monster', cr: 3, notes: 'Smells of the sea.\nHates bells.' }),
    statBlock('Ferryman Ødegård', { kind: 'npc', cr: 1 }),
  ]);
  run({
    type: 'setRules',
    rules: {
      chart: true,
      characterSaves: 'table',
      characterDice: 'app',
      locations: [...locations, { ...tail, part: locations[0].part }],
    },
  });
  run({ type: 'addCreatures', stats: statBlock('Zoë') });
  run({
    type: 'addCreatures',
    stats: statBlock('Captain Orla', { kind: 'npc', cr: 2 }),
    join: true,
  });
  on('Zoë', 'addInjury', {
    place: { locationId: 'head' },
    severity: 1,
    duration: 1,
    dealtBy: 'a door',
  });
  const [{ id: injuryId }] = computer.named('Zoë').injuries;
  on('Zoë', 'removeInjury', { injuryId });
  run({ type: 'noteScar', woundId: injuryId, scar: 'A notch in one horn' });
  on('Zoë', 'addInjury', { place: { locationId: 'tail' }, severity: 3, duration: 4 });
  on('Zoë', 'addTableInjury', { tableId: 'chart', rowId: 'leg', worse: true });
  on('Goblin Lookout 3', 'editCreature', { changes: { hidden: true } });
  on('Ogre Tollkeeper', 'editCreature', { changes: { alias: 'Big shape' } });
  const fight = computer.campaign.openEncounterId;
  run({ type: 'copyEncounter', encounterId: fight });
  run({ type: 'openEncounter', encounterId: fight });
  run({ type: 'startFight' });
  run({ type: 'nextTurn' });
  run({ type: 'hit', ...hit('Ogre Tollkeeper', 11) });
  const { id: hitId } = computer.current.hitToAmend();
  computer.current.amend({ hitId, hit: hit('Ogre Tollkeeper', 17) });
  run({
    type: 'addCondition',
    targetIds: [id('Zoë')],
    condition: {
      name: 'poisoned',
      sourceId: id('Goblin Lookout 3'),
      lasts: { until: 'rounds', rounds: 3 },
    },
  });
  on('Zoë', 'concentrate', { on: 'Bless' });
  run({ type: 'hit', ...hit('Zoë', 14, { crit: true, attackerId: id('Goblin Lookout 3') }) });
  return computer;
}
