import { Refusal } from '@shared/refusal';
import { findFlag, influencesOn } from '@shared/rules/effects/influences';
import { nameOf } from '@shared/rules/names';
import type { Creature } from '@shared/schema/creature';
import type { QuestionOf } from '@shared/schema/question';
import { leastConcentrationDc } from '@shared/tables/default-rules';
import { editions } from '@shared/tables/editions';
import { endConditions } from './condition-ends';
import type { Commands, QuestionRules } from '../core/handlers';
import { asPoints } from '../core/limits';
import { passOrFail } from './saves';
import type { Scene } from '../core/draft';

export function beginConcentration(scene: Scene, creature: Creature, on: string): void {
  const bar = findFlag(influencesOn(creature, scene.rules), 'noConcentration');
  if (bar) throw new Refusal(`${nameOf(creature)} cannot concentrate: ${bar.source}.`);
  endConcentration(scene, creature);
  creature.concentration = on;
  // A save that was due to keep the last spell has no bearing on this one.
  scene.campaign.questions = scene.campaign.questions.filter(
    (due) => due.kind !== 'concentration' || due.creatureId !== creature.id,
  );
  scene.tell(creature, 'plain', on ? `concentrates on ${on}` : 'concentrates');
}

export function endConcentration(scene: Scene, creature: Creature, cause?: string): void {
  if (creature.concentration === null) return;
  const on = creature.concentration && ` on ${creature.concentration}`;
  creature.concentration = null;
  scene.tell(creature, 'plain', `stops concentrating${on}`, cause);
  for (const other of Object.values(scene.campaign.creatures))
    endConditions(
      scene,
      other,
      ({ sustained, sourceId }) => !!sustained && sourceId === creature.id,
    );
}

export function testConcentration(scene: Scene, creature: Creature, taken: number): void {
  if (creature.concentration === null) return;
  const { concentrationDcCap } = editions[scene.rules.edition];
  const dc = Math.min(
    concentrationDcCap,
    Math.max(leastConcentrationDc, asPoints(Math.floor(taken / 2))),
  );
  scene.raise({ kind: 'concentration', creatureId: creature.id, dc });
}

export const concentrationQuestions = {
  concentration: {
    ...passOrFail<QuestionOf<'concentration'>>((scene, creature, _question, passed) => {
      if (!passed) endConcentration(scene, creature);
    }),
    stands: (_scene, creature) => creature.concentration !== null,
  },
} satisfies Partial<QuestionRules>;

export const concentrationCommands = {
  concentrate(scene, { creatureId, on }) {
    const creature = scene.creature(creatureId);
    if (on === null) endConcentration(scene, creature);
    else beginConcentration(scene, creature, on);
    return `${nameOf(creature)}’s concentration`;
  },
} satisfies Partial<Commands>;
