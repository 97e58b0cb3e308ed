import { Refusal } from '@shared/refusal';
import { actingIn, nameOfTurn, rowOf } from '@shared/rules/encounter/groups';
import { isBeaten, isMakingDeathSaves } from '@shared/rules/injuries/levels';
import { isWaiting, runningFightOf } from '@shared/rules/roster';
import { isHeldBySurprise, isStillToAct } from '@shared/rules/encounter/turn-order';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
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
import { waitOut } from '../house-rules/tables/mending';
import { seatOf } from './open-encounter';
import { bringInWaves } from './waves';

function startTurn(draft: Draft, fight: Encounter, creature: Creature, bearers: string[]): void {
  if (!creature.dead) atMoment(draft, creature, 'turnStart');
  atSourceTurn(draft, creature.id, bearers, 'sourceTurnStart');
  passTurnEdge(
    draft,
    bearers.includes(creature.id) ? bearers : [...bearers, creature.id],
    creature.id,
    'start',
  );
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
  if (!creature.dead) waitOut(draft, creature, 'round');
  callRecoverySaves(draft, creature, 'turn');
}

function startRound(draft: Draft, fight: Encounter): void {
  fight.round++;
  draft.log({ tone: 'heading', text: `Round ${fight.round}` });
  bringInWaves(draft, fight);
}

function showTurn(draft: Draft, fight: Encounter, creature: Creature): void {
  const text = nameOfTurn(fight, creature);
  if (creature.hidden) return draft.log({ tone: 'turn', text });
  const told = fight.shownTurn.round === fight.round ? undefined : `Round ${fight.round}`;
  fight.shownTurn = { activeId: creature.id, round: fight.round };
  draft.log({ tone: 'turn', text, told });
}

/** Gives the turn to these. One in sight leads, so that the players' marker moves. */
export function setActing(draft: Draft, fight: Encounter, ids: string[]): void {
  fight.activeId = ids.find((id) => !draft.campaign.creatures[id]?.hidden) ?? ids[0] ?? null;
  fight.sharingTurn = ids.length > 1 ? ids.filter((id) => id !== fight.activeId) : undefined;
}

const losesTurn = ({ rules }: Draft, fight: Encounter, { dead, seats }: Creature): boolean =>
  !dead && isHeldBySurprise(seats[fight.id], rules);

/** Starts each one's turn, and ends it at once for any who is not acting. */
function startTurns(
  draft: Draft,
  fight: Encounter,
  creatures: Creature[],
  acting: string[],
  bearers: string[],
): void {
  for (const creature of creatures) {
    Object.assign(seatOf(creature, fight), { lastRound: fight.round, reactionUsed: false });
    if (losesTurn(draft, fight, creature))
      draft.tell(creature, 'plain', 'is surprised and loses the turn');
    startTurn(draft, fight, creature, bearers);
    if (!acting.includes(creature.id)) endTurn(draft, fight, creature, bearers);
  }
}

/** Those in a creature's row who have had no turn in this round. */
const yetToAct = (draft: Draft, fight: Encounter, id: string): Creature[] =>
  rowOf(draft.campaign, fight, id)
    .filter(
      (each) => (draft.campaign.creatures[each]?.seats[fight.id]?.lastRound ?? 0) < fight.round,
    )
    .map((each) => draft.creature(each));

/** Those who are folded into the row whose turn it is take that turn with it. */
export function joinTurn(draft: Draft, fight: Encounter): void {
  if (fight.status !== 'running' || !fight.activeId) return;
  const joining = yetToAct(draft, fight, fight.activeId).filter(
    ({ id }) => !actingIn(fight).includes(id),
  );
  const able = joining.filter((each) => !each.dead && !losesTurn(draft, fight, each));
  const acting = [...new Set([...actingIn(fight), ...able.map(({ id }) => id)])];
  setActing(draft, fight, acting);
  startTurns(draft, fight, joining, acting, bearersIn(draft, fight));
}

/**
 * Starts the turn of whichever row is next, looking on from a place in the order. The dead and the
 * surprised are passed over, though whatever ends on their turn still ends.
 */
export function startNextTurn(draft: Draft, fight: Encounter, from: number): void {
  fight.attacks = [];
  fight.calledShots = [];
  fight.usedThisTurn = undefined;
  const isHere = (id: string) => !isWaiting(draft.campaign.creatures[id], fight);
  const isAlive = (id: string) => isHere(id) && !draft.campaign.creatures[id]?.dead;
  const bearers = bearersIn(draft, fight);
  let anyoneAlive = fight.order.some(isAlive);
  setActing(draft, fight, []);
  for (let index = 0; fight.order.length > 0;) {
    while (index < fight.order.length && !isStillToAct(draft.campaign, fight, index, from)) index++;
    if (index === fight.order.length) {
      startRound(draft, fight);
      index = fight.order.findIndex(isHere);
      if (index < 0) return;
      anyoneAlive = fight.order.some(isAlive);
    }
    from = index + 1;
    const row = yetToAct(draft, fight, fight.order[index] ?? '');
    const able = row.filter(
      (each) => !losesTurn(draft, fight, each) && (!each.dead || !anyoneAlive),
    );
    // An amendment leaves the turn where it was, though it has killed whoever has it.
    const { activeId, round } = draft.replay?.marker ?? {};
    const marked = row.filter(({ id }) => id === activeId && round === fight.round);
    const acting = (able.length ? able : marked).map(({ id }) => id);
    setActing(draft, fight, acting.length ? acting : row.map(({ id }) => id));
    if (acting.length) showTurn(draft, fight, draft.creature(fight.activeId ?? ''));
    startTurns(draft, fight, row, acting, bearers);
    if (acting.length) return;
  }
}

export const turnCommands = {
  nextTurn(draft) {
    const running = runningFightOf(draft.campaign);
    if (!running) throw new Refusal('No fight is running.');
    const fight = draft.encounter(running.id);
    const ending = actingIn(fight).map((id) => draft.creature(id));
    const bearers = bearersIn(draft, fight);
    draft.campaign.notices = [];
    for (const creature of ending) endTurn(draft, fight, creature, bearers);
    // Saves that need nobody belong to the turn that is ending, in the log too.
    settleQuestions(draft);
    const [first] = ending;
    const name = first && !first.lair && nameOfTurn(fight, first);
    startNextTurn(draft, fight, fight.order.indexOf(first?.id ?? '') + 1);
    return name ? `the end of ${name}` : 'the next turn';
  },
} satisfies Partial<Commands>;
