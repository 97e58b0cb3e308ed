import { findFlag, influencesOn } from '@shared/rules/effects/influences';
import type { Influence } from '@shared/rules/effects/influences';
import { reminderText } from '@shared/rules/effects/reminders';
import { innateSources } from '@shared/rules/effects/sources';
import { maxHpOf } from '@shared/rules/injuries/levels';
import { nameOf } from '@shared/rules/names';
import { isFoe, isWaiting } from '@shared/rules/roster';
import type { CommandOf } from '@shared/schema/command';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import type { Modifier, ModifierOf } from '@shared/schema/modifier';
import type { Moment, Threat } from '@shared/vocabulary';
import { listed } from '@shared/words';
import { heal, rollHealing } from '../combat/healing';
import { rollParts, strike } from '../combat/hits';
import type { Draft } from '../core/draft';
import { endConditions } from './condition-ends';

// What effects and traits do at the moments that they name.

type Timed = Influence<Extract<Modifier, { at: Moment }>>;

/** Only the table can see whether these reach the other creature. */
const offeredMoments: Moment[] = ['struck', 'nearby'];

/** Damage first, since it may stop regeneration; the effect's own end last. */
const kindsInOrder = [
  'harm',
  'give',
  'regenerate',
  'heal',
  'temporaryHp',
  'offer',
  'remind',
  'end',
] as const;

function hitOf(
  bearer: Creature,
  { modifier, from }: Influence<ModifierOf<'harm' | 'give'>>,
  subjectId: string,
) {
  const sourceId = subjectId === bearer.id ? from.condition?.sourceId : bearer.id;
  const harm = modifier.kind === 'harm' ? modifier : null;
  const magical = from.condition?.magical;
  return {
    type: 'hit',
    parts: harm ? [{ amount: harm.dice, type: harm.type }] : [],
    conditions:
      modifier.kind === 'give'
        ? [
            {
              name: modifier.name,
              sourceId,
              lasts: modifier.rounds ? { until: 'rounds', rounds: modifier.rounds } : undefined,
            },
          ]
        : undefined,
    save: modifier.save,
    saveNegates: harm?.saveNegates,
    magical: !!magical,
    qualities: magical ? ['magical'] : [],
    distant: true,
    attackerId: sourceId,
    cause: from.name,
    targets: [{ id: subjectId }],
  } satisfies CommandOf<'hit'>;
}

function offer(draft: Draft, bearer: Creature, timed: Timed, otherId: string | undefined): void {
  const { modifier, from } = timed;
  const other = draft.campaign.creatures[otherId ?? ''];
  const title = `${bearer.stats.name}’s ${from.name}`;
  const text = other ? `${title}, if it reaches ${nameOf(other)}` : title;
  const { notices } = draft.campaign;
  // Eight ghasts make one stench.
  if (other && notices.some((notice) => notice.text === text)) return;
  if (modifier.kind === 'harm' || modifier.kind === 'give') {
    if (other) draft.notify('offer', bearer, text, hitOf(bearer, { modifier, from }, other.id));
  } else if (from.index !== undefined) {
    const targetIds = other ? [other.id] : [];
    draft.notify('offer', bearer, text, {
      type: 'useFeature',
      creatureId: bearer.id,
      index: from.index,
      targetIds,
    });
  }
}

function regenerate(draft: Draft, bearer: Creature, dice: string, name: string): void {
  const bar = findFlag(influencesOn(bearer, draft.rules), 'noRegeneration');
  if (bearer.hp >= maxHpOf(bearer, draft.rules)) return;
  if (!bar) return heal(draft, bearer, { ...rollHealing(draft, dice), detail: name });
  const { modifier, from } = bar;
  const why = from.condition?.cause
    ? `it took ${from.condition.cause}`
    : (modifier.when?.toggle ?? from.name).toLowerCase();
  draft.tell(bearer, 'plain', `does not regenerate: ${why}`);
}

interface Occasion {
  otherId?: string | undefined;
  against?: Threat[];
}

