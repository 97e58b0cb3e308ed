import { hitDieOfClass } from '@shared/rules/follow-level';
import type { StatBlock } from '@shared/schema/stat-block';

/** Empty when one of the classes is not a standard one. */
export function classHitDice(classes: StatBlock['classes']): StatBlock['hitDice'] {
  const dice = classes.flatMap(({ name, level }) => {
    const die = hitDieOfClass(name);
    return die ? [{ count: level, die }] : [];
  });
  return dice.length === classes.length ? dice : [];
}
