// What a creature could do in a fight that harms or heals, and how much good each would do.
import { averageOf, meanOf } from '@shared/dice';
import type { Spell } from '@shared/ipc/library';
import { remembered } from '@shared/remembered';
import { hasOneTarget } from '@shared/rules/actions/plan';
import type { Planned } from '@shared/rules/actions/plan';
import { spellsOf, stepsOfWay, waysOf, waysOfSpell } from '@shared/rules/actions/ways';
import type { Way } from '@shared/rules/actions/ways';
import { namesItsSpell, sourceOfSpell } from '@shared/rules/actions/spells';
import { chanceOf, plainTest } from '@shared/rules/combat/d20';
import { damageTaken } from '@shared/rules/combat/damage-taken';
import { saveBonus } from '@shared/rules/statistics';
import { unhurt } from '@shared/rules/unhurt';
import type { Activity, DamageDice } from '@shared/schema/activity';
import type { Creature } from '@shared/schema/creature';
import type { Feature, StatBlock } from '@shared/schema/stat-block';
import type { PreparedSpell } from '@shared/schema/use';
import { findSpell } from '@shared/spells/spell-facts';
import type { FeatureSection } from '@shared/vocabulary';

export interface Move {
  name: string;
  time: FeatureSection | PreparedSpell['time'];
  command: Way['command'];
  steps: Planned[];
  /** The feature of which it spends a use, and the spell that it casts. */
  feature: Feature | undefined;
  spell: PreparedSpell | undefined;
  /** The spell costs a slot or a daily use of its own. */
  paid: boolean;
  /** The limited features that its steps spend. */
  needs: Feature[];
  /** How many attacks, rays or darts it has, each for one target. */
  shots: number;
  /** With no shots, the most targets that it takes. */
  targets: number | 'area';
  /** The mean damage to one such target: a rough figure, good for choosing a move and no more. */
  harmTo(stats: StatBlock): number;
}

const areaWords = /\b(?:cone|line|radius|cube|sphere|cylinder|wall|emanation|each creature)\b/i;

/** A stomp or a swallow needs a target that something else has brought low. */
const needsAnOpening = ({ text }: Feature): boolean =>
  /\b(?:prone|grappl|incapacitated)/i.test(text.split(/Hit:|sav(?:e|ing)|\. If/)[0] ?? '');

function moveOf(creature: Creature, way: Way, spells: readonly Spell[]): Move {
  const { name, command, activity, index = -1 } = way;
  const { features } = creature.stats;
  const feature = features[index];
  const spell = command.type === 'cast' ? command.spell : undefined;
  const steps = stepsOfWay(creature, way);
  const text = findSpell(spells, name)?.text ?? feature?.text ?? '';
  const again = activity?.again === 'action' || activity?.again === 'bonus' ? activity.again : null;
  return {
    name,
    time: feature?.section ?? spell?.time ?? again ?? 'longer',
    command,
    steps,
    feature,
    spell,
    paid: !!spell && !(feature && namesItsSpell(creature.stats, feature)),
    needs: features.filter((each) => steps.some(({ spends }) => spends === each.name)),
    shots: steps.filter((step) => hasOneTarget(step.activity) && !step.afterHit).length,
    targets: activity?.targets ?? (areaWords.test(text) ? 'area' : 1),
    harmTo: remembered((stats: StatBlock) =>
      steps.reduce((sum, step) => sum + meanHarm(step.activity, stats), 0),
    ),
  };
}

/** What goes on burning or smothering counts once. */
const damageOf = ({ damage, effects = [] }: Pick<Activity, 'damage' | 'effects'>): DamageDice[] => [
  ...damage,
  ...effects.flatMap(({ ongoing, onSelf }) => (ongoing && !onSelf ? ongoing.damage : [])),
];

const harms = ({ steps }: Move): boolean =>
  steps.some(
    ({ activity }) =>
      !activity.self && [activity, activity.save ?? []].flat().flatMap(damageOf).length > 0,
  );

