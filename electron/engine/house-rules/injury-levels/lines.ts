import type { InjuryLevel } from '@shared/vocabulary';

/** Lines to read aloud, by the level reached. They suit any shape of creature. */
export const worseningLines: Record<InjuryLevel, string[]> = {
  uninjured: [],
  bloodied: [
    '{name} shows the first marks of the fight.',
    'That one landed, and {name} felt it.',
    '{name} is hurt now, though not badly.',
    '{name} flinches, no longer untouched.',
  ],
  wounded: [
    '{name} staggers, badly hurt.',
    'The blows are telling: {name} has slowed.',
    '{name} is favouring one side and giving ground.',
    'There is no hiding it now: {name} is in real trouble.',
  ],
  critical: [
    '{name} can barely keep going.',
    'One more good hit might finish {name}.',
    '{name} sways, held up by stubbornness alone.',
    '{name} is at the very end of its strength.',
  ],
  dying: ['{name} crumples and lies still.', '{name} goes down hard.', '{name} drops, senseless.'],
  dead: [
    '{name} falls and does not stir again.',
    'That is the end of {name}.',
    '{name} is no more.',
  ],
};

export const improvingLines: Record<InjuryLevel, string[]> = {
  dead: [],
  dying: ['A faint sign of life returns to {name}.', '{name} is not gone after all.'],
  critical: [
    '{name} stirs, only just back from the brink.',
    '{name} comes round, weak as a kitten.',
    '{name} is moving again, barely.',
  ],
  wounded: [
    '{name} steadies, still badly hurt.',
    'Some strength flows back into {name}.',
    '{name} pulls back from the edge.',
  ],
  bloodied: [
    '{name} looks much stronger.',
    'The worst of the damage fades from {name}.',
    '{name} moves freely again, with only light hurts.',
  ],
  uninjured: [
    '{name} looks as good as new.',
    'Not a mark is left on {name}.',
    '{name} is whole again.',
  ],
};
