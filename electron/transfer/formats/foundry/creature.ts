import { readAbility } from '@shared/prose/plain';
import { Refusal } from '@shared/refusal';
import { abilities, movements, skillAbilities, skills } from '@shared/vocabulary';
import type { Skill } from '@shared/vocabulary';
import { capital } from '@shared/words';
import { spellSlots, trimSlots } from '@shared/tables/spell-slots';
import { auraLeftOut } from '../common/classes';
import { FoundryActor } from './actor';
import { systemOf } from './effects';
import { foundryArmor } from './armor';
import { foundryFeatures } from './features';
import { descriptionText } from './text';
import { joined, sum } from '../common/foreign-value';
import type { ForeignValue } from '../common/foreign-value';
import type { StatBlockText } from '../common/stat-block-text';
import { sensesLine, withTags } from '../common/rules-text';

/** In the order of `skills`. */
const skillKeys = 'acr ani arc ath dec his ins itm inv med nat prc prf per rel slt ste sur'.split(
  ' ',
);
const sizeNames = new Map(
  Object.entries({ sm: 'small', med: 'medium', lg: 'large', grg: 'gargantuan' }),
);
const bypassNames = new Map(Object.entries({ mgc: 'magical', sil: 'silvered', ada: 'adamantine' }));
const divisors = new Map(Object.entries({ full: 1, half: 2, artificer: 2, third: 3 }));

const dieOf = (owner: ForeignValue) =>
  Number(systemOf(owner).text('hd.denomination', 'hitDice').slice(1));

/** Newer characters store a choice for each level, and no maximum. */
function maxHpOf(actor: FoundryActor): number | undefined {
  if (actor.system.number('attributes.hp.max')) return actor.number('attributes.hp.max');
  const levels = actor.items('class').flatMap((owner) => {
    const choices = systemOf(owner)
      .values('advancement')
      .find((step) => step.text('type') === 'HitPoints')
      ?.entries('value');
    return (choices ?? [])
      .filter(([level]) => Number(level) <= (systemOf(owner).number('levels') ?? 0))
      .map(
        ([, choice]) =>
          choice.number() ?? (choice.text() === 'max' ? dieOf(owner) : dieOf(owner) / 2 + 1),
      );
  });
  if (!levels.length) return undefined;
  const rolled = sum(levels.map((points) => Math.max(1, points + actor.mod('con'))));
  return (
    rolled +
    actor.bonus('attributes.hp.bonuses.level') * actor.level +
    actor.bonus('attributes.hp.bonuses.overall', 'attributes.hp.max')
  );
}

function defensesOf(actor: FoundryActor, key: string): string {
  const types = actor.set(`traits.${key}.value`);
  const bypasses = actor
    .set(`traits.${key}.bypasses`)
    .flatMap((code) => bypassNames.get(code) ?? []);
  const clauses = types.map((type) => {
    if (type === 'physical') return 'bludgeoning, piercing and slashing from nonmagical attacks';
    const physical = bypasses.length && /^(?:bludgeoning|piercing|slashing)$/.test(type);
    return physical ? `${type} except ${bypasses.join(' or ')}` : type;
  });
  return joined([...clauses, actor.system.text(`traits.${key}.custom`)], '; ');
}

function slotsOf(actor: FoundryActor): number[] {
  const subclasses = new Map(
    actor.items('subclass').map((item) => [systemOf(item).text('classIdentifier'), systemOf(item)]),
  );
  const classes = actor
    .items('class')
    .map(systemOf)
    .map((owner) => {
      const kinds = [subclasses.get(owner.text('identifier')), owner].map((item) =>
        item?.text('spellcasting.progression', 'spellcasting'),
      );
      const progression = kinds.find((kind) => kind && kind !== 'none') ?? '';
      const roundsUp =
        progression === 'artificer' ||
        (progression === 'half' && owner.text('source.rules') === '2024');
      return {
        level: owner.number('levels') ?? 0,
        progression,
        divisor: divisors.get(progression) ?? 0,
        roundsUp,
      };
    });
  const casters = classes.filter(({ divisor }) => divisor);
  const level = actor.system.number('attributes.spell.level', 'details.spellLevel');
  if (level && !casters.length)
    casters.push({ level, progression: 'full', divisor: 1, roundsUp: false });
  const usual = spellSlots(
    casters,
    sum(classes.map((owner) => (owner.progression === 'pact' ? owner.level : 0))),
  );
  return trimSlots(
    Array.from(
      { length: 9 },
      (_, i) => actor.system.number(`spells.spell${i + 1}.override`) ?? usual[i] ?? 0,
    ),
  );
}

