import type {
  Activity,
  DamageDice,
  Drain,
  Effect,
  Moment,
  Part,
  Save,
} from '../../schema/activity';
import { abilityNames } from '../../vocabulary';
import { ordinal, plural, signed } from '../../words';
import { bareName } from './feature-names';
import { crText } from '../../rules/challenge';

const joined = (parts: unknown[], by: string) => parts.filter(Boolean).join(by);
export const damageText = (damage: DamageDice[]) =>
  damage.map(({ dice, type }) => `${dice} ${type ?? 'damage'}`).join(' + ');
const turnOf = ({ edge, of }: Moment) =>
  `the ${edge} of the ${of === 'target' ? 'target' : 'user'}’s`;

export function spanText(rounds: number): string {
  if (rounds % 14_400 === 0) return plural(rounds / 14_400, 'day');
  if (rounds % 600 === 0) return plural(rounds / 600, 'hour');
  if (rounds > 10 && rounds % 10 === 0) return plural(rounds / 10, 'minute');
  return plural(rounds, 'round');
}

function effectText(effect: Effect): string {
  const { name, rounds, until, escape, ongoing } = effect;
  const remarks = joined(
    [
      effect.onSelf && 'on the user',
      effect.failsBy && `if it fails by ${effect.failsBy}`,
      effect.destroysUpTo && `destroys undead up to CR ${crText(effect.destroysUpTo)}`,
      effect.with?.length && `also ${effect.with.join(' and ')}`,
      escape && `escape DC ${escape.dc}${escape.ability ? ` ${abilityNames[escape.ability]}` : ''}`,
      ongoing &&
        `${damageText(ongoing.damage)} at ${turnOf(ongoing)} turn${ongoing.onFailedSave ? ' on a failed save' : ''}`,
      effect.noHealing && 'no healing',
      effect.repeats && 'saves each turn',
      effect.worsens && `then ${effect.worsens.name}`,
      effect.endsOn?.length && `ended by ${effect.endsOn.join(' or ')}`,
    ],
    '; ',
  );
  const lasting = until ? `until ${turnOf(until)} next turn` : rounds && `for ${spanText(rounds)}`;
  return joined([name, lasting, remarks && `(${remarks})`], ' ');
}

export const drainEnds = {
  longRest: 'until a long rest',
  hour: 'for an hour',
  cured: 'until cured',
};
const drainText = ({ type, dice, until }: Drain) =>
  `maximum lowered by ${dice ?? joined(['the', type, 'damage'], ' ')} ${drainEnds[until]}`;

function saveText({ ability, dc, damage, onSuccess, effects = [], drain, spares }: Save): string {
  const failure = joined(
    [
      damageText(damage) + (onSuccess === 'half' ? ' (half on a success)' : ''),
      ...effects.map(effectText),
      drain && drainText(drain),
    ],
    ' and ',
  );
  const exception = spares ? ` (no ${spares.join(' or ')})` : '';
  return joined([`DC ${dc} ${abilityNames[ability]} save${exception}`, failure], ' or ');
}

function partText({ name, count, dice, or = [], optional, afterHit, spell }: Part): string {
  const what = spell ?? [name, ...or].map(bareName).join(' or ');
  return joined(
    [
      (dice ?? count > 1) && `${dice ?? count} ×`,
      what,
      optional && 'if it can',
      afterHit && 'after a hit',
    ],
    ' ',
  );
}

const castText = ({ spell, level }: NonNullable<Activity['casts']>) =>
  `casts ${spell ?? (level === 0 ? 'a cantrip' : 'a spell')}${level ? ` at ${ordinal(level)} level` : ''}`;

/** What will be rolled, in a line: "+4 to hit, 1d6+2 slashing". */
export function activityText(activity: Activity): string {
  const { label, attack, damage, drain, effects = [], save, leech, heal, tempHp } = activity;
  const steps = [
    activity.times && `${activity.times} times`,
    activity.pool && `${activity.pool} hit points of targets`,
    attack && `${signed(attack.bonus)} to hit`,
    damageText(damage) + (attack?.halfOnMiss ? ' (half on a miss)' : ''),
    drain && drainText(drain),
    ...effects.map(effectText),
    save && saveText(save),
    leech &&
      `the user regains ${joined([leech.share === 'half' && 'half', 'the', leech.type, 'damage'], ' ')}`,
    heal && `heals ${activity.self ? 'the user ' : ''}${heal}`,
    tempHp && `${tempHp} temporary hit points`,
    activity.cures?.length && `no longer ${activity.cures.join(' or ')}`,
    activity.summons && 'summons',
    ...(activity.sequence ?? []).map(partText),
    activity.casts && castText(activity.casts),
  ];
  return joined([label, joined(steps, ', ')], ': ');
}