function play(draft: Draft, bearer: Creature, timed: Timed, { otherId, against }: Occasion): void {
  const { modifier, from } = timed;
  const subjectId = modifier.at === 'hitting' && otherId ? otherId : bearer.id;
  const offered = offeredMoments.includes(modifier.at);
  if (modifier.kind === 'offer') return offer(draft, bearer, timed, otherId);
  if (modifier.kind === 'harm' || modifier.kind === 'give') {
    if (offered) return offer(draft, bearer, timed, otherId);
    const { type: _type, parts, ...hit } = hitOf(bearer, { modifier, from }, subjectId);
    const cause =
      against &&
      `${listed(against.filter((each) => modifier.when?.against?.includes(each)))} damage`;
    const conditions = hit.conditions?.map((given) => ({ ...given, cause }));
    return strike(draft, { ...hit, conditions, parts: rollParts(draft, parts) });
  }
  if (modifier.kind === 'end')
    return endConditions(draft, bearer, ({ id }) => id === from.condition?.id);
  if (modifier.kind === 'remind') {
    // The panel and the preview show the others for as long as they matter.
    if (modifier.at === 'struck' || (!modifier.text && modifier.at === 'turnStart')) return;
    return draft.notify(
      'reminder',
      bearer,
      `${nameOf(bearer)}’s ${from.name}: ${reminderText(bearer, timed)}`,
    );
  }
  if (!('dice' in modifier)) return;
  if (modifier.kind === 'regenerate') return regenerate(draft, bearer, modifier.dice, from.name);
  const temporary = modifier.kind === 'temporaryHp';
  heal(draft, draft.creature(subjectId), {
    ...rollHealing(draft, modifier.dice),
    temporary,
    detail: from.name,
  });
}

/** Plays those of the influences that name this moment. */
export function playMoment(
  draft: Draft,
  bearerId: string,
  at: Moment,
  influences: Influence[],
  occasion: Occasion = {},
): void {
  if (influences.length === 0) return;
  const due = influences.filter(
    (each): each is Timed => 'at' in each.modifier && each.modifier.at === at,
  );
  for (const kind of due.length ? kindsInOrder : [])
    for (const timed of due.filter(({ modifier }) => modifier.kind === kind)) {
      const bearer = draft.creature(bearerId);
      if (!bearer.dead || kind === 'offer' || kind === 'remind')
        play(draft, bearer, timed, occasion);
    }
}

/** A moment of the creature's own, as it now is. */
export const atMoment = (
  draft: Draft,
  creature: Creature,
  at: Moment,
  occasion: Occasion = {},
): void =>
  playMoment(
    draft,
    creature.id,
    at,
    influencesOn(creature, draft.rules, occasion.against && { against: occasion.against }),
    occasion,
  );

const names =
  (at: Moment) =>
  ({ modifiers }: { modifiers?: Modifier[] | undefined }) =>
    modifiers?.some((modifier) => 'at' in modifier && modifier.at === at);

/** What its effects on others do at the start or end of its turn. */
export function atSourceTurn(draft: Draft, sourceId: string, bearers: string[], at: Moment): void {
  for (const id of bearers) {
    const bearer = draft.campaign.creatures[id];
    if (!bearer?.conditions.some((held) => held.sourceId === sourceId && names(at)(held))) continue;
    const own = influencesOn(bearer, draft.rules).filter(
      ({ from }) => from.condition?.sourceId === sourceId,
    );
    playMoment(draft, id, at, own);
  }
}

/** A spell's area, as an offer, unless its effect makes the same one. */
function offerSpells(
  draft: Draft,
  caster: Creature,
  creature: Creature,
  at: 'turnStart' | 'turnEnd',
): void {
  for (const held of caster.conditions) {
    const choice = held.again?.activities.findIndex(({ again }) => again === at) ?? -1;
    if (choice < 0 || names('nearby')(held)) continue;
    const text = `${nameOf(caster)}’s ${held.name}, if it reaches ${nameOf(creature)}`;
    draft.notify('offer', caster, text, {
      type: 'castAgain',
      creatureId: caster.id,
      conditionId: held.id,
      choice,
      targetIds: [creature.id],
    });
  }
}

const isNearby = names('nearby');

/** Offers what the other side does to one who starts or ends its turn near them. */
export function offerWhatIsNearby(
  draft: Draft,
  fight: Encounter,
  creature: Creature,
  at: 'turnStart' | 'turnEnd',
): void {
  const foe = isFoe(creature);
  for (const id of creature.lair || creature.dead ? [] : fight.order) {
    const other = draft.campaign.creatures[id];
    if (!other?.hp || isFoe(other) === foe || isWaiting(other, fight)) continue;
    offerSpells(draft, other, creature, at);
    if (
      at === 'turnStart' &&
      (other.conditions.some(isNearby) || innateSources(other.stats, draft.rules).some(isNearby))
    )
      atMoment(draft, other, 'nearby', { otherId: creature.id });
  }
}
