import { Refusal } from '@shared/refusal';
import { serialOf } from '@shared/rules/ids';
import { offeredLocations } from '@shared/rules/injuries/injury-effects';
import { isRecurring } from '@shared/rules/roster';
import { injuryDie } from '@shared/rules/statistics';
import type { Creature } from '@shared/schema/creature';
import type { Injury, Place } from '@shared/schema/injury';
import type { BodyPart, DamageType } from '@shared/vocabulary';
import type { QuestionRules } from '../../core/handlers';
import type { Draft } from '../../core/draft';
import { courseOf, inflict, injuryOf, placeInjury, tellEffects } from './injuries';
import { warnIfHopeless } from './recovery-saves';

const fittingParts: Record<DamageType | 'untyped', BodyPart[]> = {
  untyped: ['arm', 'leg', 'torso'],
  slashing: ['arm', 'leg', 'torso'],
  piercing: ['leg', 'arm', 'torso', 'eye'],
  bludgeoning: ['head', 'torso', 'arm', 'leg'],
  force: ['torso', 'head'],
  acid: ['torso', 'eye'],
  fire: ['arm', 'torso', 'eye'],
  cold: ['leg', 'arm'],
  lightning: ['head', 'arm'],
  thunder: ['head'],
  psychic: ['head'],
  radiant: ['eye', 'body'],
  necrotic: ['body'],
  poison: ['body'],
};

/** Varies from hit to hit without using a die, which the DM might be asked to roll. */
function fittingPlace(draft: Draft, creature: Creature, type: DamageType | null): Place {
  const { stats, copy, injuries } = creature;
  const shapeless = /ooze|swarm|plant|elemental/i.test(stats.type);
  const legless = !stats.speeds.walk && !stats.speeds.fly;
  const parts = (shapeless ? ['body'] : fittingParts[type ?? 'untyped']).filter(
    (part) => !(legless && (part === 'arm' || part === 'leg')),
  );
  const offered = offeredLocations(draft.rules);
  const fitting = offered.filter(({ part }) => parts.includes(part));
  const choices = fitting.length ? fitting : offered;
  const turn = serialOf(draft.dice.purpose.origin ?? 'o0') + (copy ?? 0) + injuries.length;
  const locationId = choices[turn % choices.length]?.id ?? '';
  return { locationId, side: Math.floor(turn / choices.length) % 2 ? 'left' : 'right' };
}

function land(draft: Draft, creature: Creature, injury: Injury, place: Place): void {
  placeInjury(draft, injury, place);
  tellEffects(draft, creature, injury);
  warnIfHopeless(draft, creature, injury);
}

export const woundingQuestions = {
  injuryDice: {
    roller: 'dice',
    stands: (draft) => draft.rules.effectAndDuration,
    settle(
      draft,
      creature,
      { severity, reasons, place, damageType, dealtBy, die = injuryDie(creature.stats) },
    ) {
      const faces: number[] = [];
      let ones = 0;
      for (let owed = severity; owed > 0; owed--) {
        faces.push(draft.dice.roll(die));
        if (faces.at(-1) !== 1) continue;
        ones++;
        owed += draft.rules.explode === 'add' ? 1 : 2;
      }
      const course = { severity: severity + ones, duration: 1 + ones };
      const injury = inflict(draft, creature, course, dealtBy);
      if (draft.reported) {
        const working = `${reasons.join(' + ')} = ${severity}; d${die}: ${faces.join(', ')}`;
        draft.tell(creature, 'injury', 'is injured', `${working} → ${courseOf(injury)}`);
      }

      if (place) land(draft, creature, injury, place);
      else if (isRecurring(creature))
        draft.raise({ kind: 'location', creatureId: creature.id, injuryId: injury.id });
      else land(draft, creature, injury, fittingPlace(draft, creature, damageType));
    },
  },

  location: {
    roller: 'dm',
    stands: (_draft, creature, { injuryId }) =>
      creature.injuries.some(({ id, place }) => id === injuryId && !place),
    skip() {
      throw new Refusal('Choose a place, or remove the injury.');
    },
    settle(draft, creature, { injuryId }, { place }) {
      if (!place) throw new Refusal('Choose where the injury landed.');
      land(draft, creature, injuryOf(creature, injuryId), place);
    },
  },
} satisfies Partial<QuestionRules>;
