import type { Creature } from '../../schema/creature';
import type { Rules } from '../../schema/rules';
import type { Moment } from '../../vocabulary';
import { influencesOn, ofKind } from './influences';
import type { Influence } from './influences';

/** A reminder with no words of its own stands for its trait's text. */
export const reminderText = ({ stats }: Creature, { modifier, from }: Influence): string =>
  (modifier.kind === 'remind' && modifier.text) || (stats.features[from.index ?? -1]?.text ?? '');

export const remindersAt = (creature: Creature, rules: Rules, at: Moment) =>
  ofKind(influencesOn(creature, rules), 'remind')
    .filter(({ modifier }) => modifier.at === at)
    .map((each) => ({ name: each.from.name, text: reminderText(creature, each) }));
