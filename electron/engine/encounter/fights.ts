import { Refusal } from '@shared/refusal';
import { injuriesOf } from '@shared/rules/injuries/injuries-of';
import { levelName, levelOf, maxHpOf } from '@shared/rules/injuries/levels';
import { nameOf } from '@shared/rules/names';
import { combatantsOf, isCharacter, runningFightOf } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { plural } from '@shared/words';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';
import { anchorCountdowns } from '../effects/condition-ends';
import { requireStoppedClock } from '../time/guards';
import { introduceCopies } from './copies';
import { emptySeats, pauseRunningFight } from './encounters';
import { rollMissingInitiative, sortOrder } from './initiative';
import { openEncounter } from './open-encounter';
import { countIfDefeated } from './seats';
import { keepCast, noteParty } from './past-fights';
import { startNextTurn } from './turns';

function stateLine({ rules }: Draft, creature: Creature): string {
  const injuries = injuriesOf(creature, rules).map(({ name, brief, course }) =>
    course ? brief : name,
  );
  const level = `${creature.stable ? 'Stable' : levelName(levelOf(creature, rules), rules)}, ${creature.hp}/${maxHpOf(creature, rules)} HP`;
  return `${nameOf(creature)}: ${[level, ...injuries].join(' · ')}`;
}

function summarise(draft: Draft, fight: Encounter): void {
  const combatants = combatantsOf(draft.campaign, fight);
  for (const creature of combatants) countIfDefeated(draft, fight, creature);
  const party = combatants.filter(isCharacter);
  const xp = fight.defeated.reduce((sum, foe) => sum + foe.xp, 0);
  const xpEach = Math.floor(xp / Math.max(1, party.length));
  const lines = party.map((creature) => stateLine(draft, creature));
  fight.summary = { endedAt: draft.campaign.clock, xp, xpEach, party: lines };
  const outcome = `ends after ${plural(fight.round, 'round')}: ${xp} XP, ${xpEach} each`;
  const detail = fight.defeated.map(({ name }) => name).join(', ') || undefined;
  draft.log({ tone: 'heading', text: `${fight.name} ${outcome}`, detail, told: 'The fight ends' });
}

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
    // An NPC brings neither its number nor its spent legendary actions from an earlier fight.
    for (const creature of fight.order.map((id) => draft.creature(id))) {
      creature.publicCopy = null;
      creature.spent.legendaryActions = 0;
    }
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
    fight.activeId = null;
    draft.campaign.notices = [];
    summarise(draft, fight);
    return `ending ${fight.name}`;
  },
} satisfies Partial<Commands>;
