import * as v from 'valibot';
import { conditionNames, damageTypes, flags, rollScopes } from '../vocabulary';
import { Bonus, whole } from './basics';

/** What an effect does to the numbers. Injuries of both systems and conditions all yield these. */
export const Modifier = v.variant('kind', [
  v.object({
    kind: v.picklist(['advantage', 'disadvantage', 'autoFail']),
    on: v.picklist(rollScopes),
  }),
  v.object({ kind: v.literal('bonus'), on: v.picklist(rollScopes), value: Bonus }),
  v.object({
    kind: v.picklist(['acPenalty', 'acCap', 'speedPenalty', 'damageBonus']),
    value: whole(0, 999),
  }),
  v.object({ kind: v.literal('vulnerable'), type: v.picklist(damageTypes) }),
  v.object({ kind: v.literal('condition'), name: v.picklist(conditionNames) }),
  v.object({ kind: v.literal('flag'), flag: v.picklist(flags) }),
]);
export type Modifier = v.InferOutput<typeof Modifier>;
