import type { Campaign } from '../schema/campaign';
import type { Condition, NewCondition } from '../schema/condition';
import type { Creature } from '../schema/creature';
import type { Blow } from '../schema/hit';
import type { CreatureQuestion, Question } from '../schema/question';
import type { Rules } from '../schema/rules';
import { isSrdCondition } from '../tables/conditions';
import { deathSaveDc } from '../tables/default-rules';
import { abilityNames, threats } from '../vocabulary';
import type { Ability, Threat } from '../vocabulary';
import { chanceOf, checkTest, deathSaveTest, saveTest, skillTest } from './combat/d20';
import type { D20Test } from './combat/d20';
import { breakDown } from './combat/damage';
import { everyInfluence } from './effects/influences';
import { completeCondition, effectKey } from './effects/named';
import { serialOf } from './ids';
import { placeName } from './injuries/injury-effects';
import { recoveryDc, recoveryTest } from './injuries/recovery';
import { tableOn } from './injuries/tables';
import { isCharacter, runningFightOf } from './roster';
import { isSecret } from './secrecy';

/** No open question can change what these mean, so they never wait their turn. */
const independent: Question['kind'][] = ['injuryDice', 'location', 'tableDice'];

/** A turn calls for these, so the table rolls them whether or not a wound has been placed. */
const ofTheTurn: Question['kind'][] = ['deathSave', 'conditionSave', 'recoverySave'];

/**
 * Time waits for everything ahead of it, and a creature's questions for its own. A step of a
 * gesture waits for the earlier steps, and for what they have made due for its user and targets.
 */
export function mustWait(question: Question, ahead: readonly Question[]): boolean {
  if (question.kind === 'time') return ahead.length > 0;
  if (independent.includes(question.kind)) return false;
  if (question.kind !== 'step')
    return ahead.some(
      (other) =>
        other.kind !== 'time' &&
        other.kind !== 'step' &&
        other.creatureId === question.creatureId &&
        !(other.kind === 'location' && ofTheTurn.includes(question.kind)),
    );
  const concerned = [question.creatureId, ...question.step.targetIds];
  return ahead.some((other) => {
    if (other.kind === 'time') return false;
    if (other.kind === 'step') return serialOf(other.id) === serialOf(question.id);
    return serialOf(other.id) >= serialOf(question.id) && concerned.includes(other.creatureId);
  });
}

/** The questions that the DM can answer now, oldest first. Nothing cuts in on the saves against a hit. */
export function openQuestions(questions: readonly Question[]): CreatureQuestion[] {
  const open = questions.filter(
    (question, index): question is CreatureQuestion =>
      question.kind !== 'time' &&
      question.kind !== 'step' &&
      !mustWait(question, questions.slice(0, index)),
  );
  const saves = open.filter(({ kind }) => kind === 'hitSave');
  return saves.length ? saves : open;
}

/** Whether somebody rolls real dice for it, by the campaign's choice or the question's own. */
export function isRolledAtTable(
  { asked }: CreatureQuestion,
  creature: Creature,
  rules: Rules,
  rolls: 'saves' | 'dice',
): boolean {
  const who = isCharacter(creature) ? 'character' : 'monster';
  return asked ?? rules[`${who}${rolls === 'saves' ? 'Saves' : 'Dice'}`] === 'table';
}

export interface Save {
  /** "Recovery save (left arm)". */
  name: string;
  test: D20Test;
  dc: number;
  /** Its name gives away what players must not know. */
  secret?: boolean;
}

/** What a condition and all that comes with it are, for provisos on saves. */
export function threatsOfCondition({
  name,
  modifiers = [],
  magical,
}: Omit<NewCondition, 'lasts'>): Threat[] {
  const brought = modifiers.flatMap((modifier) =>
    modifier.kind === 'condition' ? modifier.name : [],
  );
  const named = effectKey(name) === 'turned' ? 'turning' : name;
  return [
    ...threats.filter((threat) => threat === named),
    ...brought,
    ...(magical ? ['magic' as const] : []),
  ];
}

