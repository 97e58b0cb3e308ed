// What a creature does with its turn. shared/tables/tactics.ts says the same in words.
import { spellBar } from '@shared/rules/actions/spells';
import { findFlag, influencesOn } from '@shared/rules/effects/influences';
import { speedsOf } from '@shared/rules/effects/fold';
import { innateSources } from '@shared/rules/effects/sources';
import { maxHpOf } from '@shared/rules/injuries/levels';
import { usesLeft } from '@shared/rules/uses';
import type { Creature } from '@shared/schema/creature';
import type { UseOptions } from '@shared/schema/use';
import type { Fight } from '../play/fight';
import type { Move } from './moves';
import { aimOf, caughtBy, ranked } from './targets';

/** Those that need only a friend near the target. */
const teamwork = /^(?:pack tactics|sneak attack|martial advantage)/i;

function canAfford({ game }: Fight, user: Creature, { feature, spell, paid, needs }: Move) {
  if (feature?.limit && usesLeft(user, feature) === 0) return false;
  if (needs.some((needed) => usesLeft(user, needed) === 0)) return false;
  if (!spell) return true;
  const distracted =
    spell.concentration &&
    (user.concentration !== null || findFlag(influencesOn(user, game.rules), 'noConcentration'));
  const keptUp = user.conditions.some(({ name, again }) => again && name === spell.name);
  return !distracted && !keptUp && !(paid && spellBar(user, spell));
}

function use({ game }: Fight, user: Creature, { command }: Move, targetIds: string[]): void {
  const aimed = { ...command, creatureId: user.id, targetIds };
  const offHand: UseOptions = { usesArm: false, roll: { edge: 'disadvantage' } };
  const useless = findFlag(influencesOn(user, game.rules), 'armUseless');
  game.run(useless ? { ...aimed, ...offHand } : aimed);
}

/** Uses whichever of its moves that fit should deal most damage, and returns it. */
export function attack(fight: Fight, userId: string, fits: (move: Move) => boolean) {
  const { game, fire, book } = fight;
  const user = game.campaign.creatures[userId];
  if (!user) return undefined;
  const own = book.of(user.stats).harming;
  const moves = (user.conditions.length ? [...own, ...book.keptBy(user)] : own).filter(fits);
  if (moves.length === 0 || !fight.isAble(user)) return undefined;
  const enemies = ranked(fight.enemiesOf(user), fire, game.dice);
  let best: Move | undefined;
  let most = -1;
  for (const move of enemies.length ? moves : []) {
    let harm = 0;
    for (const enemy of enemies.slice(0, caughtBy(move, enemies.length)))
      harm += move.harmTo(enemy.stats) / (move.feature?.cost ?? 1);
    if (harm > most && canAfford(fight, user, move)) [best, most] = [move, harm];
  }
  if (best) use(fight, user, best, aimOf(best, enemies, fire, game.dice));
  return best;
}

const isForSelf = ({ steps }: Move) => !!steps[0]?.activity.self;

function heal(fight: Fight, user: Creature, patients: Creature[], fits: (move: Move) => boolean) {
  const move = fight.book.of(user.stats).healing.find((m) => fits(m) && canAfford(fight, user, m));
  const ids = patients.map(({ id }) => id);
  if (move) use(fight, user, move, move.targets === 'area' ? ids : ids.slice(0, move.targets));
  return move;
}

function raiseTheFallen(fight: Fight, user: Creature): Move | undefined {
  if (fight.book.of(user.stats).healing.length === 0) return undefined;
  const friends = fight.friendsOf(user);
  if (friends.every(({ hp }) => hp > 0)) return undefined;
  const neediest = friends.sort(
    (a, b) => a.hp - b.hp || b.deathSaves.failures - a.deathSaves.failures,
  );
  const fits = (move: Move) => !isForSelf(move) && ['action', 'bonus'].includes(move.time);
  return heal(fight, user, neediest, fits);
}

function getReady(fight: Fight, user: Creature): void {
  const { game } = fight;
  const creatureId = user.id;
  const prone = user.conditions.find(({ name, ends }) => name === 'prone' && !ends);
  if (prone && Object.values(speedsOf(user, game.rules)).some(({ value }) => value > 0))
    game.run({ type: 'removeCondition', creatureId, conditionId: prone.id });
  for (const { name, modifiers } of innateSources(user.stats, game.rules)) {
    const toggle = modifiers[0]?.when?.toggle;
    if (!toggle || !teamwork.test(name)) continue;
    const on = fight.friendsOf(user).some(({ id, hp }) => hp > 0 && id !== creatureId);
    if (on !== !!user.toggles?.includes(toggle))
      game.run({ type: 'toggle', creatureId, name: toggle, on });
  }
}

/** With a spell as a bonus action, the action may cast no more than a cantrip. */
const goTogether = (bonus: Move | undefined, action: Move | undefined): boolean =>
  !bonus?.spell || !action?.spell?.slot;

/** Second Wind and its like, at half its hit points or less. */
function catchBreath(fight: Fight, userId: string, fits: (move: Move) => boolean) {
  const user = fight.game.campaign.creatures[userId];
  if (!user || !fight.book.of(user.stats).healing.length || !fight.isAble(user)) return undefined;
  if (user.hp > maxHpOf(user, fight.game.rules) / 2) return undefined;
  return heal(fight, user, [user], (move) => fits(move) && isForSelf(move));
}

export function takeTurn(fight: Fight, userId: string): void {
  const user = fight.game.campaign.creatures[userId];
  if (!user || !fight.isAble(user)) return;
  getReady(fight, user);
  const aid = raiseTheFallen(fight, user);
  const action =
    aid?.time === 'action'
      ? aid
      : attack(fight, userId, (move) => move.time === 'action' && goTogether(aid, move));
  if (aid?.time === 'bonus') return;
  const fits = (move: Move) => move.time === 'bonus' && goTogether(move, action);
  if (!catchBreath(fight, userId, fits)) attack(fight, userId, fits);
}
