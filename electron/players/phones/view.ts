import type { PlayersView, SeenCreature } from '@shared/ipc/player';
import type { PhoneRow, PhoneView, PhoneWound } from '@shared/phone';
import { injuriesOf } from '@shared/rules/injuries/injuries-of';
import { nextSaveTest, prognosisOf } from '@shared/rules/injuries/prognosis';
import { recoveryChance } from '@shared/rules/injuries/recovery';
import { publicNameOf } from '@shared/rules/names';
import { runningFightOf } from '@shared/rules/roster';
import { isSecret } from '@shared/rules/secrecy';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import { seenCreature } from '../seen-creature';

const rowOf = ({ name, ally, fallen, level, conditions, group }: SeenCreature): PhoneRow => ({
  name,
  ally,
  fallen,
  level,
  conditions,
  ...(group !== undefined && { group }),
});

function chancesOf(campaign: Campaign, creature: Creature, id: string): PhoneWound['chances'] {
  const injury = creature.injuries.find((each) => each.id === id);
  if (!injury || creature.dead) return [];
  const wound = { campaign, creature, injury };
  const { hour, night, week } = prognosisOf(wound);
  return [
    { label: 'Next save', chance: recoveryChance(nextSaveTest(wound), injury.severity) },
    { label: 'Gone in an hour', chance: hour },
    { label: 'Gone after a night', chance: night },
    { label: 'Gone in a week', chance: week },
  ];
}

/** Its odds leave out the DM's secret conditions, which they would betray. */
function woundsOf(campaign: Campaign, creature: Creature): PhoneWound[] {
  const known = { ...creature, conditions: creature.conditions.filter((each) => !isSecret(each)) };
  return injuriesOf(creature, campaign.rules).map(({ id, name, course, effects, mends }) => ({
    name,
    course,
    effects,
    mends,
    chances: chancesOf(campaign, known, id),
  }));
}

/** The players' view, and the one thing more that a player knows: the state of their own body. */
export function phoneView(
  campaign: Campaign,
  table: PlayersView,
  creature: Creature,
): Omit<PhoneView, 'ask'> | null {
  const unveiled = { ...creature, hidden: false, concealing: false };
  const seen = seenCreature(unveiled, campaign.rules, { emblem: 'neutral', portrait: null });
  if (!seen.health) return null;
  const { hp, maxHp, tempHp, own, deathSaves, stable } = seen.health;
  const order = table.fight ? table.creatures.map(rowOf) : [];
  const name = publicNameOf(creature);
  const place =
    creature.hidden || !table.fight
      ? -1
      : table.creatures.findIndex((row) => row.party && row.name === name);
  const acting = creature.hidden
    ? runningFightOf(campaign)?.activeId === creature.id
    : table.fight?.active === place;
  return {
    you: {
      ...rowOf(seen),
      hp,
      maxHp,
      tempHp,
      own,
      deathSaves,
      stable,
      wounds: woundsOf(campaign, creature),
      place: place < 0 ? null : place,
      acting,
    },
    fight: table.fight,
    order,
  };
}
