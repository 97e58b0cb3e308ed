import { Refusal } from '@shared/refusal';
import { isBeaten, isMakingDeathSaves } from '@shared/rules/injuries/levels';
import { nameOf } from '@shared/rules/names';
import { runningFightOf } from '@shared/rules/roster';
import { isStillToAct } from '@shared/rules/turn-order';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { editions } from '@shared/tables/editions';
import { callRecharges } from '../actions/features';
import { die } from '../combat/death';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';
import { settleQuestions } from '../core/questions';
import { bearersIn, passTurnEdge } from '../effects/condition-ends';
import { callConditionSaves } from '../effects/conditions';
import { atMoment, atSourceTurn, offerWhatIsNearby } from '../effects/moments';
import { dropPassingToggles } from '../effects/toggles';
import { callRecoverySaves } from '../house-rules/effect-duration/recovery-saves';

function startTurn(draft: Draft, fight: Encounter, creature: Creature, bearers: string[]): void {
  if (!creature.dead) atMoment(draft, creature, 'turnStart');
  atSourceTurn(draft, creature.id, bearers, 'sourceTurnStart');
  passTurnEdge(draft, [...new Set([...bearers, creature.id])], creature.id, 'start');
  if (!creature.dead && creature.hp === 0 && !isBeaten(creature, draft.rules))
    die(draft, creature, 'dies');
  if (creature.dead) return;
  creature.spent.legendaryActions = 0;
  callRecharges(draft, creature);
  if (isMakingDeathSaves(creature)) draft.raise({ kind: 'deathSave', creatureId: creature.id });
  offerWhatIsNearby(draft, fight, creature, 'turnStart');
}

function endTurn(draft: Draft, fight: Encounter, creature: Creature, bearers: string[]): void {
  if (!creature.dead) atMoment(draft, creature, 'turnEnd');
  atSourceTurn(draft, creature.id, bearers, 'sourceTurnEnd');
  passTurnEdge(draft, bearers, creature.id, 'end');
  const seat = creature.seats[fight.id];
  if (seat) seat.surprised = false;
  dropPassingToggles(draft, creature);
  offerWhatIsNearby(draft, fight, creature, 'turnEnd');
  callConditionSaves(draft, creature);
  callRecoverySaves(draft, creature, 'turn');
}

function startRound(draft: Draft, fight: Encounter): void {
  fight.round++;
  draft.log({ tone: 'heading', text: `Round ${fight.round}` });
}

function showTurn(draft: Draft, fight: Encounter, creature: Creature): void {
  const text = creature.lair ? 'Lair actions' : `${nameOf(creature)}’s turn`;
  if (creature.hidden) return draft.log({ tone: 'turn', text });
  const told = fight.shownTurn.round === fight.round ? undefined : `Round ${fight.round}`;
  fight.shownTurn = { activeId: creature.id, round: fight.round };
  draft.log({ tone: 'turn', text, told });
}

/**
 * Starts the turn of whoever is next, looking on from a place in the order. The dead and the
 * surprised are passed over, though whatever ends on their turn still ends.
 */
export function startNextTurn(draft: Draft, fight: Encounter, from: number): void {
  fight.attacks = [];
  fight.calledShots = [];
  fight.usedThisTurn = undefined;
  const anyoneAlive = fight.order.some((id) => !draft.campaign.creatures[id]?.dead);
  const surpriseSkips = editions[draft.rules.edition].surprise === 'losesTurn';
  const bearers = bearersIn(draft, fight);
  fight.activeId = null;
  for (let index = 0; fight.order.length > 0;) {
    while (index < fight.order.length && !isStillToAct(draft.campaign, fight, index, from)) index++;
    if (index === fight.order.length) {
      startRound(draft, fight);
      index = 0;
    }
    from = index + 1;
    const creature = draft.creature(fight.order[index] ?? '');
    const seat = creature.seats[fight.id];
    if (seat) Object.assign(seat, { lastRound: fight.round, reactionUsed: false });
    const loses = !creature.dead && surpriseSkips && seat?.surprised;
    const acts = !loses && (!creature.dead || !anyoneAlive);
    fight.activeId = creature.id;
    if (acts) showTurn(draft, fight, creature);
    if (loses) draft.tell(creature, 'plain', 'is surprised and loses the turn');
    startTurn(draft, fight, creature, bearers);
    if (acts) return;
    endTurn(draft, fight, creature, bearers);
  }
}

export const turnCommands = {
  nextTurn(draft) {
    const running = runningFightOf(draft.campaign);
    if (!running) throw new Refusal('No fight is running.');
    const fight = draft.encounter(running.id);
    const ending = fight.activeId ? draft.creature(fight.activeId) : null;
    draft.campaign.notices = [];
    if (ending) endTurn(draft, fight, ending, bearersIn(draft, fight));
    // Saves that need nobody belong to the turn that is ending, in the log too.
    settleQuestions(draft);
    startNextTurn(draft, fight, fight.order.indexOf(ending?.id ?? '') + 1);
    return ending && !ending.lair ? `the end of ${nameOf(ending)}’s turn` : 'the next turn';
  },
} satisfies Partial<Commands>;
