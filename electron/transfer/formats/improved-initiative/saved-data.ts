import { modifierOf } from '@shared/rules/statistics';
import { abilities, conditionNames } from '@shared/vocabulary';
import type { FeatureSection } from '@shared/vocabulary';
import { readHitDice } from '@shared/prose/hit-dice';
import { readLimit } from '@shared/prose/feature';
import { capital } from '@shared/words';
import { classIn } from '../common/classes';
import { parseJson } from '../common/file';
import { unreadable } from '../common/found';
import type { Contents, Entry } from '../common/found';
import { joined, ForeignValue } from '../common/foreign-value';
import { fromMarkdown } from '../common/markup';
import { defenseLine, featureOf, readTypeLine } from '../common/stat-block-text';
import type { StatBlockText } from '../common/stat-block-text';
import { titled, withTags } from '../common/rules-text';

export const improvedInitiative = 'Improved Initiative';

const sections: [string, FeatureSection][] = [
  ['Traits', 'trait'],
  ['Actions', 'action'],
  ['BonusActions', 'bonus'],
  ['Reactions', 'reaction'],
  ['LegendaryActions', 'legendary'],
  ['MythicActions', 'legendary'],
];

function titleOf(power: ForeignValue): string {
  const usage = power.text('Usage').replace(/[()]/g, '');
  const limit = readLimit(usage);
  return limit ? titled(power.text('Name'), limit) : withTags(power.text('Name'), usage);
}

/** A character's level and class are free text here, so its hit dice are only ever a guess. */
function guessHitDice(block: ForeignValue): Pick<StatBlockText, 'exact' | 'guessed'> {
  const level =
    Number(/^(?:level )?([1-9]|1\d|20)$/i.exec(block.text('Challenge'))?.[1]) || undefined;
  const known = classIn(block.text('Type'));
  return {
    exact: { hitDieSize: known?.die, hitDiceCount: level },
    guessed: ['hitDieSize', 'hitDiceCount'],
  };
}

/** A stat block, or a character or combatant that wraps one. */
export function readImprovedInitiative(record: ForeignValue, isPlayer = false): StatBlockText {
  const wrapped = record.has('StatBlock');
  const block = wrapped ? record.at('StatBlock') : record;
  const player = block.text('Player');
  const kind = isPlayer || player === 'player' ? 'character' : player ? 'npc' : 'monster';
  const bonuses = (key: string) =>
    joined(
      block
        .list(key)
        .map((bonus) => bonus.has('Modifier') && `${bonus.text('Name')} ${bonus.text('Modifier')}`),
    );
  const dex = modifierOf(block.number('Abilities.Dex') ?? 10);
  const hitDice = block.text('HP.Notes');
  return {
    name: block.text('Name') || record.text('Name'),
    kind,
    source: block.text('Source'),
    ...readTypeLine(block.text('Type')),
    ac: block.text('AC.Value'),
    acNote: block.text('AC.Notes'),
    hp: record.text('MaxHP') || block.text('HP.Value'),
    hitDice,
    speed: joined(block.texts('Speed')),
    scores: abilities.map((ability) => block.text(`Abilities.${capital(ability)}`)),
    saves: bonuses('Saves'),
    skills: bonuses('Skills'),
    resistances: defenseLine(block.texts('DamageResistances')),
    immunities: defenseLine(block.texts('DamageImmunities')),
    vulnerabilities: defenseLine(block.texts('DamageVulnerabilities')),
    conditionImmunities: joined(block.texts('ConditionImmunities')),
    senses: joined(block.texts('Senses')),
    languages: joined(block.texts('Languages')),
    cr: block.text('Challenge'),
    initiative: dex + (block.number('InitiativeModifier') ?? 0),
    features: sections.flatMap(([key, section]) =>
      block
        .list(key)
        .flatMap((power) =>
          featureOf(section, titleOf(power), fromMarkdown(power.text('Content'))),
        ),
    ),
    notes: fromMarkdown(joined([block.text('Description'), record.text('Notes')], '\n')),
    currentHp: record.number('CurrentHP'),
    tempHp: record.number('TemporaryHP'),
    ...(kind === 'character' && !readHitDice(hitDice).length && guessHitDice(block)),
  };
}

function conditionsOf(combatant: ForeignValue) {
  return combatant.list('Tags').flatMap((tag) => {
    const text = tag.text('Text') || tag.text();
    const left = tag.number('DurationRemaining') ?? -1;
    if (!text || left === 0) return [];
    const name = conditionNames.find((known) => known === text.toLowerCase()) ?? text;
    return [{ name, hidden: tag.is('Hidden'), ...(left > 0 && { rounds: left }) }];
  });
}

function encounterOf(record: ForeignValue) {
  const active = record.text('ActiveCombatantId');
  const combatants = record.list('Combatants', 'Creatures');
  const nameOf = (combatant: ForeignValue) => combatant.text('StatBlock.Name');
  const namesakes = Map.groupBy(combatants, nameOf);
  return {
    name: record.text('Name') || (active ? 'Fight in progress' : 'Unsaved encounter'),
    round: active ? (record.number('RoundCounter') ?? 1) : undefined,
    entries: combatants.map((combatant): Entry => ({
      name: nameOf(combatant),
      read: () => readImprovedInitiative(combatant),
      active: Boolean(active) && combatant.text('Id') === active,
      placing: {
        alias: combatant.text('Alias'),
        // The label is 1 even on a creature that is alone of its kind.
        copy:
          namesakes.get(nameOf(combatant))?.length === 1
            ? undefined
            : combatant.number('IndexLabel'),
        hidden: combatant.is('Hidden'),
        // 0 stands for "not rolled" until the fight starts.
        initiative: active
          ? combatant.number('Initiative')
          : combatant.number('Initiative') || undefined,
        conditions: conditionsOf(combatant),
      },
    })),
  };
}

const collectionKey =
  /(?:^|\.)(Creatures|PlayerCharacters|PersistentCharacters|(?:Auto)?SavedEncounters)(\.|$)/;

/** A full export, which is a flat map of storage keys, or one encounter. */
export function readImprovedInitiativeExport(file: ForeignValue): Contents | undefined {
  if (file.isList('Combatants'))
    return { format: improvedInitiative, entries: [], encounters: [encounterOf(file)] };
  const keys = file.isRecord() ? file.entries().filter(([key]) => collectionKey.test(key)) : [];
  if (!keys.length) return undefined;

  const entries: Entry[] = [];
  const encounters: Contents['encounters'] = [];
  for (const [key, stored] of keys) {
    let value = stored;
    try {
      if (typeof stored.value === 'string') value = new ForeignValue(parseJson(stored.value));
    } catch {
      entries.push(unreadable(key, 'Its record is damaged.'));
      continue;
    }
    // An index lists ids, not records.
    for (const record of value.list().filter((item) => item.isRecord())) {
      const isPlayer = key.includes('PlayerCharacters');
      if (collectionKey.exec(key)?.[1]?.endsWith('Encounters'))
        encounters.push(encounterOf(record));
      else
        entries.push({
          name: record.text('Name') || key,
          read: () => readImprovedInitiative(record, isPlayer),
        });
    }
  }
  return { format: improvedInitiative, entries, encounters };
}