export function blowSaveTest(
  campaign: Campaign,
  creature: Creature,
  blow: Blow,
  ability: Ability,
): D20Test {
  const against: Threat[] = [
    ...blow.parts.flatMap(({ type, certain }) => (type && !certain ? type : [])),
    ...(blow.conditions ?? [])
      .filter(({ certain }) => !certain)
      .flatMap((given) => threatsOfCondition(completeCondition(campaign, creature, given))),
    ...(blow.magical ? ['magic' as const] : []),
  ];
  return saveTest(campaign, creature, ability, { against });
}

/** Against a grapple it uses the better of its two skills. */
function escapeTest(creature: Creature, rules: Rules, { escape }: Condition): Omit<Save, 'dc'> {
  if (escape?.ability)
    return {
      name: `${abilityNames[escape.ability]} check to break free`,
      test: checkTest(creature, rules, escape.ability),
    };
  const [athletics, acrobatics] = [
    skillTest(creature, rules, 'athletics'),
    skillTest(creature, rules, 'acrobatics'),
  ];
  const nimble = chanceOf(acrobatics, escape?.dc ?? 12) > chanceOf(athletics, escape?.dc ?? 12);
  return {
    name: `${nimble ? 'Acrobatics' : 'Athletics'} check to escape`,
    test: nimble ? acrobatics : athletics,
  };
}

/** The saving throw or check that a question asks for, as it stands now; null when it asks for none. */
export function saveOf(
  question: CreatureQuestion,
  creature: Creature,
  campaign: Campaign,
): Save | null {
  switch (question.kind) {
    case 'deathSave':
      return { name: 'death save', test: deathSaveTest(campaign, creature), dc: deathSaveDc };
    case 'concentration': {
      const test = saveTest(campaign, creature, 'con', { scope: 'concentration' });
      return { name: 'concentration save', test, dc: question.dc };
    }
    case 'recoverySave': {
      const injury = creature.injuries.find(({ id }) => id === question.injuryId);
      if (!injury) return null;
      const name = `Recovery save (${placeName(injury.place, campaign.rules).toLowerCase()})`;
      const test = recoveryTest(campaign, creature, question.care);
      return { name, test, dc: recoveryDc(injury.severity) };
    }
    case 'conditionSave': {
      const condition = creature.conditions.find(({ id }) => id === question.conditionId);
      if (condition?.ends?.until !== 'save') return null;
      const { ability, dc } = condition.ends;
      const what = isSrdCondition(condition.name) ? `being ${condition.name}` : condition.name;
      const test = saveTest(campaign, creature, ability, {
        against: threatsOfCondition(condition),
      });
      return {
        name: `${abilityNames[ability]} save against ${what}`,
        test,
        dc,
        secret: isSecret(condition),
      };
    }
    case 'hitSave': {
      const { save } = question.blow;
      if (!save) return null;
      const test = blowSaveTest(campaign, creature, question.blow, save.ability);
      return { name: `${abilityNames[save.ability]} save`, test, dc: save.dc };
    }
    case 'tableSave': {
      const { tableId, ability, dc } = question;
      const table = tableOn(campaign.rules, tableId);
      if (!table) return null;
      const name = `${abilityNames[ability]} save against ${table.name}`;
      return { name, test: saveTest(campaign, creature, ability), dc, secret: true };
    }
    case 'escape': {
      const condition = creature.conditions.find(({ id }) => id === question.conditionId);
      return condition
        ? { ...escapeTest(creature, campaign.rules, condition), dc: question.dc }
        : null;
    }
    case 'endure': {
      const { endures } = breakDown(creature, campaign.rules, question.blow, question.met);
      const name = `Constitution save for ${endures?.by.from.name ?? '1 HP'}`;
      return { name, test: saveTest(campaign, creature, 'con'), dc: question.dc };
    }
    default:
      return null;
  }
}

/** A typed save is against magic if the DM says so, and else for a spell or on a character's turn. */
export function isTakenForMagic(
  campaign: Campaign,
  { magical, qualities }: Pick<Blow, 'magical' | 'qualities'>,
): boolean {
  const active = campaign.creatures[runningFightOf(campaign)?.activeId ?? ''];
  return magical ?? (!!qualities?.includes('magical') || (!!active && isCharacter(active)));
}

/** The name of whatever makes it matter that a save is against magic. */
export const wardAgainstMagic = (creature: Creature, rules: Rules): string | undefined =>
  everyInfluence(creature, rules).find(({ modifier }) => modifier.when?.against?.includes('magic'))
    ?.from.name;
