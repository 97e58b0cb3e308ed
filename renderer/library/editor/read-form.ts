import { formulaFault } from '@shared/dice';
import { mostHitPoints } from '@shared/limits';
import { readSkills } from '@shared/prose/bonuses';
import { readDefenseLine, readDefenses } from '@shared/prose/defenses';
import { readFeature } from '@shared/prose/feature';
import { readSpellcasting } from '@shared/prose/spellcasting';
import { completeStatBlock, usualSpeeds } from '@shared/rules/complete-stat-block';
import { check } from '@shared/schema/check';
import { StatBlock } from '@shared/schema/stat-block';
import type { Feature } from '@shared/schema/stat-block';
import { trimSlots } from '@shared/tables/spell-slots';
import { abilities, abilityNames, hitDieSizes, movements } from '@shared/vocabulary';
import { readActivity } from './activity/activity-form';
import { classHitDice } from './class-hit-dice';
import { noWalk } from './form';
import type { FeatureForm, Form } from './form';
import { wholeFault, wholeIn } from './whole';

/** What is wrong, by the field's path in the form: `maxHp`, `features.2.name`. */
export type Faults = Record<string, string>;

const dieOf = (text: string) => hitDieSizes.find((die) => die === Number(text));

/** The stat block that the form describes. A field with a fault counts as blank. */
export function readForm(form: Form): { stats: StatBlock; faults: Faults } {
  const faults: Faults = {};

  function whole(path: string, label: string, text: string, min: number, max: number) {
    if (!text.trim()) return undefined;
    const value = wholeIn(text, min, max);
    if (value === undefined) faults[path] = wholeFault(label, min, max);
    return value;
  }

  function dice(path: string, text: string) {
    if (!text.trim()) return undefined;
    const fault = formulaFault(text);
    if (!fault) return text.trim();
    faults[path] = fault;
  }

  function record<K extends string>(keys: readonly K[], read: (key: K) => number | undefined) {
    const entries = keys.map((key) => [key, read(key)]).filter(([, value]) => value !== undefined);
    return Object.fromEntries(entries) as { [key in K]?: number };
  }

  function defenses(path: 'resistances' | 'immunities' | 'vulnerabilities') {
    const line = readDefenseLine(form[path]);
    const unread = line.rest || (path !== 'immunities' && line.conditions[0]);
    if (unread)
      faults[path] =
        `“${unread}” cannot be applied to damage. Mend it, or move it to Other defenses.`;
    return line.defenses;
  }

  const reading = {
    fault: (path: string, message: string) => void (faults[path] = message),
    featureNames: form.features.map(({ section, name }) => readFeature(section, name, '').name),
  };

  function feature(row: FeatureForm, at: number): Feature[] {
    const path = `features.${at}`;
    if (!row.name.trim()) {
      if (row.text.trim())
        faults[`${path}.name`] =
          `Give this ${row.section === 'trait' ? 'trait' : 'action'} a name.`;
      return [];
    }
    const read = readFeature(row.section, row.name, row.text);
    const limit: Feature['limit'] =
      row.limit === 'day' || row.limit === 'rest'
        ? { per: row.limit, uses: whole(`${path}.uses`, 'Uses', row.uses, 1, 99) ?? 1 }
        : row.limit
          ? { per: 'recharge', from: Number(row.limit) }
          : undefined;
    const cost = row.section === 'legendary' && whole(`${path}.cost`, 'The cost', row.cost, 1, 9);
    const levelDice = row.levelDice.flatMap(({ level, dice: text }, index) => {
      const extra = dice(`${path}.levelDice.${index}`, text);
      return extra ? [{ level, dice: extra }] : [];
    });
    const activities = row.activities?.flatMap((way, index) =>
      readActivity(way, { ...reading, path: `${path}.activities.${index}` }),
    );
    return [
      {
        ...read,
        ...(activities && { activities }),
        ...(limit && { limit }),
        ...(cost && { cost }),
        ...(levelDice.length > 0 && { levelDice }),
      },
    ];
  }

  if (!form.name.trim()) faults.name = 'Give it a name.';
  const maxHp = whole('maxHp', 'Hit points', form.maxHp, 1, mostHitPoints);

  const classes = form.classes.flatMap((row, at) => {
    const level = whole(`classes.${at}.level`, 'A level', row.level, 1, 30);
    if (!row.name.trim() && level) faults[`classes.${at}.name`] = 'Name the class.';
    return row.name.trim() ? [{ name: row.name.trim(), level: level ?? 1 }] : [];
  });

  const rows = form.hitDice
    .map((row, at) => ({
      at,
      count: whole(`hitDice.${at}.count`, 'The number of hit dice', row.count, 1, 1000),
      die: dieOf(row.die),
    }))
    .filter(({ count, die }) => count ?? die);
  const typed = rows.flatMap(({ count, die }) => (count && die ? [{ count, die }] : []));
  for (const { at, count, die } of rows.length > 1 ? rows : []) {
    if (!count) faults[`hitDice.${at}.count`] ??= 'Say how many of these hit dice it has.';
    if (!die) faults[`hitDice.${at}.die`] = 'Choose the size of these hit dice.';
  }
  const byClass = classHitDice(classes);

  for (const piece of form.skills.split(/[,;]/).map((part) => part.trim()))
    if (piece && !Object.keys(readSkills(piece)).length)
      faults.skills = `“${piece}” is not a skill and its bonus. Try Perception +4.`;

  const ways = movements.filter((way) => form.speeds[way].trim());
  const walks = form.speeds.walk.trim().toLowerCase() !== noWalk;
  const speeds = record(movements, (way) =>
    way === 'walk' && !walks
      ? undefined
      : whole(`speeds.${way}`, 'A speed', form.speeds[way], 0, 10_000),
  );
  const features = form.features.flatMap(feature);
  const casting = readSpellcasting(features);
  const slots = form.spellSlots.map(
    (text, at) =>
      whole(`spellSlots.${at}`, 'Spell slots', text, 0, 99) ?? casting.spellSlots[at] ?? 0,
  );

  const stats = completeStatBlock({
    name: form.name,
    kind: form.kind,
    source: form.source.trim(),
    size: form.size,
    type: form.type.trim(),
    alignment: form.alignment.trim(),
    classes,
    cr: form.kind === 'character' || !form.cr ? null : Number(form.cr),
    proficiency: whole('proficiency', 'The proficiency bonus', form.proficiency, 0, 20),
    ac: whole('ac', 'Armor Class', form.ac, 0, 99),
    acNote: form.acNote.trim(),
    maxHp,
    hitDice: rows.length ? typed : byClass,
    hitDiceCount: rows[0]?.count,
    hitDieSize: rows[0]?.die ?? byClass[0]?.die,
    injuryDie: dieOf(form.injuryDie),
    abilities: record(abilities, (a) =>
      whole(`abilities.${a}`, abilityNames[a], form.abilities[a], 0, 50),
    ),
    saves: record(abilities, (a) =>
      whole(`saves.${a}`, `The ${abilityNames[a]} save`, form.saves[a], -100, 100),
    ),
    skills: readSkills(form.skills),
    initiative: whole('initiative', 'The initiative bonus', form.initiative, -100, 100),
    speeds: ways.length ? { ...(walks && usualSpeeds), ...speeds } : undefined,
    hover: form.hover,
    resistances: defenses('resistances'),
    immunities: defenses('immunities'),
    vulnerabilities: defenses('vulnerabilities'),
    defenseNote: form.defenseNote.trim(),
    conditionImmunities: readDefenses(form).conditionImmunities,
    senses: form.senses.trim(),
    languages: form.languages.trim(),
    features,
    legendaryActions: whole('legendaryActions', 'Legendary actions', form.legendaryActions, 0, 20),
    spellSlots: trimSlots(slots),
    spellAbility: form.spellAbility || casting.spellAbility,
    recoveryUses: Number(form.recoveryUses),
    triggers: form.triggers.flatMap(({ level, ...row }, at) => {
      const [note, condition] = [row.note.trim(), row.condition.trim()];
      const heal = dice(`triggers.${at}.heal`, row.heal);
      return note || heal || condition
        ? [{ level, note, ...(heal && { heal }), ...(condition && { condition }) }]
        : [];
    }),
    effects: form.effects,
    switches: Object.keys(form.switches).length ? form.switches : undefined,
    notes: form.notes,
  });

  // The schema has the last word, on such things as a text that is too long.
  const fault = Object.keys(faults).length ? undefined : check(StatBlock, stats).fault;
  if (fault) faults[String(fault.keys[0])] = fault.sentence;
  return { stats, faults };
}
