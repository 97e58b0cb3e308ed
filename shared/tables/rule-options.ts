import type { Rules } from '../schema/rules';
import { credits } from './credits';

type Picked = Exclude<
  keyof Rules,
  'books' | 'locations' | 'effects' | 'tables' | 'levelNames' | 'treatDc' | 'resuscitateDc'
>;

export type RuleOption = {
  [Key in Picked]: {
    key: Key;
    name: string;
    text: string;
    choices: [Rules[Key], string][];
    /** The switch without which it does nothing. */
    needs?: 'effectAndDuration' | 'chart';
  };
}[Picked];

const onOff: [boolean, string][] = [
  [false, 'Off'],
  [true, 'On'],
];
const rollers: [Rules['monsterDice'], string][] = [
  ['app', 'The app'],
  ['table', 'The table'],
];

export const dcPresets = [
  { treatDc: 15, resuscitateDc: 20 },
  { treatDc: 10, resuscitateDc: 15 },
];

interface RuleGroup {
  title: string;
  note: string;
  options: RuleOption[];
}

const effectAndDuration: RuleGroup = {
  title: 'Effect & Duration',
  note: credits.effectAndDuration,
  options: [
    {
      key: 'effectAndDuration',
      name: 'Use Effect & Duration',
      text: 'Critical hits, massive damage and going down leave injuries that heal by saves.',
      choices: onOff,
    },
    {
      key: 'injured',
      name: 'Who is injured',
      text: 'Ordinary monsters too, or only the characters and recurring NPCs.',
      choices: [
        ['everyone', 'Everyone'],
        ['marked', 'Party and NPCs'],
      ],
      needs: 'effectAndDuration',
    },
    {
      key: 'bloodied',
      name: 'Already hurt',
      text: 'How hurt a creature must be before the hit to take +1 Severity.',
      choices: [
        ['half', 'Half HP or less'],
        ['any', 'Any HP lost'],
      ],
      needs: 'effectAndDuration',
    },
    {
      key: 'explode',
      name: 'A 1 on an injury die',
      text: 'Two more rolls make grave wounds likelier than one does.',
      choices: [
        ['reroll-and-add', 'Reroll and add a die'],
        ['add', 'One more roll'],
      ],
      needs: 'effectAndDuration',
    },
    {
      key: 'cumulative',
      name: 'Tiers that apply',
      text: 'With only the highest, recovering can bring back a milder tier’s effect.',
      choices: [
        [true, 'All up to Severity'],
        [false, 'Highest only'],
      ],
      needs: 'effectAndDuration',
    },
    {
      key: 'natural20',
      name: 'A natural 20 always recovers',
      text: 'Without this, a wound whose DC is out of reach never heals by itself.',
      choices: onOff,
      needs: 'effectAndDuration',
    },
  ],
};

export const chartGroup: RuleGroup = {
  title: 'Injury Chart',
  note: credits.chart,
  options: [
    {
      key: 'chart',
      name: 'Use the Injury Chart',
      text: 'A character who drops to 0 HP rolls a d6 for an injury that needs treatment.',
      choices: onOff,
    },
    {
      key: 'alternateDeath',
      name: 'Alternate Death',
      text: 'After the fight, a Medicine check may bring back the dead, badly hurt. It needs the chart.',
      choices: onOff,
      needs: 'chart',
    },
  ],
};

export const levelsGroup: RuleGroup = {
  title: 'Injury Levels',
  note: `Always on. ${credits.levels}`,
  options: [
    {
      key: 'announce',
      name: 'Announce changes of level',
      text: 'You get a line to read aloud, and the players’ window shows the new level.',
      choices: onOff,
    },
  ],
};

const dice: RuleGroup = {
  title: 'Who rolls',
  note: 'The app rolls at once. For the table it asks, and you type what the real dice show.',
  options: [
    {
      key: 'characterSaves',
      name: 'Characters’ saves',
      text: 'Recovery, concentration and death saves, and those against effects.',
      choices: rollers,
    },
    {
      key: 'characterDice',
      name: 'Characters’ other dice',
      text: 'Injury dice, the d4 of a recovery, injury tables and hit dice.',
      choices: rollers,
    },
    {
      key: 'monsterSaves',
      name: 'Monsters’ saves',
      text: 'The same saves, for monsters and NPCs.',
      choices: rollers,
    },
    {
      key: 'monsterDice',
      name: 'Monsters’ other dice',
      text: 'Injury dice, recharges and the Recovery trait’s healing.',
      choices: rollers,
    },
  ],
};

export const gameGroup: RuleGroup = {
  title: 'The game',
  note: 'The rules beneath the house rules.',
  options: [
    {
      key: 'edition',
      name: 'Edition',
      text: 'Sets conditions, exhaustion, surprise, hit dice in rests and encounter difficulty.',
      choices: [
        ['2014', '2014'],
        ['2024', '2024'],
      ],
    },
  ],
};

export const ruleGroups = [effectAndDuration, chartGroup, levelsGroup, gameGroup, dice];
