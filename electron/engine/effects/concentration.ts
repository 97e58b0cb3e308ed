import { Refusal } from '@shared/refusal';
import { sustainedBy } from '@shared/rules/effects/concentration';
import { findFlag, influencesOn } from '@shared/rules/effects/influences';
import { nameOf } from '@shared/rules/names';
import type { Condition, Lasting } from '@shared/schema/condition';
import type { Creature } from '@shared/schema/creature';
import type { QuestionOf } from '@shared/schema/question';
import { leastConcentrationDc } from '@shared/tables/default-rules';
import { editions } from '@shared/tables/editions';
import { passOrFail } from '../combat/saves';
import type { Draft } from '../core/draft';
import type { Commands, QuestionRules } from '../core/handlers';
import { asPoints } from '../core/limits';
import { endConditions, endOf } from './condition-ends';

export function requireConcentration(draft: Draft, creature: Creature): void {
  const bar = findFlag(influencesOn(creature, draft.rules), 'noConcentration');
  if (bar) throw new Refusal(`${nameOf(creature)} cannot concentrate: ${bar.from.name}.`);
}

export function beginConcentration(draft: Draft, creature: Creature, on: string): void {
  requireConcentration(draft, creature);
  endConcentration(draft, creature);
  creature.concentration = on;
  // A save that was due to keep the last spell has no bearing on this one.
  draft.campaign.questions = draft.campaign.questions.filter(
    (due) => due.kind !== 'concentration' || due.creatureId !== creature.id,
  );
  draft.tell(
    creature,
    'plain',
    on ? `concentrates on ${on}` : 'concentrates',
    undefined,
    'concentrates',
  );
}

/** Keeps a spell up, and counts its time, whether or not anyone bears an effect of it. */
export function holdCasting(
  draft: Draft,
  caster: Creature,
  name: string,
  lasts: Lasting | undefined,
): void {
  const id = draft.newId('s');
  const ends = lasts && endOf(draft, caster, lasts);
  caster.conditions.push({ id, name, sourceId: caster.id, sustained: true, casting: true, ends });
}

/** A spell that keeps nothing up any more is over. */
export function endEmptySpells(draft: Draft, ended: Condition[]): void {
  for (const { sustained, sourceId = '' } of ended) {
    const source = sustained ? draft.campaign.creatures[sourceId] : undefined;
    if (
      source &&
      source.concentration !== null &&
      sustainedBy(draft.campaign, sourceId).length === 0
    )
      endConcentration(draft, draft.creature(sourceId));
  }
}

export function endConcentration(draft: Draft, creature: Creature, cause?: string): void {
  if (creature.concentration === null) return;
  const on = creature.concentration && ` on ${creature.concentration}`;
  creature.concentration = null;
  draft.tell(creature, 'plain', `stops concentrating${on}`, cause, 'stops concentrating');
  for (const other of Object.values(draft.campaign.creatures))
    endConditions(
      draft,
      other,
      ({ sustained, sourceId }) => !!sustained && sourceId === creature.id,
    );
}

export function testConcentration(draft: Draft, creature: Creature, taken: number): void {
  if (creature.concentration === null) return;
  const { concentrationDcCap } = editions[draft.rules.edition];
  const dc = Math.min(
    concentrationDcCap,
    Math.max(leastConcentrationDc, asPoints(Math.floor(taken / 2))),
  );
  draft.raise({ kind: 'concentration', creatureId: creature.id, dc });
}

export const concentrationQuestions = {
  concentration: {
    ...passOrFail<QuestionOf<'concentration'>>((draft, creature, _question, passed) => {
      if (!passed) endConcentration(draft, creature);
    }),
    stands: (_draft, creature) => creature.concentration !== null,
  },
} satisfies Partial<QuestionRules>;

export const concentrationCommands = {
  concentrate(draft, { creatureId, on, rounds }) {
    const creature = draft.creature(creatureId);
    if (on === null) endConcentration(draft, creature);
    else beginConcentration(draft, creature, on);
    if (on?.trim())
      holdCasting(
        draft,
        creature,
        on.slice(0, 200),
        rounds ? { until: 'rounds', rounds } : undefined,
      );
    return `${nameOf(creature)}’s concentration`;
  },
} satisfies Partial<Commands>;
