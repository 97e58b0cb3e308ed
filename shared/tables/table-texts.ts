import { curesText } from '../rules/injuries/cures';
import { badDeathSave } from '../rules/injuries/tables';
import type { InjuryTable, Stage, TableRow } from '../schema/injury-table';
import type { Rules } from '../schema/rules';
import { abilityNames } from '../vocabulary';
import type { TableTrigger } from '../vocabulary';
import { either } from '../words';
import { chart } from './chart';
import { modifiersText } from './modifier-text';
import type { RuleLine, RuleText } from './rule-texts';

// An injury table in words, for the screen and for paper.

export const triggerNames: Record<TableTrigger, string> = {
  critical: 'a critical hit',
  massive: 'massive damage',
  drops: 'dropping to 0 HP',
  deathSave: `a death save failed by ${badDeathSave} or more`,
};

export const whoNames: Record<InjuryTable['who'], string> = {
  characters: 'characters',
  marked: 'characters and recurring NPCs',
  monsters: 'ordinary monsters',
  everyone: 'everyone',
};

/** For the middle of a sentence. */
export const tableTitle = ({ id, name }: InjuryTable): string =>
  id === chart.id ? `the ${name}` : name;

/** Its own words, or else those of its modifiers. */
export const stageText = ({ text, modifiers }: Stage): string => text || modifiersText(modifiers);

export const asSentence = (text: string): string => (/[^.!?…”)]$/.test(text) ? `${text}.` : text);

export function whenText(table: InjuryTable): RuleText {
  const { name, dice, triggers, who, damageTypes, save, repeatWorsens } = table;
  const from = damageTypes.length ? `, from ${either(damageTypes)} damage` : '';
  const sentences = [
    triggers.length
      ? `Roll ${dice} for ${whoNames[who]} on ${either(triggers.map((each) => triggerNames[each]))}${from}.`
      : `Roll ${dice} when the DM calls for it.`,
    save &&
      `A DC ${save.dc} ${abilityNames[save.ability]} save avoids it${save.halfDamage ? ' (the DC is half the damage, if that is higher)' : ''}.`,
    repeatWorsens && 'The same result again brings on its worse stage.',
  ];
  return { title: name, lines: [{ text: sentences.filter(Boolean).join(' ') }] };
}

/** What a row does and how it ends, then the same for its worse stage. */
export function rowLines({ ailment, harmless }: TableRow, rules: Rules): RuleLine[] {
  if (harmless) return ailment.text ? [{ text: ailment.text }] : [];
  const told = (stage: Stage) =>
    `${asSentence(stageText(stage))} ${curesText(stage.cures, rules)}`.trim();
  const { worse } = ailment;
  return [{ text: told(ailment) }, ...(worse ? [{ term: worse.label, text: told(worse) }] : [])];
}
