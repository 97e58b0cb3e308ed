import { Refusal } from '@shared/refusal';
import { runningFightOf } from '@shared/rules/roster';
import type { Encounter } from '@shared/schema/encounter';
import { bringSummons } from '../actions/summons';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';
import { anchorCountdowns } from '../effects/condition-ends';
import { requireStoppedClock } from '../time/guards';
import { introduceCopies } from './copies';
import { emptySeats, pauseRunningFight } from './encounters';
import { rollMissingInitiative, sortOrder } from './initiative';
import { openEncounter } from './open-encounter';
import { keepCast, noteParty } from './past-fights';
import { enterFight } from './seats';
import { closeSummaries, summarise } from './summary';
import { setActing, startNextTurn } from './turns';

/** Where the count stood when the active creature left a paused fight. */
const placeReached = ({ campaign }: Draft, { id, order, round }: Encounter): number =>
  order.findLastIndex((each) => campaign.creatures[each]?.seats[id]?.lastRound === round) + 1;

export const fightCommands = {
  startFight(draft) {
    requireStoppedClock(draft);
    const fight = openEncounter(draft);
    if (fight.status === 'running') throw new Refusal('The fight is already running.');
    if (fight.order.length === 0) throw new Refusal('Add someone to the encounter first.');
    const resumed = fight.status === 'paused';
    closeSummaries(draft);
    bringSummons(draft, fight);
    fight.status = 'running';
    const verb = resumed ? 'resumes' : 'begins';
    draft.log({ tone: 'heading', text: `${fight.name} ${verb}`, told: `A fight ${verb}` });
    anchorCountdowns(draft, fight, fight.order);
    if (resumed) {
      introduceCopies(draft, fight);
      if (!fight.activeId) startNextTurn(draft, fight, placeReached(draft, fight));
      return `resuming ${fight.name}`;
    }
    draft.campaign.announcements = [];
    for (const id of fight.order) enterFight(draft.creature(id), fight);
    introduceCopies(draft, fight);
    rollMissingInitiative(draft, fight, fight.order);
    sortOrder(draft, fight);
    startNextTurn(draft, fight, 0);
    return `starting ${fight.name}`;
  },

  pauseFight(draft) {
    if (!runningFightOf(draft.campaign)) throw new Refusal('No fight is running.');
    pauseRunningFight(draft);
    return 'pausing the fight';
  },

  endFight(draft) {
    const fight = openEncounter(draft);
    if (fight.status === 'prepared') throw new Refusal('This fight has not begun.');
    for (const earlier of Object.values(draft.campaign.encounters)) {
      if (earlier.status !== 'ended' || earlier.order.length === 0) continue;
      keepCast(draft, earlier);
      emptySeats(draft, draft.encounter(earlier.id));
    }
    noteParty(draft, fight);
    fight.status = 'ended';
    setActing(draft, fight, []);
    draft.campaign.notices = [];
    summarise(draft, fight);
    return `ending ${fight.name}`;
  },
} satisfies Partial<Commands>;
