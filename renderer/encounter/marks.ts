import { placeName } from '@shared/rules/injuries/injury-effects';
import { nameOf, publicNameOf } from '@shared/rules/names';
import type { Creature, Seat } from '@shared/schema/creature';
import type { Rules } from '@shared/schema/rules';
import { chart } from '@shared/tables/chart';
import { capital } from '@shared/words';

export interface Mark {
  text: string;
  tone: 'injury' | 'condition' | 'soft';
}

/** What a row says under the name, most urgent first. */
export function marksOf(creature: Creature, seat: Seat, rules: Rules): Mark[] {
  const marks: Mark[] = [];
  const add = (tone: Mark['tone'], text: string | false | 0) => text && marks.push({ text, tone });
  const { successes, failures } = creature.deathSaves;
  if (creature.hp === 0 && !creature.dead)
    add('injury', creature.stable ? 'Stable' : `${successes} passed, ${failures} failed`);
  if (rules.effectAndDuration)
    for (const { place, severity, duration } of creature.injuries)
      add('injury', `${placeName(place, rules)} ${severity}/${duration}`);
  if (rules.chart)
    for (const { result, complicated } of creature.chartInjuries)
      add('injury', chart[result].name + (complicated ? '!' : ''));
  for (const { name, ends } of creature.conditions) {
    const counted = ends?.until === 'countdown' && !ends.label;
    add('condition', capital(name) + (counted ? ` ${ends.left}` : ''));
  }
  add(
    'condition',
    creature.concentration !== null &&
      `Concentrating${creature.concentration && `: ${creature.concentration}`}`,
  );
  add('condition', creature.exhaustion && `Exhaustion ${creature.exhaustion}`);
  add('condition', seat.surprised && 'Surprised');
  add('soft', seat.reactionUsed && 'Reaction used');
  add('soft', creature.ally && 'Ally');
  add('soft', creature.hidden && 'Hidden');
  add('soft', creature.concealing && 'Concealing');
  const seenAs = publicNameOf(creature);
  const known = !creature.hidden && (!!creature.alias || creature.publicCopy !== null);
  add('soft', known && seenAs !== nameOf(creature) && `Seen as ${seenAs}`);
  return marks;
}
