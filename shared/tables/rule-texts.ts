import { levelName, livingLevels } from '../rules/injuries/levels';
import { momentOf, momentTexts, runNeeded } from '../rules/injuries/recovery';
import type { Location, Rules } from '../schema/rules';
import { capital } from '../words';
import {
  deathSaveDc,
  identifyDc,
  leastConcentrationDc,
  recoveryBaseDc,
  recoveryDie,
  recoveryTraitDie,
  stabiliseDc,
} from './default-rules';
import { deadlyExhaustion, editions } from './editions';
import { effectsInOrder, isOtherChoice } from './location-effects';

/** A sentence, or a term and what it means. */
export interface RuleLine {
  term?: string;
  text: string;
}

/** One rule as a campaign's options make it. Paper and screen both show these. */
export interface RuleText {
  title: string;
  lines: RuleLine[];
  /** Short terms against their values. It belongs after the lines. */
  table?: { head: [string, string]; rows: [string, string][] };
}

const line = (term: string, text: string): RuleLine => ({ term, text });
const only = (on: boolean, ...lines: RuleLine[]) => (on ? lines : []);

export const triggersText = (rules: Rules): RuleText => ({
  title: 'Triggers',
  lines: [
    {
      text: `${rules.injured === 'marked' ? 'A character or recurring NPC' : 'A creature'} is injured by a hit that it survives, if any of these is true.`,
    },
    line('Critical hit', 'The attack was a critical hit.'),
    line('Massive damage', 'The damage taken is half its hit point maximum or more.'),
    line('Going down', 'It is at 0 HP after the damage, even if it was before.'),
  ],
});

export const severityText = (rules: Rules): RuleText => ({
  title: 'Step 1: Severity',
  lines: [
    line(
      'Count',
      `1 for each trigger, +1 if it ${rules.bloodied === 'half' ? 'was at half HP or less' : 'had lost any HP'} before the hit, +1 for a called shot.`,
    ),
    line(
      'Roll',
      rules.explode === 'reroll-and-add'
        ? 'That many of its hit dice. Reroll each 1 and add one more die, until no 1 is left.'
        : 'That many of its hit dice. Each 1 adds one more roll, until no 1 is left.',
    ),
    line('Add', 'Every 1 rolled adds 1 to Severity.'),
  ],
});

export const durationText = (): RuleText => ({
  title: 'Step 2: Duration',
  lines: [
    {
      text: 'Duration is 1 + the number of 1s rolled. The DM then picks the location, unless a called shot named it.',
    },
  ],
});

export const calledShotText = (): RuleText => ({
  title: 'Called shots',
  lines: [
    {
      text: 'Once per turn, name a location before an attack roll and give up the proficiency bonus on it. If the hit injures, the injury lands there with +1 Severity. A called shot is no trigger by itself.',
    },
  ],
});

export const recoveryText = (rules: Rules): RuleText => ({
  title: 'Recovery',
  lines: [
    line(
      'Recovery save',
      `Constitution, DC ${recoveryBaseDc} + current Severity, for each injury alone. A natural 20 ${rules.natural20 ? 'always recovers' : 'is no automatic success'}.`,
    ),
    line(
      'Success',
      `Severity falls by 1d${recoveryDie} and Duration rises by 1. At Severity 0 it has healed.`,
    ),
    line('Failure', 'Nothing changes, but a run of weekly successes starts over.'),
  ],
  table: {
    head: ['Duration', 'When it saves'],
    rows: [
      ...[1, 2, 3, 4].map((duration): [string, string] => [
        String(duration),
        capital(momentTexts[momentOf(duration)]),
      ]),
      [
        '5+',
        `Weekly, and it takes ${runNeeded(5)} successes in a row at 5, ${runNeeded(6)} at 6, and so on`,
      ],
    ],
  },
});

export const spellHealingText = (): RuleText => ({
  title: 'Healing spells',
  lines: [
    {
      text: 'A healing spell cures each injury whose Severity + Duration is less than the level of the slot used. Potions and other healing cure none.',
    },
  ],
});

export const effectsText = (rules: Rules): RuleText => ({
  title: 'Effects',
  lines: [
    {
      text: rules.cumulative
        ? 'Every tier at or below the Severity applies.'
        : 'Only the highest tier at or below the Severity applies.',
    },
  ],
});

const defaultNotes = {
  flier: ' (if it flies)',
  specialSpeed: ' (if it has one)',
  nobody: '',
};

/** A location's effects in tier order. A tier's other choice follows the effect it replaces. */
export function tierTexts(location: Location): { tier: number; text: string; or: boolean }[] {
  return effectsInOrder(location).map((effect) => {
    const { tier, text, instead } = effect;
    const or = isOtherChoice(location, effect);
    return { tier, text: or ? text + defaultNotes[instead?.defaultFor ?? 'nobody'] : text, or };
  });
}

