import { wordsOf } from '@shared/prose/plain';
import type { StatBlock } from '@shared/schema/stat-block';
import { hitDieByClass } from '@shared/tables/classes';

/** Empty when one of the classes is not a standard one. */
export function classHitDice(classes: StatBlock['classes']): StatBlock['hitDice'] {
  const dice = classes.flatMap(({ name, level }) => {
    const die = wordsOf(name)
      .map((word) => hitDieByClass.get(word))
      .find(Boolean);
    return die ? [{ count: level, die }] : [];
  });
  return dice.length === classes.length ? dice : [];
}
