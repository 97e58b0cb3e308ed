// Holds a reading against its text, with looser patterns than the reader's own.
import type { Activity } from '../../schema/activity';
import { anyType, everywhere, pattern, plainWording } from './wording';

/** Dice and DCs that a fight has no use for: "returns in 1d6 days", "a DC 15 Perception check". */
const idle =
  /\d{0,3}d\d{1,3}(?: ?[+×x] ?\d+)?\)? (?:(?:\w+ damage (?:for )?every \d+ )?(?:days|hours|minutes|weeks|years|months)|\w+ damage (?:for )?every (?:1 )?hour)|DC \d+ \w+(?: \([\w ]+\))?(?: or \w+(?: \([\w ]+\))?)? check/gi;
/** Dice that another figure holds already. It is slow to fail, so look for the words first. */
const counted = /[^.]{0,200}included in[^.]{0,40}/gi;
const anyFigure =
  /\b\d+[dwtкk]\d+|\b(?:DC|SG|DD|CD) \d|[+-]\d+ to hit(?! with)|\battack(?: roll)?:/i;
/** Dice of damage, or whatever stands in their place between brackets, as "7 (ld8 + 3)". */
const damageDice = everywhere(
  pattern`(?:\b(\d*d\d+)|\d \(([\dl]{1,2}d\w{1,3}))[^.,;()]{0,12}?\){0,2} (?:(?:\w+ )?damage|${anyType})\b`,
);
const saveDemand =
  /(?:must (?:make|succeed on)|makes) an? (?:successful )?(?:DC \d+ )?\w+ sav[^.]{0,60}\b(?:or (?:take|be)|taking)\b(?! the same)|\bsuccessful DC \d+ sav/i;

/** Whether the text has an attack, a save or dice of damage that the activities do not roll. */
export function leavesFigures(written: string, activities: Activity[]): boolean {
  const plain = plainWording(written);
  const text = (/included in/i.test(plain) ? plain.replace(counted, '') : plain).replace(idle, '');
  if (!activities.length) return anyFigure.test(text);
  if (activities.some(({ sequence, casts }) => sequence ?? casts)) return false;
  const rolled = new Set(JSON.stringify(activities).match(/\d*d\d+/g));
  const halved = activities.some(({ save }) => save?.onSuccess === 'half');
  const isLeft = ({ 1: dice, 2: garbled, index }: RegExpExecArray) =>
    !rolled.has((dice ?? garbled ?? '').toLowerCase()) &&
    // A success may have its half spelled out.
    !(halved && /success/i.test(text.slice(Math.max(0, index - 40), index + 50)));
  return (
    [...text.matchAll(damageDice)].some(isLeft) ||
    (!activities.some(({ attack }) => attack) &&
      /\bto hit,|\b(?:weapon|spell) attack:/i.test(text)) ||
    (!activities.some(({ save }) => save) && saveDemand.test(text))
  );
}