export const trackerText = (): RuleText => ({
  title: 'Injury tracker',
  lines: [
    line(
      'Injured',
      'Fill the boxes above its Severity and below its Duration. Write a value past the last box beside it.',
    ),
    line(
      'Recovered',
      `Fill 1d${recoveryDie} Severity boxes from the top and the lowest Duration box. The next open ones are today’s values.`,
    ),
  ],
});

export const chartText = (): RuleText => ({
  title: 'Injury Chart',
  lines: [
    {
      text: 'Roll 1d6 when damage drops a character or recurring NPC to 0 HP, alive. A complicated effect replaces the normal one.',
    },
  ],
});

export const treatmentText = (rules: Rules): RuleText => ({
  title: 'Treatment',
  lines: [
    line(
      'In the field',
      `Out of combat, a DC ${rules.treatDc} Wisdom (Medicine) check cures a normal injury. Failure makes it complicated.`,
    ),
    line('In a town', 'Any chart injury is cured, perhaps for a fee or a favour.'),
    { text: 'Rest and healing spells cure no chart injury.' },
  ],
});

export const alternateDeathText = (rules: Rules): RuleText => ({
  title: 'Alternate Death',
  lines: [
    {
      text: `Once combat is over, one DC ${rules.resuscitateDc} Wisdom (Medicine) check may bring back a character who died. On a success roll 2d6.`,
    },
    line('Two 6s', 'The death is permanent.'),
    line(
      'Anything else',
      'Reroll any 6. The character is stable at 0 HP, with both results as complicated injuries.',
    ),
  ],
});

export const levelTexts: Record<(typeof livingLevels)[number], string> = {
  uninjured: 'At full HP',
  bloodied: 'Below full HP',
  wounded: 'At half HP or less',
  critical: 'At or below Hit Dice + Con modifier, or a quarter of full HP if that is lower',
  dying: 'At 0 HP',
};

export const levelsText = (rules: Rules): RuleText => ({
  title: 'Injury Levels',
  lines: [{ text: 'Use the worst level that fits. Temporary hit points do not count.' }],
  table: {
    head: ['Level', 'When'],
    rows: livingLevels.map((level) => [levelName(level, rules), levelTexts[level]]),
  },
});

export const identifyText = (rules: Rules): RuleText => ({
  title: 'Reading a foe',
  lines: [
    line(
      'Identify',
      `A DC ${identifyDc} Medicine, Perception or Insight check shows its level. If it conceals its state, the check must beat its Deception instead.`,
    ),
    ...only(
      rules.announce,
      line('Announce', 'The DM tells each change of level, unless it is concealing or hidden.'),
    ),
  ],
});

export const recoveryTraitText = (rules: Rules): RuleText => ({
  title: 'Recovery, the monster trait',
  lines: [
    {
      text: `When it falls to ${levelName('critical', rules)}, it may spend a use to regain 1d${recoveryTraitDie} HP per point of proficiency bonus.`,
    },
    line('With Spellcasting', 'It also regains a slot of a level up to half that bonus.'),
    line(
      'Without',
      'Until its next turn starts, it has advantage on attacks and adds that bonus to damage.',
    ),
  ],
});

export const dyingText = (): RuleText => ({
  title: 'At 0 HP',
  lines: [
    line(
      'Death saves',
      `DC ${deathSaveDc}. Three successes stabilise, three failures kill. A 1 is two failures; a 20 gives 1 HP.`,
    ),
    line(
      'Damage',
      'One failure, or two on a critical hit. Damage left over that equals the hit point maximum kills.',
    ),
    line('First aid', `A DC ${stabiliseDc} Wisdom (Medicine) check stabilises.`),
  ],
});

export function editionText(rules: Rules): RuleText {
  const { concentrationDcCap: cap, hitDiceBack, surprise } = editions[rules.edition];
  return {
    title: `${rules.edition} rules`,
    lines: [
      line(
        'Concentration',
        `Constitution save, DC ${leastConcentrationDc} or half the damage taken, whichever is higher${Number.isFinite(cap) ? `, at most ${cap}` : ''}.`,
      ),
      line(
        'Surprise',
        surprise === 'losesTurn' ? 'It loses its first turn.' : 'Disadvantage on initiative.',
      ),
      line(
        'Long rest',
        `All HP and ${hitDiceBack === 1 ? 'all' : 'half its'} hit dice return, and exhaustion falls by 1.`,
      ),
    ],
  };
}

export const exhaustionText = (rules: Rules): RuleText => ({
  title: 'Exhaustion',
  lines: [],
  table: {
    head: ['Level', rules.edition === '2014' ? 'Effect, with all lower ones' : 'Effect'],
    rows: [
      ...editions[rules.edition].exhaustion.map(({ text }, index): [string, string] => [
        String(index + 1),
        text,
      ]),
      [String(deadlyExhaustion), 'Death'],
    ],
  },
});
