// Fills in what a character's sheet leaves unsaid about how it fights.
import { activitiesOf } from '@shared/prose/activities/read-activities';
import { castingsIn } from '@shared/rules/actions/spells';
import { innateSources } from '@shared/rules/effects/sources';
import { abilityBonus, classLevel, hasSpellcasting, hitDiceCount } from '@shared/rules/statistics';
import type { Activity } from '@shared/schema/activity';
import type { Feature, StatBlock } from '@shared/schema/stat-block';
import { defaultRules } from '@shared/tables/default-rules';
import { add, limited, when } from '@shared/tables/modifiers';
import { spellSlots } from '@shared/tables/spell-slots';
import type { Ability, DamageType } from '@shared/vocabulary';
import { listed, ordinal, signed } from '@shared/words';

type Weapon = [name: string, dice: string, type: DamageType];

const longsword: Weapon = ['Longsword', '1d8', 'slashing'];
const weapons: Record<string, Weapon> = {
  barbarian: ['Greataxe', '1d12', 'slashing'],
  fighter: longsword,
  monk: ['Quarterstaff', '1d8', 'bludgeoning'],
  paladin: longsword,
  ranger: ['Longbow', '1d8', 'piercing'],
  rogue: ['Rapier', '1d8', 'piercing'],
};

/** A cantrip, then spells by level. */
const arcane = ['fire bolt', 'magic missile', 'scorching ray', 'fireball'];
const casters: Record<string, [Ability, string[]]> = {
  artificer: ['int', ['fire bolt']],
  bard: ['cha', ['vicious mockery', 'healing word, thunderwave', 'shatter']],
  cleric: ['wis', ['sacred flame', 'healing word, guiding bolt', 'spiritual weapon']],
  druid: ['wis', ['produce flame', 'healing word, thunderwave', '', 'call lightning']],
  sorcerer: ['cha', arcane],
  warlock: ['cha', ['eldritch blast', 'burning hands', 'shatter']],
  wizard: ['int', arcane],
};

const reached = (levels: number[], level: number) => levels.filter((at) => at <= level).length;

const usualSlots = (className: string, level: number): number[] =>
  className === 'warlock'
    ? spellSlots([], level)
    : spellSlots([{ level, divisor: 1, roundsUp: false }]);

const usualScore = (stats: StatBlock) => 16 + 2 * reached([4, 8], hitDiceCount(stats));

/** Of these classes, the one that it has most levels in. */
const mainClass = (stats: StatBlock, names: string[]): string | undefined =>
  names
    .filter((name) => classLevel(stats, name))
    .sort((a, b) => classLevel(stats, b) - classLevel(stats, a))[0];

/** A sheet with something added, and the words for what that is. */
type Addition = [changes: Partial<StatBlock>, words: string] | null;

const plus = ({ features }: StatBlock, ...more: Feature[]) => ({
  features: [...features, ...more],
});

function weapon(stats: StatBlock, className = 'fighter'): Addition {
  const modifier = Math.max(
    ...(['str', 'dex'] as const).map((ability) =>
      stats.assumed.includes(ability) ? (usualScore(stats) - 10) / 2 : abilityBonus(stats, ability),
    ),
  );
  const bonus = stats.proficiency + modifier;
  const strike = (section: Feature['section'], [name, dice, type]: Weapon): Feature => {
    const attack = { bonus, reach: name === 'Longbow' ? 'ranged' : 'melee', spell: false } as const;
    const damage = [{ dice: dice + signed(modifier), type }];
    return { section, name, text: '', activities: [{ label: '', attack, damage }] };
  };
  const held = weapons[className] ?? longsword;
  const fist = `1d${4 + 2 * reached([5, 11, 17], classLevel(stats, 'monk'))}`;
  const bonusStrikes =
    className === 'monk' ? [strike('bonus', ['Unarmed Strike', fist, 'bludgeoning'])] : [];
  const words = `a ${held[0].toLowerCase()} (${signed(bonus)}, ${held[1]}${signed(modifier)})`;
  return [
    plus(stats, strike('action', held), ...bonusStrikes),
    bonusStrikes.length ? `${words}, an unarmed strike` : words,
  ];
}

function spells(stats: StatBlock, className = ''): Addition {
  const [ability, byLevel] = casters[className] ?? [];
  if (!ability || !byLevel) return null;
  const slots = hasSpellcasting(stats)
    ? stats.spellSlots
    : usualSlots(className, classLevel(stats, className));
  const known = byLevel.slice(0, slots.findLastIndex(Boolean) + 2);
  const text = known
    .map((names, level) => `${level ? `${ordinal(level)} level` : 'Cantrips'}: ${names}`)
    .filter((_, level) => known[level])
    .join('\n');
  const score = stats.assumed.includes(ability) ? usualScore(stats) : stats.abilities[ability];
  return [
    {
      ...plus(stats, { section: 'trait', name: 'Typical Spellcasting', text }),
      abilities: { ...stats.abilities, [ability]: score },
      spellAbility: ability,
      spellSlots: slots,
    },
    known.filter(Boolean).join(', '),
  ];
}

const usualActivity = (stats: StatBlock, feature: Feature): Activity | undefined =>
  activitiesOf(stats, feature)[0];

const weaponsOf = (stats: StatBlock): Feature[] =>
  stats.features.filter(
    (feature) =>
      feature.section === 'action' && usualActivity(stats, feature)?.attack?.spell === false,
  );

function extraAttack(stats: StatBlock, fighter: number): Addition {
  const martial = ['barbarian', 'monk', 'paladin', 'ranger'].some((c) => classLevel(stats, c) >= 5);
  const count = 1 + Math.max(reached([5, 11, 20], fighter), Number(martial));
  const activities = weaponsOf(stats).map(({ name }) => ({
    label: name,
    damage: [],
    sequence: [{ name, count }],
  }));
  const stated = stats.features.some((feature) => usualActivity(stats, feature)?.sequence);
  if (count === 1 || stated || activities.length === 0) return null;
  return [
    plus(stats, { section: 'action', name: 'Multiattack', text: '', activities }),
    `${count} attacks a turn`,
  ];
}

function sneakAttack(stats: StatBlock): Addition {
  const name = 'Sneak Attack';
  const count = Math.ceil(Math.min(20, classLevel(stats, 'rogue')) / 2);
  const stated = innateSources(stats, defaultRules).some((source) => source.name === name);
  if (!count || stated) return null;
  const modifiers = limited('perTurn', when({ toggle: name }, add(`${count}d6`, 'weaponDamage')));
  return [{ effects: [...(stats.effects ?? []), { name, modifiers }] }, `${name} (${count}d6)`];
}

/** `armed` says whether a sheet gives any way to deal damage. */
export function withTypicalAttacks(given: StatBlock, armed: (stats: StatBlock) => boolean) {
  let stats = given;
  const added: string[] = [];
  function assume(addition: Addition): void {
    if (!addition) return;
    stats = { ...stats, ...addition[0] };
    added.push(addition[1]);
  }

  const main = mainClass(stats, [...Object.keys(weapons), ...Object.keys(casters)]);
  const listsSpells = castingsIn(stats).some((casting) => casting.spells.length > 0);
  if (!armed(stats) || (hasSpellcasting(stats) && !listsSpells)) assume(spells(stats, main));
  // One with neither a class nor an attack is taken for a fighter.
  const fighter = !main && !armed(stats) ? hitDiceCount(stats) : classLevel(stats, 'fighter');
  if (!armed(stats)) assume(weapon(stats, main));
  assume(extraAttack(stats, fighter));
  assume(sneakAttack(stats));
  return { stats, assumed: listed(added) };
}
