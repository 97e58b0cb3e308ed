import { abilityNames } from '../../vocabulary';
import { plural, signed } from '../../words';
import type { Activity, DamageDice } from '../../schema/activity';

const damageText = (damage: DamageDice[]) =>
  damage.map(({ dice, type }) => `${dice} ${type ?? 'damage'}`).join(' + ');

function saveText({ ability, dc, damage, onSuccess, effects }: NonNullable<Activity['save']>) {
  const condition = effects?.[0];
  const lasting = condition?.until
    ? ` until the ${condition.until.edge} of the ${condition.until.of === 'target' ? 'target' : 'user'}’s next turn`
    : condition?.rounds && ` for ${plural(condition.rounds, 'round')}`;
  const failure = [
    damageText(damage) + (onSuccess === 'half' ? ' (half on a success)' : ''),
    condition &&
      `${condition.name}${lasting || ''}${condition.repeats ? ' (saves each turn)' : ''}`,
  ].filter(Boolean);
  return `DC ${dc} ${abilityNames[ability]} save${failure.length ? ` or ${failure.join(' and ')}` : ''}`;
}

/** What will be rolled, in a line: "+4 to hit, 1d6+2 slashing". */
export const activityText = ({ label, attack, damage, save, heal }: Activity): string =>
  (label && `${label}: `) +
  [
    attack && `${signed(attack.bonus)} to hit`,
    damageText(damage),
    save && saveText(save),
    heal && `heals ${heal}`,
  ]
    .filter(Boolean)
    .join(', ');