export function readFoundry(file: ForeignValue): StatBlockText {
  if (!['character', 'npc'].includes(file.text('type')))
    throw new Refusal(
      `It is a Foundry ${file.text('type').slice(0, 40)}, not a character or an NPC.`,
    );
  const actor = new FoundryActor(file);
  const { system } = actor;
  if (
    !system.has(
      'abilities.con.value',
      'abilities.dex.value',
      'attributes.ac.calc',
      'attributes.hp.formula',
    ) ||
    system.has('saves.fortitude', 'attributes.savingThrows')
  )
    throw new Refusal('It is a Foundry actor of another game than D&D 5e.');
  const race = actor.items('race')[0];
  /** A character's species gives what the actor leaves blank. */
  const feet = (group: string, newGroup: string, key: string) => {
    const inherited = race && systemOf(race).number(`${newGroup}.${key}`, `${group}.${key}`);
    const isMetric = system.text(`attributes.${group}.units`) === 'm';
    const value = actor.number(`attributes.${group}.${key}`, inherited) ?? 0;
    return Math.round(value / (isMetric ? 0.3 : 1));
  };
  const trained = (path: string) => Math.floor((actor.number(path) ?? 0) * actor.proficiency);
  const halfTrained =
    file.is('flags.dnd5e.jackOfAllTrades') || actor.changes('flags.dnd5e.jackOfAllTrades').length
      ? Math.floor(actor.proficiency / 2)
      : 0;
  const skillOf = (skill: Skill) => {
    const path = `skills.${skillKeys[skills.indexOf(skill)]}`;
    const ability = system.text(`${path}.ability`) || skillAbilities[skill];
    const extra = actor.bonus(
      `${path}.bonuses.check`,
      `abilities.${ability}.bonuses.check`,
      'bonuses.abilities.check',
      'bonuses.abilities.skill',
    );
    return actor.mod(ability) + (trained(`${path}.value`) || halfTrained) + extra;
  };
  const classes = actor.items('class').map((owner) => ({
    name: owner.text('name') || 'Class',
    level: systemOf(owner).number('levels') || 1,
  }));
  const saves = abilities.map((ability) => {
    const extra =
      trained(`abilities.${ability}.proficient`) +
      actor.bonus(`abilities.${ability}.bonuses.save`, 'bonuses.abilities.save');
    return extra && `${ability} ${actor.mod(ability) + extra}`;
  });
  const alert =
    file.is('flags.dnd5e.initiativeAlert') ||
    actor.changes('flags.dnd5e.initiativeAlert').length > 0;
  const modern = actor
    .items('class')
    .some((owner) => systemOf(owner).text('source.rules') === '2024');
  const speeds = movements.map((kind) => {
    const speed = feet('movement', 'movement.speeds', kind);
    return speed && `${kind} ${speed + actor.bonus('attributes.movement.bonus')}`;
  });
  const classDice = joined(
    actor.items('class').map((owner) => `${systemOf(owner).text('levels')}d${dieOf(owner)}`),
    '+',
  );
  const spellSlots = slotsOf(actor);
  const casts = spellSlots.length > 0 || actor.items('spell').length > 0;
  const biography = system.text('details.biography.value');
  const size = actor.text('traits.size');

  return {
    name: actor.name,
    kind: actor.isCharacter ? 'character' : 'monster',
    source: system.text(
      'source.book',
      'details.source.book',
      'details.source.custom',
      'details.source',
    ),
    size: sizeNames.get(size) ?? size,
    type: actor.isCharacter
      ? race?.text('name') || system.text('details.race')
      : withTags(
          system.text('details.type.custom', 'details.type.value', 'details.type'),
          system.text('details.type.subtype'),
        ),
    alignment: system.text('details.alignment'),
    ...foundryArmor(actor),
    hp: maxHpOf(actor),
    hitDice: actor.isCharacter ? classDice : system.text('attributes.hp.formula') || classDice,
    speed:
      joined([...speeds, system.is('attributes.movement.hover') && '(hover)']) ||
      joined([
        system.text('attributes.speed.value'),
        system.text('attributes.speed.special'),
        system.text('attributes.movement.walk'),
      ]),
    scores: abilities.map((ability) => actor.number(`abilities.${ability}.value`)),
    saves: joined(saves),
    skills: joined(
      skills.map(
        (skill) =>
          skillOf(skill) !== actor.mod(skillAbilities[skill]) && `${skill} ${skillOf(skill)}`,
      ),
    ),
    resistances: defensesOf(actor, 'dr'),
    immunities: defensesOf(actor, 'di'),
    vulnerabilities: defensesOf(actor, 'dv'),
    conditionImmunities: defensesOf(actor, 'ci'),
    senses: joined([
      system.text('traits.senses', 'attributes.senses.special'),
      sensesLine(
        (sense) => feet('senses', 'senses.ranges', sense),
        10 + skillOf('perception') + actor.bonus('skills.prc.bonuses.passive'),
      ),
    ]),
    languages: joined([
      ...actor.set('traits.languages.value').map(capital),
      system.text('traits.languages.custom'),
    ]),
    cr: system.text('details.cr'),
    proficiency: actor.proficiency,
    initiative:
      actor.mod(system.text('attributes.init.ability') || 'dex') +
      (actor.bonus('attributes.init.bonus') || actor.bonus('attributes.init.value')) +
      actor.bonus('bonuses.abilities.check', 'abilities.dex.bonuses.check') +
      (alert ? (modern ? actor.proficiency : 5) : 0) +
      (modern ? 0 : halfTrained),
    features: foundryFeatures(actor),
    legendaryActions: system.number('resources.legact.max'),
    // A biography that embeds journal pages is only headings without them.
    notes:
      actor.isCharacter || biography.includes('@Embed[')
        ? ''
        : descriptionText(actor, biography, []),
    currentHp: actor.isCharacter ? system.number('attributes.hp.value') : undefined,
    tempHp: actor.isCharacter ? system.number('attributes.hp.temp') : undefined,
    exact: {
      classes,
      ...auraLeftOut(classes),
      ...(spellSlots.length && { spellSlots }),
      ...(casts && { spellAbility: readAbility(actor.spellAbility) }),
    },
  };
}
