import type { Condition } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { isSrdCondition } from '@shared/tables/conditions';
import type { Scene } from './scene';

type Countdown = Extract<Condition['ends'], { until: 'countdown' }>;

export function endConditions(
  scene: Scene,
  { id, conditions }: Creature,
  ends: (condition: Condition) => boolean,
): void {
  if (!conditions.some(ends)) return;
  const creature = scene.creature(id);
  for (const { name } of creature.conditions.filter(ends))
    scene.tell(creature, 'plain', isSrdCondition(name) ? `is no longer ${name}` : `: ${name} ends`);
  creature.conditions = creature.conditions.filter((condition) => !ends(condition));
}

/** Edits the countdowns that fit, and ends any that has run out. */
function editCountdowns(
  scene: Scene,
  creatureIds: string[],
  fits: (countdown: Countdown) => boolean,
  edit: (countdown: Countdown, bearerId: string) => void,
): void {
  const fitting = ({ ends }: Condition) =>
    ends?.until === 'countdown' && fits(ends) ? [ends] : [];
  for (const id of creatureIds) {
    if (!scene.campaign.creatures[id]?.conditions.some((entry) => fitting(entry).length)) continue;
    const creature = scene.creature(id);
    for (const countdown of creature.conditions.flatMap(fitting)) edit(countdown, id);
    endConditions(scene, creature, ({ ends }) => ends?.until === 'countdown' && ends.left <= 0);
  }
}

const tick = (countdown: Countdown) => void countdown.left--;

/** The start or the end of one creature's turn passes. */
export const passTurnEdge = (scene: Scene, fight: Encounter, id: string, edge: Countdown['edge']) =>
  editCountdowns(scene, fight.order, (ends) => ends.whose === id && ends.edge === edge, tick);

/** A round passes for one creature outside a fight. */
export const passRound = (scene: Scene, id: string) =>
  editCountdowns(scene, [id], () => true, tick);

/** What waited on a leaver's turn now waits on the start of the next one, at the same place. */
export function handOverCountdowns(scene: Scene, fight: Encounter, from: string, to: string): void {
  editCountdowns(
    scene,
    fight.order,
    ({ whose }) => whose === from,
    (countdown) => {
      // The next turn starts at once, a round before the leaver's own would have.
      if (fight.activeId === from && countdown.edge === 'start') countdown.left++;
      countdown.whose = to;
      countdown.edge = 'start';
    },
  );
}

/** A countdown brought in from elsewhere runs on its bearer's own turns. */
export function anchorCountdowns(scene: Scene, fight: Encounter, creatureIds: string[]): void {
  editCountdowns(
    scene,
    creatureIds,
    ({ whose }) => !fight.order.includes(whose),
    (countdown, bearerId) => (countdown.whose = bearerId),
  );
}
