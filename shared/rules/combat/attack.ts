import type { Activity } from '../../schema/activity';
import type { Campaign } from '../../schema/campaign';
import type { Creature } from '../../schema/creature';
import type { Rules } from '../../schema/rules';
import type { Feature } from '../../schema/stat-block';
import type { Quantity, RollScope } from '../../vocabulary';
import { usualCaster } from '../actions/spells';
import { plainTest, withBonus, withInfluences } from './d20';
import type { D20Test } from './d20';
import { acOf } from '../effects/fold';
import { everyInfluence, findFlag } from '../effects/influences';
import type { Influence } from '../effects/influences';
import { counting, fits, isToggled, togglesAmong } from '../effects/provisos';
import type { Circumstances } from '../effects/provisos';
import { levelOf, maxHpOf } from '../injuries/levels';
import { isWorse } from '../injuries/thresholds';
import { runningFightOf } from '../roster';

export interface Swing {
  attack: NonNullable<Activity['attack']>;
  /** The name of the feature or spell. */
  name: string;
  /** Only matters for a weapon that can be either. */
  ranged?: boolean | undefined;
  usesArm?: boolean | undefined;
  calledShot?: boolean;
}

export const isRanged = ({ attack, ranged }: Swing): boolean =>
  attack.reach === 'either' ? !!ranged : attack.reach === 'ranged';

const distanceToggle = (swing: Swing) => (isRanged(swing) ? 'Within 5 ft' : 'Beyond 5 ft');

const isClose = (attacker: Creature, swing: Swing): boolean =>
  isRanged(swing) === isToggled(attacker, distanceToggle(swing));

/** What an attacker's provisos may ask about its target. */
function circumstancesOf(
  campaign: Campaign,
  attacker: Creature,
  target: Creature,
  swing: Swing,
): Circumstances {
  const fight = runningFightOf(campaign);
  const seat = fight && target.seats[fight.id];
  const other: Circumstances['other'] = [];
  if (target.hp < maxHpOf(target, campaign.rules)) other.push('hurt');
  if (seat?.surprised) other.push('surprised');
  if (seat?.lastRound === 0 && fight?.round === 1) other.push('yetToAct');
  if (
    target.conditions.some(({ name, sourceId }) => name === 'grappled' && sourceId === attacker.id)
  )
    other.push('held');
  return { otherId: target.id, other, attack: swing.name };
}

export interface Attack {
  test: D20Test;
  ac: number;
  /** Any hit is critical. */
  critical: boolean;
  /** What changes the damage of a hit, or comes with one, and whose it is. */
  riders: { creatureId: string; influence: Influence }[];
  magical: boolean;
}

/** How an attack stands before it is rolled. The preview and the engine both read this. */
export function attackOn(
  campaign: Campaign,
  attacker: Creature,
  target: Creature,
  swing: Swing,
): Attack {
  const { rules } = campaign;
  const { attack, usesArm, calledShot } = swing;
  const fight = runningFightOf(campaign);
  const scopes: RollScope[] = ['attacks'];
  const damages: Quantity[] = ['damage'];
  if (!isRanged(swing)) scopes.push('meleeAttacks');
  if (!attack.spell) {
    scopes.push('weaponAttacks');
    damages.push('weaponDamage');
    if (!isRanged(swing)) damages.push('meleeDamage');
  } else if (usualCaster(attacker.stats).ability !== 'cha') scopes.push('mentalSpellAttacks');
  if (usesArm !== false) scopes.push('armAttacks');
  if (!fight?.attacks.includes(attacker.id)) scopes.push('firstAttack');

  const known = circumstancesOf(campaign, attacker, target, swing);
  const met = { otherId: attacker.id };
  const own = everyInfluence(attacker, rules).filter(
    ({ modifier, from }) =>
      modifier.limit !== 'perTurn' || !fight?.usedThisTurn?.includes(`${attacker.id} ${from.name}`),
  );
  const theirs = everyInfluence(target, rules);
  const close = isClose(attacker, swing);

  let test: D20Test = { ...plainTest(attack.bonus), twentyPasses: true, oneFails: true };
  if (calledShot) test = withBonus(test, -attacker.stats.proficiency, 'Called shot');
  test = withInfluences(test, attacker, own, scopes, known);
  test = withInfluences(
    test,
    target,
    theirs,
    ['attacksAgainst', close ? 'meleeAgainst' : 'rangedAgainst'],
    met,
    'Target: ',
  );

  const isOn = ({ modifier }: Influence, ons: string[]) =>
    'on' in modifier && ons.includes(modifier.on);
  const rides = (each: Influence) =>
    isOn(each, damages) || ('at' in each.modifier && each.modifier.at === 'hitting');
  const possible = own.filter((each) => rides(each) && fits(each, known));
  const names = togglesAmong(possible);
  const helpless = findFlag(counting(target, theirs, met), 'meleeCriticals');
  if (helpless || theirs.some((each) => isOn(each, ['meleeAgainst', 'rangedAgainst'])))
    names.push(distanceToggle(swing));
  const fresh = names
    .filter((name) => !test.toggles.some((toggle) => toggle.name === name))
    .map((name) => ({ creatureId: attacker.id, name }));
  const counted = counting(attacker, own, known);
  const marks = counting(target, theirs, met).filter((each) => isOn(each, ['damageAgainst']));
  return {
    test: fresh.length ? { ...test, toggles: [...test.toggles, ...fresh] } : test,
    ac: acOf(target, rules, met).value,
    critical: (close && !!helpless) || !!findFlag(counted, 'criticals'),
    riders: [
      ...counted.filter(rides).map((each) => ({ creatureId: attacker.id, influence: each })),
      ...marks.map((each) => ({ creatureId: target.id, influence: each })),
    ],
    magical: attack.spell || !!findFlag(counted, 'magicWeapons'),
  };
}

/** The extra dice that a feature gains from its target's Injury Level. */
export function levelDiceOf(
  { levelDice = [] }: Pick<Feature, 'levelDice'>,
  target: Creature,
  rules: Rules,
) {
  if (levelDice.length === 0) return undefined;
  const level = levelOf(target, rules);
  return levelDice
    .filter((row) => !isWorse(row.level, level))
    .sort((a, b) => (isWorse(a.level, b.level) ? -1 : 1))[0];
}