/** The mean of what it heals, if it is a way to heal the living. */
export function healingOf({ steps: [step] }: Move): number {
  const { heal, attack, cures } = step?.activity ?? {};
  return heal && !attack && !cures?.includes('dead') ? averageOf(heal) : 0;
}

/** A weapon's other ways depend on what only the table knows: two hands, a larger size. */
const isUsual = ({ activity, command }: Way): boolean =>
  command.type !== 'useFeature' || !command.choice || !activity?.attack;

export interface Moves {
  harming: Move[];
  /** The cheapest first. */
  healing: Move[];
}

const bare = (stats: StatBlock): Creature => ({ ...unhurt(stats), id: '', seats: {} });

function readMoves(stats: StatBlock, spells: readonly Spell[]): Moves {
  const creature = bare(stats);
  const slots = stats.spellSlots.flatMap((count, at) => (count ? at + 1 : []));
  const cast = spellsOf(creature, spells).flatMap((spell) => {
    const bySlot = spell.level > 0 && sourceOfSpell(creature, spell.name).listed?.cost === 'slot';
    const levels = bySlot && slots.length ? slots.filter((at) => at >= spell.level) : [undefined];
    return levels.flatMap((level) => waysOfSpell(creature, spell, level));
  });
  const all = [...waysOf(creature, spells).filter(isUsual), ...cast].map((way) =>
    moveOf(creature, way, spells),
  );
  const harming = all.filter((move) => harms(move) && move.time !== 'trait');
  const open = harming.filter(({ feature }) => !feature || !needsAnOpening(feature));
  const cost = ({ time, spell }: Move) => (spell?.slot ?? 0) + (time === 'bonus' ? 0 : 10);
  return {
    harming: open.some(({ time }) => time === 'action') ? open : harming,
    healing: all.filter(healingOf).sort((a, b) => cost(a) - cost(b)),
  };
}

/** Reads each stat block once, against one list of spells. */
export class MoveBook {
  readonly of = remembered((stats: StatBlock) => readMoves(stats, this.spells));
  private readonly kept = new Map<string, Move[]>();
  private readonly spells: readonly Spell[];

  constructor(spells: readonly Spell[]) {
    this.spells = spells;
  }

  levelOf(spell: string): number | undefined {
    return findSpell(this.spells, spell)?.level;
  }

  /** What the spells that it keeps up can do again. */
  keptBy(creature: Creature): Move[] {
    return creature.conditions.flatMap((held) => {
      if (!held.again) return [];
      const key = `${creature.id} ${held.name} ${held.again.slot}`;
      let moves = this.kept.get(key);
      if (!moves) {
        const ways = waysOf({ ...creature, conditions: [held] }, []);
        const again = ways.filter(({ command }) => command.type === 'castAgain');
        moves = again.map((way) => moveOf(creature, way, this.spells)).filter(harms);
        this.kept.set(key, moves);
      }
      return moves.map((move) => ({ ...move, command: { ...move.command, conditionId: held.id } }));
    });
  }
}

function meanHarm(activity: Activity, stats: StatBlock): number {
  const { attack, save, magical } = activity;
  const taken = (dice: DamageDice[]) => {
    // In hundredths, since halving rounds down.
    const parts = dice.map((part) => ({ ...part, amount: Math.max(0, meanOf(part.dice)) * 100 }));
    const qualities = magical || attack?.spell ? ['magical' as const] : [];
    return damageTaken(bare(stats), [], { parts, qualities }, {}).taken / 100;
  };
  const roll = attack && { ...plainTest(attack.bonus), twentyPasses: true, oneFails: true };
  const saved = save ? chanceOf(plainTest(saveBonus(stats, save.ability)), save.dc) : 0;
  const share = 1 - saved * (save?.onSuccess === 'half' ? 0.5 : 1);
  return (
    (roll ? chanceOf(roll, stats.ac) : 1) *
    (taken(damageOf(activity)) + (save ? share * taken(damageOf(save)) : 0))
  );
}
