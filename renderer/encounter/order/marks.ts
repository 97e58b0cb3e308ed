import { helps } from '@shared/rules/effects/condition-text';
import { roundsText } from '@shared/rules/effects/time-left';
import { arrivalText } from '@shared/rules/encounter/arrival-text';
import { injuriesOf } from '@shared/rules/injuries/injuries-of';
import { isMakingDeathSaves } from '@shared/rules/injuries/levels';
import { nameOf, publicNameOf } from '@shared/rules/names';
import type { Condition } from '@shared/schema/condition';
import type { Creature, Seat } from '@shared/schema/creature';
import type { Rules } from '@shared/schema/rules';
import { capital, signed } from '@shared/words';

export interface Mark {
  text: string;
  tone: 'injury' | 'gold' | 'boon' | 'soft';
  /** How long it has left. */
  left?: string | undefined;
}

/** Of whichever lasts longest. */
function timeLeft(conditions: Condition[]): string | undefined {
  const rounds = conditions.map(({ ends }) => (ends?.until === 'countdown' ? ends.left : Infinity));
  const ends = conditions[rounds.indexOf(Math.max(...rounds))]?.ends;
  if (ends?.until === 'save') return `${capital(ends.ability)} ${ends.dc}`;
  return ends?.until === 'countdown' ? roundsText(ends.label ? 1 : ends.left, true) : undefined;
}

/** " −10", for what lowers the hit point maximum. */
function drainText(conditions: Condition[]): string {
  const lost = conditions
    .flatMap(({ modifiers = [] }) => modifiers)
    .map((each) => (each.kind === 'add' && each.on === 'maxHp' ? Number(each.value) : 0))
    .find((value) => value < 0);
  return lost ? ` ${signed(lost)}` : '';
}

/** The chips of a row, most urgent first. */
export function marksOf(creature: Creature, seat: Seat, rules: Rules): Mark[] {
  const arrival = arrivalText(seat);
  const side = creature.ally
    ? creature.summoned
      ? 'Summoned ally'
      : 'Ally'
    : creature.summoned && 'Summoned';
  return [
    ...(arrival ? [{ text: arrival, tone: 'gold' as const }] : []),
    ...ownMarksOf(creature, seat, rules),
    ...(side ? [{ text: side, tone: 'soft' as const }] : []),
  ];
}

/** Those that a folded row does not already show for all its members. */
export function ownMarksOf(creature: Creature, seat: Seat, rules: Rules): Mark[] {
  const marks: Mark[] = [];
  const add = (tone: Mark['tone'], text: string | false | 0, left?: string) =>
    text && marks.push({ text, tone, left });
  const { successes, failures } = creature.deathSaves;
  add('injury', !!creature.stable && 'Stable');
  add('injury', isMakingDeathSaves(creature) && `${successes} passed, ${failures} failed`);
  add(
    'injury',
    creature.hp === 0 &&
      !creature.dead &&
      !creature.stable &&
      !creature.makesDeathSaves &&
      'Not dead',
  );
  for (const { brief } of injuriesOf(creature, rules)) add('injury', brief);
  const { casting = [], borne = [] } = Object.groupBy(creature.conditions, (each) =>
    each.casting ? 'casting' : 'borne',
  );
  for (const [name, alike] of Map.groupBy(borne, (each) => each.name))
    add(alike.some(helps) ? 'boon' : 'gold', capital(name) + drainText(alike), timeLeft(alike));
  const { concentration, own } = creature;
  add('soft', own?.hp !== undefined && 'Own HP', String(own?.hp));
  add(
    'boon',
    concentration !== null && `Concentrating${concentration && `: ${concentration}`}`,
    timeLeft(casting),
  );
  add('gold', creature.exhaustion && `Exhaustion ${creature.exhaustion}`);
  add('gold', seat.surprised && 'Surprised');
  add('soft', seat.reactionUsed && 'Reaction used');
  add('soft', creature.hidden && 'Hidden');
  add('soft', creature.concealing && 'Concealing');
  const seenAs = publicNameOf(creature);
  const known = !creature.hidden && (!!creature.alias || creature.publicCopy !== null);
  add('soft', known && seenAs !== nameOf(creature) && `Seen as ${seenAs}`);
  return marks;
}
