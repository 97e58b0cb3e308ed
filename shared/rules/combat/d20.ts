import { chancesOf } from '../../dice';
import type { Campaign } from '../../schema/campaign';
import type { Creature } from '../../schema/creature';
import type { Rules } from '../../schema/rules';
import { editions } from '../../tables/editions';
import { addendText, changeText } from '../../tables/modifier-text';
import { skillAbilities } from '../../vocabulary';
import type { Ability, RollScope, Skill, Threat } from '../../vocabulary';
import { within } from '../../within';
import { auraOver } from '../effects/auras';
import { everyInfluence } from '../effects/influences';
import type { Influence } from '../effects/influences';
import { reasonOf } from '../effects/numbers';
import { counting, fits, togglesAmong } from '../effects/provisos';
import type { Circumstances } from '../effects/provisos';
import { abilityBonus, initiativeBonus, saveBonus, skillBonus } from '../statistics';

/** How a d20 roll stands before the die is cast. */
export interface D20Test {
  bonus: number;
  /** Dice added to it, such as `1d4` and `-1d4`. */
  dice: string[];
  /** Whether anything gives each. Having both is having neither. */
  advantage: boolean;
  disadvantage: boolean;
  autoFail: boolean;
  autoPass: boolean;
  /** The die counts as no less and no more than these. */
  floor: number;
  cap: number;
  /** Whether a natural 20 always passes, and a natural 1 always fails. */
  twentyPasses?: boolean;
  oneFails?: boolean;
  why: string[];
  /** What making the roll uses up. */
  spends: { creatureId: string; influence: Influence }[];
  /** What the DM could switch that would change it. */
  toggles: Toggle[];
}

export interface Toggle {
  creatureId: string;
  name: string;
}

export const plainTest = (bonus: number): D20Test => ({
  bonus,
  dice: [],
  advantage: false,
  disadvantage: false,
  autoFail: false,
  autoPass: false,
  floor: 1,
  cap: 20,
  why: [],
  spends: [],
  toggles: [],
});

/** Adds to a test each of a creature's influences that names one of its scopes. */
export function withInfluences(
  test: D20Test,
  creature: Creature,
  all: Influence[],
  scopes: RollScope[],
  known: Circumstances = {},
  prefix = '',
): D20Test {
  if (all.length === 0) return test;
  const named = all.filter(
    (each) =>
      'on' in each.modifier && scopes.includes(each.modifier.on as RollScope) && fits(each, known),
  );
  if (named.length === 0) return test;
  const creatureId = creature.id;
  const toggles = [...test.toggles, ...togglesAmong(named).map((name) => ({ creatureId, name }))];
  const result = {
    ...test,
    toggles,
    dice: [...test.dice],
    why: [...test.why],
    spends: [...test.spends],
  };
  const counted = new Set<string>();
  for (const each of counting(creature, named, known)) {
    const { modifier, from } = each;
    const reason = prefix + reasonOf(each);
    // The same effect from two injuries applies once.
    const key = from.origin === 'effect' || modifier.kind !== 'add' ? reason : changeText(modifier);
    if (counted.has(key)) continue;
    counted.add(key);
    result.why.push(reason);
    if (modifier.limit) result.spends.push({ creatureId, influence: each });
    if (!('value' in modifier)) Object.assign(result, { [modifier.kind]: true });
    else if (typeof modifier.value === 'string') result.dice.push(modifier.value);
    else if (modifier.kind === 'add') result.bonus += modifier.value;
    else {
      if (modifier.kind !== 'cap')
        result.floor = Math.max(result.floor, Math.min(20, modifier.value));
      if (modifier.kind !== 'floor') result.cap = within(modifier.value, 1, result.cap);
    }
  }
  return result;
}

/** What a save may be against, and any narrower family of saves that it belongs to. */
interface SaveKind {
  against?: Threat[] | undefined;
  scope?: RollScope;
}

function testOfSave(
  campaign: Campaign,
  creature: Creature,
  bonus: number,
  scopes: RollScope[],
  against?: Threat[],
) {
  const all = [...everyInfluence(creature, campaign.rules), ...auraOver(campaign, creature)];
  return withInfluences(plainTest(bonus), creature, all, ['saves', ...scopes], { against });
}

