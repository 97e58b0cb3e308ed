import { abilityBonus, classLevel } from '../rules/statistics';
import type { Modifier } from '../schema/modifier';
import type { StatBlock } from '../schema/stat-block';
import {
  add,
  advantage,
  advantageAgainst,
  flag,
  immuneTo,
  limited,
  resist,
  when,
} from './modifiers';

/** A feature that follows from a sheet's class, level or species. The DM can switch each off. */
export interface CharacterFeature {
  id: string;
  name: string;
  has: (stats: StatBlock) => boolean;
  modifiers: (stats: StatBlock, revised: boolean) => Modifier[];
  /** It reaches allies too. */
  aura?: boolean;
  /** Once between long rests. */
  daily?: boolean;
}

const from =
  (level: number, ...classes: string[]) =>
  (stats: StatBlock) =>
    classes.some((name) => classLevel(stats, name) >= level);

const species = (pattern: RegExp) => (stats: StatBlock) =>
  stats.kind === 'character' && pattern.test(stats.type);

const alert = (modifiers: Modifier[]) => when({ self: 'alert' }, modifiers);

export const characterFeatures: CharacterFeature[] = [
  {
    id: 'danger-sense',
    name: 'Danger Sense',
    has: from(2, 'barbarian'),
    modifiers: (_stats, revised) =>
      when(
        { self: 'alert', unless: revised ? undefined : ['Cannot see it coming'] },
        advantage('dexSaves'),
      ),
  },
  {
    id: 'feral-instinct',
    name: 'Feral Instinct',
    has: from(7, 'barbarian'),
    modifiers: () => advantage('initiative'),
  },
  {
    id: 'uncanny-dodge',
    name: 'Uncanny Dodge',
    has: from(5, 'rogue'),
    modifiers: () =>
      when({ reaction: 'any' }, [{ kind: 'multiply', on: 'damageTaken', value: 0.5 }]),
  },
  {
    id: 'evasion',
    name: 'Evasion',
    has: from(7, 'rogue', 'monk'),
    modifiers: (_stats, revised) => (revised ? alert([flag('evasion')]) : [flag('evasion')]),
  },
  {
    id: 'aura-of-protection',
    name: 'Aura of Protection',
    has: from(6, 'paladin'),
    aura: true,
    modifiers: (stats) => add(Math.max(1, abilityBonus(stats, 'cha')), 'saves'),
  },
  {
    id: 'aura-of-courage',
    name: 'Aura of Courage',
    has: from(10, 'paladin'),
    modifiers: () => when({ self: 'standing' }, immuneTo('frightened')),
  },
  {
    id: 'relentless-endurance',
    name: 'Relentless Endurance',
    has: species(/\borc\b/i),
    daily: true,
    modifiers: (stats, revised) =>
      revised || /half/i.test(stats.type) ? limited('once', [{ kind: 'endure' }]) : [],
  },
  {
    id: 'dwarven-resilience',
    name: 'Dwarven Resilience',
    has: species(/\bdwarf\b/i),
    modifiers: (_stats, revised) => [
      ...resist('poison'),
      ...(revised ? advantageAgainst('poisoned') : advantageAgainst('poison', 'poisoned')),
    ],
  },
  {
    id: 'gnome-cunning',
    name: 'Gnome Cunning',
    has: species(/\bgnome\b/i),
    modifiers: (_stats, revised) =>
      when(
        { against: revised ? undefined : ['magic'] },
        advantage('intSaves', 'wisSaves', 'chaSaves'),
      ),
  },
  {
    id: 'fey-ancestry',
    name: 'Fey Ancestry',
    has: species(/\b(elf|drow|eladrin)\b/i),
    modifiers: () => advantageAgainst('charmed'),
  },
  {
    id: 'brave',
    name: 'Brave',
    has: species(/\bhalfling\b/i),
    modifiers: () => advantageAgainst('frightened'),
  },
];
