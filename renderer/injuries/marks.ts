import { injuriesOf } from '@shared/rules/injuries/injuries-of';
import type { Creature } from '@shared/schema/creature';
import type { Rules } from '@shared/schema/rules';
import type { BodyPart, Side } from '@shared/vocabulary';

interface Point {
  x: number;
  y: number;
}

/** A blot on the figure, with a line out to its label in the margin. */
export interface Mark {
  id: string;
  name: string;
  text: string;
  tabled: boolean;
  size: number;
  blot: Point;
  /** Missing when the margins are full. */
  label?: Point;
}

/** On the figure's left, which faces the reader's right. */
export const sites: Record<BodyPart, Point> = {
  head: { x: 3, y: 10 },
  eye: { x: 5, y: 19 },
  torso: { x: 11, y: 62 },
  arm: { x: 31, y: 78 },
  body: { x: 5, y: 100 },
  leg: { x: 13, y: 160 },
};

const margins = [22, 62, 100, 172, 212].flatMap((y) => [1, -1].map((x) => ({ x: x * 58, y })));

export function marksOf(creature: Creature, rules: Rules): Mark[] {
  const free = new Set(margins);
  const taken: Point[] = [];

  function locate(part: BodyPart, side?: Side) {
    const site = sites[part];
    const crowd = (sign: number) =>
      taken.filter(({ x, y }) => x * sign > 0 && Math.abs(y - site.y) < 30).length;
    const sign = side === 'left' || (!side && crowd(1) < crowd(-1)) ? 1 : -1;
    const x = site.x * sign;
    const earlier = taken.filter((other) => other.x === x && other.y === site.y).length;
    taken.push({ x, y: site.y });
    const step = Math.min(earlier, 3) * (part === 'head' || part === 'eye' ? 3 : 13);
    const blot = { x: x + (part === 'arm' ? sign * step * 0.3 : 0), y: site.y + step };
    const distance = (to: Point) => Math.abs(to.y - blot.y) + (to.x * sign > 0 ? 0 : 250);
    const [label] = [...free].sort((a, b) => distance(a) - distance(b));
    if (label) free.delete(label);
    return { blot, label };
  }

  return injuriesOf(creature, rules).map(({ id, name, part, side, course, worse }) => ({
    id,
    name: course ? `${name}, Severity ${course.severity}` : name,
    text: course ? `${Math.min(course.severity, 99)}` : worse ? '!' : '+',
    tabled: !course,
    size: course ? 4 + Math.min(course.severity, 7) : worse ? 9 : 6,
    ...locate(part, side),
  }));
}
