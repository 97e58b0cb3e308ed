import type { Modifier, ModifierOf, Proviso } from '../schema/modifier';
import { abilityNames, flagNames, momentNames, quantityNames, rollScopeNames } from '../vocabulary';
import type { Quantity, RollScope, Threat } from '../vocabulary';
import { capital, listed, signed } from '../words';

export const isQuantity = (on: Quantity | RollScope): on is Quantity => on in quantityNames;

const nameOf = (on: Quantity | RollScope) =>
  isQuantity(on) ? quantityNames[on] : `the d20 of ${rollScopeNames[on]}`;

const feet = (on: string) => (/speed/i.test(on) ? ' ft' : '');

/** "+2", "−1d4". */
export const addendText = (value: number | string): string =>
  typeof value === 'number' ? signed(value) : value.replace(/^-?/, (minus) => (minus ? '−' : '+'));

export const selfProvisos: Record<NonNullable<Proviso['self']>, string> = {
  alert: 'unless incapacitated',
  standing: 'while above 0 HP',
  halfHp: 'at half HP or less',
  bloodied: 'at the second Injury Level or worse',
  wounded: 'at the third Injury Level or worse',
  critical: 'at the fourth Injury Level or worse',
  dying: 'at 0 HP',
};

export const otherProvisos: Record<NonNullable<Proviso['other']>, string> = {
  hurt: 'against a hurt creature',
  surprised: 'against a surprised creature',
  yetToAct: 'against a creature that has had no turn',
  held: 'against a creature that it grapples',
  source: 'from whoever gave it',
  notSource: 'except at whoever gave it',
};

const threatNames: Partial<Record<Threat, string>> = {
  turning: 'being turned',
  critical: 'a critical hit',
};

export const threatText = (threat: Threat): string => threatNames[threat] ?? threat;

export function provisoText(when: Proviso): string {
  const { against, notAgainst, self, other, attack, toggle, unless, reaction } = when;
  return [
    against && `against ${against.map(threatText).join(' or ')}`,
    notAgainst && `except against ${notAgainst.map(threatText).join(' or ')}`,
    self && selfProvisos[self],
    other && otherProvisos[other],
    attack && `with its ${attack}`,
    toggle && `while “${toggle}” is on`,
    unless && `unless “${unless.join('” or “')}” is on`,
    reaction && 'as a reaction',
  ]
    .filter(Boolean)
    .join(', ');
}

const saveText = ({ save }: ModifierOf<'harm' | 'give'>, outcome: string) =>
  save ? ` (a DC ${save.dc} ${abilityNames[save.ability]} save ${outcome})` : '';

const defenseVerbs = {
  resist: 'resists',
  immune: 'immune to',
  vulnerable: 'vulnerable to',
  absorb: 'is healed by',
};

/** What a modifier does, without its proviso. */
export function changeText(modifier: Modifier): string {
  const moment = 'at' in modifier ? ` ${momentNames[modifier.at]}` : '';
  switch (modifier.kind) {
    case 'add': {
      const { on, value, type } = modifier;
      const what = isQuantity(on) ? quantityNames[on] : `on ${rollScopeNames[on]}`;
      return `${addendText(value)}${feet(on)} ${type ? `${type} ` : ''}${what}`;
    }
    case 'multiply': {
      const { on, value } = modifier;
      return `${{ 0.5: 'half', 2: 'double' }[value] ?? `${value} ×`} ${nameOf(on)}`;
    }
    case 'set':
    case 'floor':
    case 'cap': {
      const { kind, on, value } = modifier;
      const bound = { set: 'is ', floor: 'at least ', cap: value ? 'at most ' : '' }[kind];
      return `${nameOf(on)} ${bound}${value}`;
    }
    case 'advantage':
    case 'disadvantage':
      return `${modifier.kind} on ${rollScopeNames[modifier.on]}`;
    case 'autoFail':
    case 'autoPass':
      return `${modifier.kind === 'autoFail' ? 'fails' : 'passes'} ${rollScopeNames[modifier.on]}`;
    case 'resist':
    case 'immune':
    case 'vulnerable':
    case 'absorb': {
      const { kind, type, unless } = modifier;
      const except = unless?.length ? ` unless ${unless.join(' or ')}` : '';
      return `${defenseVerbs[kind]} ${type === 'all' ? 'all damage' : type}${except}`;
    }
    case 'condition':
      return modifier.name;
    case 'conditionImmunity':
      return `cannot be ${modifier.name}`;
    case 'endsWith':
      return `ends if it is ${modifier.name}`;
    case 'flag':
      return flagNames[modifier.flag];
    case 'endure': {
      const { saveBase, upTo } = modifier;
      const save = saveBase ? ` on a Constitution save, DC ${saveBase} + the damage` : '';
      return `left at 1 HP in place of 0${save}${upTo ? ` by ${upTo} damage or less` : ''}`;
    }
    case 'harm':
      return `${modifier.dice} ${modifier.type ?? 'damage'}${moment}${saveText(modifier, modifier.saveNegates ? 'avoids it' : 'halves it')}`;
    case 'heal':
    case 'regenerate':
      return `regains ${modifier.dice} HP${moment}`;
    case 'temporaryHp':
      return `${modifier.dice} temporary HP${moment}`;
    case 'give':
      return `${modifier.name}${moment}${saveText(modifier, 'avoids it')}`;
    case 'remind':
      return modifier.text;
    case 'end':
      return `ends${moment}`;
    case 'offer':
      return `is offered${moment}`;
  }
}

export function modifierText(modifier: Modifier): string {
  const limit = modifier.limit && { once: 'once', perTurn: 'once a turn' }[modifier.limit];
  const provisos = [provisoText(modifier.when ?? {}), limit].filter(Boolean);
  return [changeText(modifier), provisos.join(', ')].filter(Boolean).join(' ');
}

/** Neighbours that differ only in their damage type or their roll share a phrase. */
export function modifiersText(modifiers: Modifier[]): string {
  const phrases: { lead: string; items: string[] }[] = [];
  for (const modifier of modifiers) {
    const text = modifierText(modifier);
    const isBare = !modifier.when && !modifier.limit && !('unless' in modifier && modifier.unless);
    const lead =
      (isBare && /^(resists|immune to|vulnerable to|(dis)?advantage on) /.exec(text)?.[0]) || '';
    const last = phrases.at(-1);
    if (lead && last?.lead === lead) last.items.push(text.slice(lead.length));
    else phrases.push({ lead, items: [text.slice(lead.length)] });
  }
  return capital(phrases.map(({ lead, items }) => lead + listed(items)).join('; '));
}
