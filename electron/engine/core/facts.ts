// Notes on the log what a command did that a recap tells of, from the states before and after it.

import { publicKindOf } from '@shared/rules/names';
import {
  combatantsOf,
  isCharacter,
  isFoe,
  isRecurring,
  isWaiting,
  runningFightOf,
} from '@shared/rules/roster';
import { isHealthOpen } from '@shared/rules/secrecy';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import type { Fact } from '@shared/schema/fact';
import { listed, tallied } from '@shared/words';
import type { Draft } from './draft';

const isFighting = (creature: Creature | undefined, fight: Encounter | undefined) =>
  !!fight && !!creature?.seats[fight.id] && !isWaiting(creature, fight);

const knownAs = (creature: Creature) => (creature.hidden ? null : publicKindOf(creature));

function creatureFacts(before: Campaign, after: Campaign, id: string): Fact[] {
  const [was, is] = [before.creatures[id], after.creatures[id]];
  if (!is || is.lair) return [];
  const [earlier, running] = [runningFightOf(before), runningFightOf(after)];
  const encounterId = isFighting(is, running) ? running?.id : undefined;
  if (!encounterId && !isRecurring(is)) return [];
  const seenAs = encounterId || isCharacter(is) ? knownAs(is) : null;
  const who = { creatureId: id, name: is.stats.name, seenAs };
  const fate = { ...who, encounterId, foe: isFoe(is) };
  const facts: Fact[] = [];

  const known = was && earlier?.id === encounterId && isFighting(was, earlier);
  const changed = !known || (seenAs && (seenAs !== knownAs(was) || is.ally !== was.ally));
  const met = encounterId && !isCharacter(is) && changed;
  if (met) facts.push({ kind: 'met', ...who, encounterId, ally: is.ally });
  // One that died unseen is found dead.
  if (is.dead && was && (!was.dead || (met && known && was.hidden)))
    facts.push({ kind: 'died', ...fate });
  else if (was?.dead && !is.dead) facts.push({ kind: 'revived', ...fate });
  else if (was?.hp && !is.hp && isRecurring(is))
    facts.push({ kind: 'down', ...fate, seenAs: isHealthOpen(is) ? seenAs : null });
  return facts;
}

function woundFacts(before: Campaign, after: Campaign, woundId: string): Fact[] {
  const [was, is] = [before.history[woundId], after.history[woundId]];
  const bearer = after.creatures[is?.creatureId ?? ''];
  // An imported character brings its history, and none of that is news.
  if (!is || !bearer || !before.creatures[bearer.id]) return [];
  const about = { woundId, seen: isHealthOpen(bearer) };
  return [
    ...(was ? [] : [{ kind: 'wound' as const, ...about }]),
    ...(is.healed && !was?.healed ? [{ kind: 'healed' as const, ...about }] : []),
  ];
}

function endFacts(before: Campaign, after: Campaign, encounterId: string): Fact[] {
  const [was, is] = [before.encounters[encounterId], after.encounters[encounterId]];
  if (!was || is?.status !== 'ended') return [];
  // It is noted again when foes who fled add to the XP.
  if (was.status === 'ended' && was.summary?.xp === is.summary?.xp) return [];
  const characterIds = combatantsOf(after, is).flatMap((one) => (isCharacter(one) ? one.id : []));
  const { name, round: rounds, summary } = is;
  return [{ kind: 'ended', encounterId, name, rounds, xpEach: summary?.xpEach ?? 0, characterIds }];
}

export function noteFacts(draft: Draft, before: Campaign): void {
  const { campaign: after, touched, entries } = draft;
  const fight = runningFightOf(after);
  const begun = fight && fight.id !== runningFightOf(before)?.id ? fight.order : [];
  const creatureIds = new Set([...begun, ...(touched.get('creatures') ?? [])]);
  const facts = [
    ...[...creatureIds].flatMap((id) => creatureFacts(before, after, id)),
    ...[...(touched.get('history') ?? [])].flatMap((id) => woundFacts(before, after, id)),
    ...[...(touched.get('encounters') ?? [])].flatMap((id) => endFacts(before, after, id)),
  ];
  if (facts.length === 0) return;
  const last = entries.at(-1);
  if (last) return void (last.facts = facts);
  // Only a change in what players know goes unlogged.
  const seen = facts.flatMap((fact) => (fact.kind === 'met' && fact.seenAs) || []);
  draft.log({ tone: 'plain', text: `Players now see ${listed(tallied(seen))}`, facts });
}
