import type { Activity } from '../schema/activity';
import type { Campaign } from '../schema/campaign';
import type { Creature } from '../schema/creature';
import type { Rules } from '../schema/rules';
import type { Feature, StatBlock } from '../schema/stat-block';
import type { RollScope } from '../vocabulary';
import { signed } from '../words';
import { influence, plainTest } from './d20';
import type { D20Test } from './d20';
import { influencesOn } from './effects/influences';
import { isWorse, levelOf } from './injuries/levels';
import { runningFightOf } from './roster';

export interface Swing {
  attack: NonNullable<Activity['attack']>;
  /** Only matters for a weapon that can be either. */
  ranged?: boolean;
  usesArm?: boolean;
  calledShot?: boolean;
}

export const isRanged = ({ attack, ranged }: Swing): boolean =>
  attack.reach === 'either' ? !!ranged : attack.reach === 'ranged';

function castsWithCharisma({ spellAbility, abilities }: StatBlock): boolean {
  if (spellAbility) return spellAbility !== 'wis' && spellAbility !== 'int';
  return abilities.cha > Math.max(abilities.wis, abilities.int);
}

export function attackTest(
  campaign: Campaign,
  attacker: Creature,
  target: Creature,
  swing: Swing,
): D20Test {
  const { attack, usesArm, calledShot } = swing;
  const scopes: RollScope[] = ['attacks'];
  if (!attack.spell) scopes.push('weaponAttacks');
  else if (!castsWithCharisma(attacker.stats)) scopes.push('mentalSpellAttacks');
  if (usesArm !== false) scopes.push('armAttacks');
  if (!runningFightOf(campaign)?.attacks.includes(attacker.id)) scopes.push('firstAttack');

  const test = plainTest(attack.bonus);
  if (calledShot) {
    test.bonus -= attacker.stats.proficiency;
    test.why.push(`Called shot: ${signed(-attacker.stats.proficiency)}`);
  }
  const exposed = influencesOn(target, campaign.rules).map((entry) => ({
    ...entry,
    source: `Target: ${entry.source}`,
  }));
  return influence(influence(test, influencesOn(attacker, campaign.rules), scopes), exposed, [
    'attacksAgainst',
    isRanged(swing) ? 'rangedAgainst' : 'meleeAgainst',
  ]);
}

/** The extra dice that a feature gains from its target's Injury Level. */
export function levelDiceOf(feature: Feature, target: Creature, rules: Rules) {
  const level = levelOf(target, rules);
  return (feature.levelDice ?? [])
    .filter((row) => !isWorse(row.level, level))
    .sort((a, b) => (isWorse(a.level, b.level) ? -1 : 1))[0];
}
