import { Refusal } from '@shared/refusal';
import { nameOf } from '@shared/rules/names';
import { combatantsOf, isFoe, isRecurring, isWaiting, openEncounterOf } from '@shared/rules/roster';
import { summoningOf } from '@shared/rules/actions/summons';
import type { Campaign } from '@shared/schema/campaign';
import type { Casting } from '@shared/schema/command';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import { addCreatures } from '../campaign/creatures';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';
import { beginConcentration, holdCasting } from '../effects/concentration';
import { endConditions, endOf } from '../effects/condition-ends';
import { seat, unseat } from '../encounter/seats';
import { beginSpell, payForCasting } from './casting';

/** Returns the id of the caster's condition that keeps the spell's time, unless it has no end. */
function cast(draft: Draft, caster: Creature, casting: Casting): string | undefined {
  const { name, concentration, rounds } = casting.spell;
  payForCasting(draft, caster, casting);
  beginSpell(draft, caster, casting.spell, undefined);
  if (!concentration) {
    if (!rounds) return undefined;
    const ends = endOf(draft, caster, { until: 'rounds', rounds });
    caster.conditions.push({ id: draft.newId('s'), name, sourceId: caster.id, ends });
  }
  return caster.conditions.at(-1)?.id;
}

function keepUp(draft: Draft, caster: Creature): string | undefined {
  if (!summoningOf(caster)) {
    beginConcentration(draft, caster, 'Summoning');
    holdCasting(draft, caster, 'Summoning', undefined);
  }
  return summoningOf(caster)?.id;
}

/** A spell whose last creature has died or left is over. */
function endEmptySummonings(draft: Draft, touched: Creature[]): void {
  for (const { id, summoned, dead } of touched) {
    const { creatures } = draft.campaign;
    const caster = creatures[summoned?.byId ?? ''];
    const isAlive = (each: Creature | undefined) =>
      each?.summoned?.castingId === summoned?.castingId && !each?.dead;
    if (!caster || !summoned?.castingId || dead || isAlive(creatures[id])) continue;
    if (!Object.values(creatures).some(isAlive))
      endConditions(draft, caster, (held) => held.id === summoned.castingId);
  }
}

/** Sends away those whose spell has ended in this command, and says whether anything changed. */
export function dismissSummons(draft: Draft, before: Campaign): boolean {
  const touched = () =>
    [...(draft.touched.get('creatures') ?? [])].flatMap((id) => before.creatures[id] ?? []);
  endEmptySummonings(draft, touched());
  const isHeld = (byId: string, castingId: string) =>
    draft.campaign.creatures[byId]?.conditions.some(({ id }) => id === castingId);
  // Most commands end nothing, and need not look through everyone.
  const ended = touched().some(({ id, conditions }) =>
    conditions.some((held) => !isHeld(id, held.id)),
  );
  if (!ended) return false;
  const leaving = Object.values(draft.campaign.creatures).filter(
    (each) =>
      each.summoned?.castingId &&
      !isRecurring(each) &&
      !isHeld(each.summoned.byId, each.summoned.castingId),
  );
  for (const [encounterId, those] of Map.groupBy(leaving, ({ seats }) => Object.keys(seats)[0]))
    if (encounterId)
      unseat(
        draft,
        draft.encounter(encounterId),
        those.map(({ id }) => id),
      );
  return leaving.length > 0;
}

/** Summons that outlasted the last fight follow their summoner into this one. */
export function bringSummons(draft: Draft, fight: Encounter): void {
  const follows = (each: Creature) =>
    !each.dead && !isRecurring(each) && fight.order.includes(each.summoned?.byId ?? '');
  for (const ended of Object.values(draft.campaign.encounters)) {
    const coming =
      ended.status === 'ended' ? combatantsOf(draft.campaign, ended).filter(follows) : [];
    if (coming.length === 0) continue;
    draft.encounter(ended.id).order = ended.order.filter(
      (id) => !coming.some((each) => each.id === id),
    );
    for (const row of Map.groupBy(
      coming,
      ({ id, seats }) => seats[ended.id]?.group ?? id,
    ).values()) {
      const members = row.map(({ id }) => draft.creature(id));
      const folded = members.every(({ seats }) => seats[ended.id]?.folded) || undefined;
      for (const member of members) Object.assign(member, { seats: {}, copy: null });
      seat(draft, fight, members, { group: draft.newId('g'), folded });
    }
  }
}

export const summonCommands = {
  summon(draft, { creatureId, stats, casting, count, rollHp, hidden }) {
    const caster = draft.creature(creatureId);
    const open = openEncounterOf(draft.campaign);
    if (!open || open.status === 'ended' || !caster.seats[open.id])
      throw new Refusal(`${nameOf(caster)} must be in the open encounter to summon into it.`);
    const castingId = casting ? cast(draft, caster, casting) : keepUp(draft, caster);
    // Those of a wave that has yet to come are as secret as it is.
    const arrives = isWaiting(caster, open) ? caster.seats[open.id]?.arrives : undefined;
    addCreatures(
      draft,
      { stats: { ...stats, kind: 'monster' }, count, rollHp, hidden, arrives, folded: true },
      { ally: !isFoe(caster), summoned: { byId: caster.id, castingId } },
    );
    return `summoning ${count > 1 ? `${count} × ` : ''}${stats.name}`;
  },
} satisfies Partial<Commands>;
