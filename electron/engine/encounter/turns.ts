import { readRegeneration } from '@shared/prose/read-action';
import { Refusal } from '@shared/refusal';
import { isMakingDeathSaves, maxHpOf } from '@shared/rules/injuries/levels';
import { nameOf } from '@shared/rules/names';
import { runningFightOf } from '@shared/rules/roster';
import { isStillToAct } from '@shared/rules/turn-order';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { editions } from '@shared/tables/editions';
import { workThroughAgenda } from '../core/questions';
import { bearersIn, passTurnEdge } from '../combat/condition-ends';
import { callConditionSaves } from '../combat/conditions';
import { callRecoverySaves } from '../house-rules/effect-duration/recovery-saves';
import { callRecharges } from '../combat/features';
import type { Commands } from '../core/handlers';
import { asPoints } from '../core/limits';
import type { Scene } from '../core/draft';

function startTurn(scene: Scene, creature: Creature, bearers: string[]): void {
  passTurnEdge(scene, bearers, creature.id, 'start');
  if (creature.dead) return;
  creature.spent.legendaryActions = 0;
  callRecharges(scene, creature);
  if (isMakingDeathSaves(creature)) scene.raise({ kind: 'deathSave', creatureId: creature.id });
  const hurt = creature.hp < maxHpOf(creature, scene.rules);
  const regained = hurt && readRegeneration(creature.stats);
  if (regained) {
    const text = `${nameOf(creature)} regenerates, unless something has stopped it.`;
    scene.notify('reminder', creature, text, asPoints(regained));
  }
}

function endTurn(scene: Scene, fight: Encounter, creature: Creature, bearers: string[]): void {
  passTurnEdge(scene, bearers, creature.id, 'end');
  const seat = creature.seats[fight.id];
  if (seat) seat.surprised = false;
  callConditionSaves(scene, creature);
  callRecoverySaves(scene, creature, 'turn');
}

function startRound(scene: Scene, fight: Encounter): void {
  fight.round++;
  scene.log({ tone: 'heading', text: `Round ${fight.round}` });
}

function showTurn(scene: Scene, fight: Encounter, creature: Creature): void {
  const text = creature.lair ? 'Lair actions' : `${nameOf(creature)}’s turn`;
  if (creature.hidden) return scene.log({ tone: 'turn', text });
  const told = fight.shownTurn.round === fight.round ? undefined : `Round ${fight.round}`;
  fight.shownTurn = { activeId: creature.id, round: fight.round };
  scene.log({ tone: 'turn', text, told });
}

/**
 * Starts the turn of whoever is next, looking on from a place in the order. The dead and the
 * surprised are passed over, though whatever ends on their turn still ends.
 */
export function startNextTurn(scene: Scene, fight: Encounter, from: number): void {
  fight.attacks = [];
  fight.calledShots = [];
  const anyoneAlive = fight.order.some((id) => !scene.campaign.creatures[id]?.dead);
  const surpriseSkips = editions[scene.rules.edition].surprise === 'losesTurn';
  const bearers = bearersIn(scene, fight);
  fight.activeId = null;
  for (let index = 0; fight.order.length > 0;) {
    while (index < fight.order.length && !isStillToAct(scene.campaign, fight, index, from)) index++;
    if (index === fight.order.length) {
      startRound(scene, fight);
      index = 0;
    }
    from = index + 1;
    const creature = scene.creature(fight.order[index] ?? '');
    const seat = creature.seats[fight.id];
    if (seat) Object.assign(seat, { lastRound: fight.round, reactionUsed: false });
    const loses = !creature.dead && surpriseSkips && seat?.surprised;
    const acts = !loses && (!creature.dead || !anyoneAlive);
    fight.activeId = creature.id;
    if (acts) showTurn(scene, fight, creature);
    if (loses) scene.tell(creature, 'plain', 'is surprised and loses the turn');
    startTurn(scene, creature, bearers);
    if (acts) return;
    endTurn(scene, fight, creature, bearers);
  }
}

export const turnCommands = {
  nextTurn(scene) {
    const running = runningFightOf(scene.campaign);
    if (!running) throw new Refusal('No fight is running.');
    const fight = scene.encounter(running.id);
    const ending = fight.activeId ? scene.creature(fight.activeId) : null;
    scene.campaign.notices = [];
    if (ending) endTurn(scene, fight, ending, bearersIn(scene, fight));
    // Saves that need nobody belong to the turn that is ending, in the log too.
    workThroughAgenda(scene);
    startNextTurn(scene, fight, fight.order.indexOf(ending?.id ?? '') + 1);
    return ending && !ending.lair ? `the end of ${nameOf(ending)}’s turn` : 'the next turn';
  },
} satisfies Partial<Commands>;
