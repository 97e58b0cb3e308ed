import type { SeenCreature, SeenFace, SeenHealth } from '@shared/ipc/player';
import { inOwnForm, ownStats } from '@shared/rules/forms';
import { injuriesOf } from '@shared/rules/injuries/injuries-of';
import { levelLabel } from '@shared/rules/injuries/level-label';
import { isMakingDeathSaves, levelName, levelOf, maxHpOf } from '@shared/rules/injuries/levels';
import { publicNameOf } from '@shared/rules/names';
import { isCharacter, isFoe } from '@shared/rules/roster';
import { isHealthOpen, isSecret } from '@shared/rules/secrecy';
import type { Creature } from '@shared/schema/creature';
import type { Rules } from '@shared/schema/rules';
import { capital } from '@shared/words';

function seenLevel(creature: Creature, rules: Rules): SeenCreature['level'] {
  const { shown, concealing, dead } = creature;
  const known =
    dead || isHealthOpen(creature) ? { level: levelOf(creature, rules), stale: false } : shown;
  // One that conceals its state does not let on even that its level has changed.
  return (
    known && {
      name: known.level,
      label: isHealthOpen(creature)
        ? levelLabel(known.level, creature, rules)
        : levelName(known.level, rules),
      stale: known.stale && !concealing,
    }
  );
}

export function ownHitPoints(creature: Creature, rules: Rules): SeenHealth['own'] {
  const hp = creature.own?.hp;
  return hp === undefined ? null : { hp, maxHp: maxHpOf(inOwnForm(creature), rules) };
}

function healthOf(creature: Creature, rules: Rules): SeenHealth {
  const { successes, failures } = creature.deathSaves;
  return {
    hp: creature.hp,
    maxHp: maxHpOf(creature, rules),
    tempHp: creature.tempHp,
    own: ownHitPoints(creature, rules),
    deathSaves: isMakingDeathSaves(creature) ? { successes, failures } : null,
    stable: !!creature.stable && !creature.dead,
    injuries: injuriesOf(creature, rules).map(({ name, course, effects }) => ({
      name,
      course,
      effects,
    })),
  };
}

/** Names only: a condition's source and its end may name someone hidden. */
export function conditionsOf(creature: Creature): string[] {
  // "Wolf form" would tell that the wolf is something else.
  const disguised = !isCharacter(creature) && !!creature.alias.trim();
  const seen = creature.conditions.filter((each) => !isSecret(each) && !(disguised && each.form));
  const names = [...new Set(seen.map(({ name }) => name))];
  if (isCharacter(creature))
    return [
      ...names.map(capital),
      ...(creature.exhaustion ? [`Exhaustion ${creature.exhaustion}`] : []),
      ...(creature.concentration === null ? [] : ['Concentrating']),
    ];
  // What a trigger gives would betray the level.
  const triggered = ownStats(creature).triggers.map(({ condition }) =>
    condition?.trim().toLowerCase(),
  );
  return names.filter((name) => !triggered.includes(name)).map(capital);
}

export function seenCreature(creature: Creature, rules: Rules, face: SeenFace): SeenCreature {
  return {
    name: publicNameOf(creature),
    face,
    party: isCharacter(creature),
    ally: !isFoe(creature),
    fallen: !!creature.dead,
    level: seenLevel(creature, rules),
    conditions: creature.dead ? [] : conditionsOf(creature),
    health: isHealthOpen(creature) ? healthOf(creature, rules) : null,
  };
}
