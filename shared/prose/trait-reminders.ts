import type { Moment } from '../vocabulary';

// What to do with a trait that changes no number of ours.

/** Senses, movement and speech, and what the stat block's own figures or controls already hold. */
const harmless = [
  /included in (?:the|its) attack/,
  /can choose to succeed instead/,
  /\b(?:breathe|hold its breath|submerged)\b/,
  /\b(?:blindsight|darkvision|can see \d+ f\S+ into|senses magic|pinpoint|can perfectly recall)\b/,
  /\b(?:telepath(?!ically call)\w+|communicate|mimic animal|mimic simple|hears a lie|scrying|read its thoughts)\b/,
  /advantage on (?:wisdom \(perception\)|dexterity \(stealth\)) checks/,
  /\b(?:indistinguishable|sheds bright light|carrying capacity|(?:long|high) jump)\b/,
  /\b(?:can climb|can burrow|climb icy|as narrow as|webbing|contact with a web)\b/,
  /\b(?:objects and structures|alter its form|heads? is awake|wear or carry anything)\b/,
  /\b(?:knows the direction and distance to its quarry|spikes regrow|two very rare magic items)\b/,
  /\b(?:body disintegrates|takes a successful dc \d+ wisdom \(perception\) check to spot)\b/,
];

export const bearsOnNoFight = ({ name, text }: { name: string; text: string }): boolean =>
  /spell ?casting/i.test(name) || harmless.some((pattern) => pattern.test(text));

const cues: [RegExp, Moment][] = [
  [/\bdies\b|destroyed (?:lich|mummy)/, 'death'],
  [/that hits the|is targeted by|half the damage|can be attacked|antimagic field/, 'struck'],
  [/bonus action|its action|its turn|opportunity attacks?|\bspeed\b|movement|\bmove/, 'turnStart'],
  [/magically bound|can grant resistance|store one spell|every turn in combat/, 'turnStart'],
  [/adheres to|takes up its entire space|gallon of water/, 'turnStart'],
];

/** When the DM should be told of it, if its words say. */
export const reminderMoment = (text: string): Moment | undefined =>
  cues.find(([pattern]) => pattern.test(text))?.[1];