export const saveTest = (
  campaign: Campaign,
  creature: Creature,
  ability: Ability,
  { against, scope = 'saves' }: SaveKind = {},
): D20Test =>
  testOfSave(
    campaign,
    creature,
    saveBonus(creature.stats, ability),
    [`${ability}Saves`, scope],
    against,
  );

export const deathSaveTest = (campaign: Campaign, creature: Creature): D20Test => ({
  ...testOfSave(campaign, creature, 0, ['deathSaves']),
  twentyPasses: true,
  oneFails: true,
});

const skillScopes: Partial<Record<Skill, RollScope[]>> = {
  perception: ['sightChecks'],
  'sleight of hand': ['handChecks'],
  stealth: ['stealthChecks'],
};

export const checkTest = (
  creature: Creature,
  rules: Rules,
  ability: Ability,
  bonus = abilityBonus(creature.stats, ability),
  scopes: RollScope[] = [],
): D20Test =>
  withInfluences(plainTest(bonus), creature, everyInfluence(creature, rules), [
    'checks',
    `${ability}Checks`,
    ...scopes,
  ]);

export const skillTest = (creature: Creature, rules: Rules, skill: Skill): D20Test =>
  checkTest(
    creature,
    rules,
    skillAbilities[skill],
    skillBonus(creature.stats, skill),
    skillScopes[skill],
  );

export function initiativeTest(creature: Creature, rules: Rules, surprised = false): D20Test {
  const test = checkTest(creature, rules, 'dex', initiativeBonus(creature.stats), ['initiative']);
  if (!surprised || editions[rules.edition].surprise !== 'initiativeDisadvantage') return test;
  return { ...test, disadvantage: true, why: [...test.why, 'Surprised: disadvantage'] };
}

/** With a bonus that the DM adds: a number or dice. */
export const withBonus = (
  test: D20Test,
  bonus: number | string | undefined,
  reason: string,
): D20Test =>
  bonus
    ? {
        ...test,
        ...(typeof bonus === 'number'
          ? { bonus: test.bonus + bonus }
          : { dice: [...test.dice, bonus] }),
        why: [...test.why, `${reason}: ${addendText(bonus)}`],
      }
    : test;

type Edge = 'advantage' | 'disadvantage' | null;

export const withEdge = (test: D20Test, edge: Edge | undefined): D20Test =>
  edge ? { ...test, [edge]: true } : test;

export function edgeOf({ advantage, disadvantage }: D20Test): Edge {
  if (advantage === disadvantage) return null;
  return advantage ? 'advantage' : 'disadvantage';
}

export const faceOf = (test: D20Test, die: number): number =>
  Math.min(test.cap, Math.max(test.floor, die));

/** `die` is null when only the total is known. */
export const passes = (
  test: D20Test,
  dc: number,
  { die, total }: { die: number | null; total: number },
): boolean =>
  die === 20 && test.twentyPasses ? true : die === 1 && test.oneFails ? false : total >= dc;

/** "+5", "+2 +1d4". */
export const bonusText = ({ bonus, dice }: D20Test): string =>
  [bonus, ...dice].map(addendText).join(' ');

const noDice = [{ extra: 0, share: 1 }];

/** Each total that its added dice can give, with its chance. */
const extrasOf = ({ dice }: D20Test) =>
  dice.length
    ? [...chancesOf(dice.join('+').replaceAll('+-', '-'))].map(([extra, share]) => ({
        extra,
        share,
      }))
    : noDice;

/** No die does better than a 20. */
export const canPass = (test: D20Test, dc: number): boolean =>
  !test.autoFail &&
  (test.autoPass ||
    extrasOf(test).some(({ extra }) =>
      passes(test, dc, { die: 20, total: faceOf(test, 20) + test.bonus + extra }),
    ));

export function chanceOf(test: D20Test, dc: number): number {
  if (test.autoFail || test.autoPass) return Number(!test.autoFail);
  const edge = edgeOf(test);
  const extras = extrasOf(test);
  // In 400ths, so that plain odds come out exact.
  let chance = 0;
  for (let die = 1; die <= 20; die++) {
    const ways = edge === 'advantage' ? 2 * die - 1 : edge === 'disadvantage' ? 41 - 2 * die : 20;
    const sum = faceOf(test, die) + test.bonus;
    for (const { extra, share } of extras)
      if (passes(test, dc, { die, total: sum + extra })) chance += ways * share;
  }
  return Math.round(chance * 1e10) / 4e12;
}
