import * as v from 'valibot';
import { Creature } from './creature';
import { Encounter } from './encounter';
import { Wound } from './injury';
import { Portrait } from './portrait';
import { Question } from './question';
import { Location } from './rules';

/** Part of a campaign on its way to another. Its ids mean something only among themselves. */
export const Excerpt = v.object({
  encounters: v.array(Encounter),
  creatures: v.array(Creature),
  history: v.array(Wound),
  questions: v.array(Question),
  /** Where its injuries lie, if not in a standard location. */
  locations: v.array(Location),
  portraits: v.optional(v.array(Portrait)),
});
export type Excerpt = v.InferOutput<typeof Excerpt>;
