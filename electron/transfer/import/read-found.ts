import { isRecurring } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import { newCampaign } from '../../engine/campaign/campaign';
import { newCreature } from '../../engine/campaign/new-creature';
import { Draft } from '../../engine/core/draft';
import { giveCondition } from '../../engine/effects/conditions';
import { emptyEncounter } from '../../engine/encounter/encounters';
import { seat } from '../../engine/encounter/seats';
import type { Found, FoundCreature, FoundEncounter } from '../formats/common/found';
import { emptyExcerpt } from './importable';
import type { Importable } from './importable';
import { nameKey } from './names';

const create = (draft: Draft, { stats, hp = stats.maxHp, tempHp = 0 }: FoundCreature) =>
  newCreature(draft, stats, { hp, tempHp });

/** `roster` holds by name those who recur: a character is one record, in however many fights. */
function stage(draft: Draft, found: FoundEncounter, roster: Map<string, Creature>): void {
  const encounter = emptyEncounter(draft, found.name);
  const seated = new Set<Creature>();
  for (const combatant of found.combatants) {
    const { stats, alias, hidden, copy, conditions = [] } = combatant;
    const known = stats.kind === 'monster' ? undefined : roster.get(nameKey(stats.name));
    const creature = known && !seated.has(known) ? known : create(draft, combatant);
    if (!known && isRecurring(creature)) roster.set(nameKey(stats.name), creature);
    seated.add(creature);
    creature.alias = alias ?? creature.alias;
    creature.hidden = hidden ?? creature.hidden;
    creature.copy = copy ?? creature.copy;
    if (found.round) {
      creature.hp = combatant.hp ?? creature.hp;
      creature.tempHp = combatant.tempHp ?? creature.tempHp;
    }
    for (const { name, rounds, hidden: isSecret } of conditions)
      giveCondition(draft, creature, {
        name,
        ...(isSecret && { shown: false }),
        lasts: rounds ? { until: 'rounds', rounds } : undefined,
      });
  }
  seat(draft, encounter, [...seated]);

  const { round = 0, activeIndex = -1 } = found;
  [...seated].forEach(({ seats: { [encounter.id]: place } }, index) => {
    if (!place) return;
    place.initiative = found.combatants[index]?.initiative ?? null;
    place.lastRound = Math.max(0, index <= activeIndex ? round : round - 1);
  });
  if (!round) return;
  const activeId = encounter.order[activeIndex] ?? null;
  const shown = activeId && !draft.creature(activeId).hidden ? activeId : null;
  Object.assign(encounter, {
    status: 'paused',
    round,
    activeId,
    shownTurn: { activeId: shown, round },
  });
}

/** Sets out another tool's characters and encounters in a scratch campaign, as ours would be. */
export function importableOf({
  format,
  creatures,
  encounters,
  skipped,
  remarks,
}: Found): Importable {
  const draft = new Draft(newCampaign(format), () => 1, 1);
  const isCharacter = ({ stats }: FoundCreature) => stats.kind === 'character';
  const roster = new Map(
    creatures.filter(isCharacter).map((each) => [nameKey(each.stats.name), create(draft, each)]),
  );
  for (const encounter of encounters) stage(draft, encounter, roster);
  const libraryNpcs = creatures
    .filter(({ stats }) => stats.kind === 'npc' && !roster.has(nameKey(stats.name)))
    .map((each) => create(draft, each).id);
  return {
    format,
    libraryNpcs: new Set(libraryNpcs),
    foreign: true,
    stated: new Map(
      [...encounters.flatMap(({ combatants }) => combatants), ...creatures].map((each) => [
        nameKey(each.stats.name),
        each.stated,
      ]),
    ),
    library: creatures.filter((each) => !isCharacter(each)).map(({ stats }) => stats),
    excerpt: {
      ...emptyExcerpt(),
      creatures: Object.values(draft.campaign.creatures),
      encounters: Object.values(draft.campaign.encounters),
    },
    skipped,
    remarks,
  };
}
