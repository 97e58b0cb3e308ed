import type { Modifier } from '../schema/modifier';
import type { Rules } from '../schema/rules';
import type { ConditionName } from '../vocabulary';
import {
  advantage,
  autoFail,
  condition,
  disadvantage,
  flag,
  immuneTo,
  noSpeed,
  resist,
  when,
} from './modifiers';

const helpless = [
  condition('incapacitated'),
  noSpeed,
  ...autoFail('strSaves', 'dexSaves'),
  ...advantage('attacksAgainst'),
];

const stone = [...helpless, ...resist('all'), ...immuneTo('poisoned')];

/** What an SRD condition does, in a line and as modifiers. */
interface ConditionRow {
  text: string;
  modifiers: Modifier[];
}

const conditions2014: Record<ConditionName, ConditionRow> = {
  blinded: {
    text: 'Fails checks that need sight. Attacks with disadvantage; attacks against it have advantage.',
    modifiers: [
      ...autoFail('sightChecks'),
      ...disadvantage('attacks'),
      ...advantage('attacksAgainst'),
    ],
  },
  charmed: {
    text: 'Cannot attack or harm the charmer, who has advantage on social checks with it.',
    modifiers: [],
  },
  deafened: { text: 'Fails checks that need hearing.', modifiers: [] },
  frightened: {
    text: 'Disadvantage on attacks and ability checks while it can see the source. Will not move closer.',
    modifiers: disadvantage('attacks', 'checks'),
  },
  grappled: {
    text: 'Speed 0. Ends if the grappler is incapacitated or the two are forced apart.',
    modifiers: [noSpeed],
  },
  incapacitated: {
    text: 'No actions, reactions or concentration.',
    modifiers: [flag('noReactions'), flag('noConcentration')],
  },
  invisible: {
    text: 'Unseen without magic or a special sense. Attacks with advantage; attacks against it have disadvantage.',
    modifiers: [...advantage('attacks'), ...disadvantage('attacksAgainst')],
  },
  paralyzed: {
    text: 'Incapacitated; cannot move or speak. Fails Str and Dex saves. Attacks against it have advantage, and hits from within 5 ft are critical.',
    modifiers: [...helpless, flag('meleeCriticals')],
  },
  petrified: {
    text: 'Turned to stone and incapacitated. Fails Str and Dex saves. Attacks against it have advantage. Resists all damage; immune to poison and disease.',
    modifiers: [...stone, { kind: 'immune', type: 'poison' }],
  },
  poisoned: {
    text: 'Disadvantage on attacks and ability checks.',
    modifiers: disadvantage('attacks', 'checks'),
  },
  prone: {
    text: 'Crawls, or spends half its speed to stand. Attacks with disadvantage. Attacks against it have advantage within 5 ft, disadvantage beyond.',
    modifiers: [...disadvantage('attacks', 'rangedAgainst'), ...advantage('meleeAgainst')],
  },
  restrained: {
    text: 'Speed 0. Disadvantage on attacks and Dex saves; attacks against it have advantage.',
    modifiers: [noSpeed, ...disadvantage('attacks', 'dexSaves'), ...advantage('attacksAgainst')],
  },
  stunned: {
    text: 'Incapacitated; cannot move. Fails Str and Dex saves. Attacks against it have advantage.',
    modifiers: helpless,
  },
  unconscious: {
    text: 'Incapacitated, prone and unaware. Fails Str and Dex saves. Attacks against it have advantage, and hits from within 5 ft are critical.',
    modifiers: [...helpless, condition('prone'), flag('meleeCriticals')],
  },
};

const conditions2024: typeof conditions2014 = {
  ...conditions2014,
  grappled: {
    text: 'Speed 0. Disadvantage on attacks at anyone but the grappler. Ends if the grappler is incapacitated or the two are forced apart.',
    modifiers: [noSpeed, ...when({ other: 'notSource' }, disadvantage('attacks'))],
  },
  incapacitated: {
    text: 'No actions, bonus actions, reactions, concentration or speech. Disadvantage on initiative.',
    modifiers: [...conditions2014.incapacitated.modifiers, ...disadvantage('initiative')],
  },
  invisible: {
    text: 'Advantage on initiative. Attacks with advantage, and attacks against it have disadvantage, unless the other can see it.',
    modifiers: [...conditions2014.invisible.modifiers, ...advantage('initiative')],
  },
  petrified: {
    text: 'Turned to stone and incapacitated. Fails Str and Dex saves. Attacks against it have advantage. Resists all damage; cannot be poisoned.',
    modifiers: stone,
  },
  stunned: {
    text: 'Incapacitated, but can move. Fails Str and Dex saves. Attacks against it have advantage.',
    modifiers: helpless.filter((modifier) => modifier !== noSpeed),
  },
};

export const conditionsOf = ({ edition }: Pick<Rules, 'edition'>) =>
  edition === '2024' ? conditions2024 : conditions2014;

export const isSrdCondition = (name: string): name is ConditionName =>
  Object.hasOwn(conditions2014, name);
