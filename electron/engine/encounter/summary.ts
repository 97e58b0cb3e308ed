import { Refusal } from '@shared/refusal';
import { inOwnForm } from '@shared/rules/forms';
import { injuriesOf } from '@shared/rules/injuries/injuries-of';
import { levelLabel } from '@shared/rules/injuries/level-label';
import { levelOf, maxHpOf } from '@shared/rules/injuries/levels';
import { lingeringAfter } from '@shared/rules/encounter/lingering';
import type { Lingering } from '@shared/rules/encounter/lingering';
import { nameOf } from '@shared/rules/names';
import { combatantsOf, isCharacter, openEncounterOf } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { plural } from '@shared/words';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';
import { endConcentration } from '../effects/concentration';
import { endConditions } from '../effects/condition-ends';
import { countIfDefeated, unseat } from './seats';

// How a fight came out, and the settling of what lingers after it.

function stateLine({ rules }: Draft, creature: Creature): string {
  const level = creature.stable ? 'Stable' : levelLabel(levelOf(creature, rules), creature, rules);
  return `${nameOf(creature)}: ${level}, ${creature.hp}/${maxHpOf(creature, rules)} HP`;
}

const injuriesHeld = ({ rules }: Draft, creature: Creature) =>
  injuriesOf(creature, rules).map(({ id, name, course }) => ({
    id,
    name,
    course: course ? `${course.severity}/${course.duration}` : '',
  }));

function awards(fight: Encounter, characters: number) {
  const xp = fight.defeated.reduce((sum, foe) => sum + foe.xp, 0);
  return { xp, xpEach: Math.floor(xp / Math.max(1, characters)) };
}

export function summarise(draft: Draft, fight: Encounter): void {
  const combatants = combatantsOf(draft.campaign, fight);
  for (const creature of combatants) countIfDefeated(draft, fight, creature);
  const party = combatants.filter(isCharacter).map(inOwnForm);
  const { xp, xpEach } = awards(fight, party.length);
  fight.summary = {
    endedAt: draft.campaign.clock,
    xp,
    xpEach,
    party: party.map((creature) => stateLine(draft, creature)),
    injuries: party.map((creature) => injuriesHeld(draft, creature)),
    unsettled: true,
  };
  const outcome = `ends after ${plural(fight.round, 'round')}: ${xp} XP, ${xpEach} each`;
  const detail = fight.defeated.map(({ name }) => name).join(', ') || undefined;
  draft.log({ tone: 'heading', text: `${fight.name} ${outcome}`, detail, told: 'The fight ends' });
}

/** What is on anyone from now on is no longer an earlier fight's doing. */
export function closeSummaries(draft: Draft): void {
  for (const { id, summary } of Object.values(draft.campaign.encounters))
    if (summary?.unsettled) draft.encounter(id).summary = { ...summary, unsettled: undefined };
}

function settle(draft: Draft, fight: Encounter, item: Lingering): void {
  const { kind, creatureIds, conditionId } = item;
  if (kind === 'summons') return unseat(draft, fight, creatureIds);
  for (const creature of creatureIds.map((id) => draft.creature(id))) {
    if (kind === 'foes') countIfDefeated(draft, fight, creature, true);
    else if (conditionId) endConditions(draft, creature, ({ id }) => id === conditionId);
    else endConcentration(draft, creature);
  }
}

export const summaryCommands = {
  settleLingering(draft, { keys }) {
    const open = openEncounterOf(draft.campaign);
    const summary = open?.summary;
    if (!open || !summary?.unsettled) throw new Refusal('Nothing is left over from a fight.');
    const fight = draft.encounter(open.id);
    for (const item of lingeringAfter(draft.campaign, open))
      if (keys.includes(item.key)) settle(draft, fight, item);
    const { xp, xpEach } = awards(fight, summary.party.length);
    fight.summary = { ...summary, xp, xpEach, unsettled: undefined };
    if (xp !== summary.xp)
      draft.log({
        tone: 'plain',
        text: `With those who fled or gave up: ${xp} XP, ${xpEach} each`,
      });
    return `clearing up after ${fight.name}`;
  },
} satisfies Partial<Commands>;
