import type { Condition } from '../schema/condition';
import type { Modifier } from '../schema/modifier';
import { abilityNames } from '../vocabulary';
import type { ConditionName } from '../vocabulary';
import { plural } from '../words';
import { advantage, autoFail, condition, disadvantage, flag } from './modifiers';

const helpless = [
  condition('incapacitated'),
  flag('noSpeed'),
  ...autoFail('strSaves', 'dexSaves'),
  ...advantage('attacksAgainst'),
];

/** What each SRD condition does, in a line and as modifiers. */
export const conditions: Record<ConditionName, { text: string; modifiers: Modifier[] }> = {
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
    modifiers: [flag('noSpeed')],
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
    modifiers: [...helpless, flag('resistAll')],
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
    modifiers: [
      flag('noSpeed'),
      ...disadvantage('attacks', 'dexSaves'),
      ...advantage('attacksAgainst'),
    ],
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

export const isSrdCondition = (name: string): name is ConditionName =>
  Object.hasOwn(conditions, name);

/** For the DM: it may name a hidden creature. Empty when it lasts until removed. */
export function conditionEndText({ ends }: Condition): string {
  if (!ends) return '';
  if (ends.until === 'save') {
    const most = ends.rounds ? `, at most ${plural(ends.rounds, 'round')}` : '';
    return `until a DC ${ends.dc} ${abilityNames[ends.ability]} save${most}`;
  }
  return ends.label ?? plural(ends.left, 'round');
}
