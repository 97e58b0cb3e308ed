import { nameOf } from '@shared/rules/names';
import type { OpenOffer } from '@shared/rules/combat/reactions';
import type { Campaign } from '@shared/schema/campaign';
import type { Impact, Result } from '@shared/schema/result';
import { listed } from '@shared/words';

export interface Piece {
  text: string;
  tone?: 'miss' | 'hit' | 'crit' | undefined;
  /** The hit that a click on it amends. */
  hitId?: string | undefined;
}

export interface ResultText {
  /** Large, to read out. */
  headline: string;
  /** Small, beneath it. */
  pieces: Piece[];
}

type Names = (id: string | undefined) => string;

const joined = (parts: (string | false | undefined)[], by = ', ') => parts.filter(Boolean).join(by);

/** "11 piercing", or nothing when no damage was taken. */
function damageOf(impacts: Impact[]): string {
  const taken = impacts.reduce((sum, impact) => sum + impact.taken, 0);
  const types = [...new Set(impacts.flatMap((impact) => impact.types))];
  return taken ? `${taken} ${(types.length < 3 && listed(types)) || 'damage'}` : '';
}

const conditionsOf = (impacts: Impact[]) => [...new Set(impacts.flatMap(({ gave = [] }) => gave))];

const effectOf = (impacts: Impact[]) => joined([damageOf(impacts), ...conditionsOf(impacts)]);

/** `due` while its save is still to be made. One who died of the hit makes none. */
type Shown = Impact & { due?: boolean };

function saveOf({ saved, due }: Shown): string | undefined {
  if (saved !== undefined) return saved ? 'saved' : 'failed';
  return due ? 'yet to save' : undefined;
}

function withSavesDue({ questions }: Campaign, result: Result): Result {
  if (!result.save) return result;
  const waiting = questions.flatMap((each) =>
    'blow' in each && each.blow.hitId === result.id ? each.creatureId : [],
  );
  const impacts = result.impacts.map((each): Shown => ({
    ...each,
    due: waiting.includes(each.id),
  }));
  return { ...result, impacts };
}

function oneAttack(result: Result, impact: Impact, names: Names): ResultText {
  const { name, byId, save } = result;
  const { total, ac, verdict } = result.attack as NonNullable<Result['attack']>;
  const outcome =
    verdict === 'miss'
      ? 'miss'
      : joined([verdict === 'crit' && 'critical', effectOf([impact]) || 'no damage']);
  const about = [
    `${names(byId)} attacks ${names(impact.id)}`,
    impact.reaction,
    verdict !== 'miss' && saveOf(impact) && `${save} save: ${saveOf(impact)}`,
  ];
  return {
    headline: `${joined([name, total?.toString()], ' ')} against AC ${ac}: ${outcome}`,
    pieces: [{ text: joined(about, ' · ') }],
  };
}

function oneBlow(result: Result, names: Names): ResultText {
  const { id: hitId, name, save, damage, impacts } = result;
  const [only, other] = impacts;
  if (only && !other && !save)
    return {
      headline: `${name || names(only.id)}: ${effectOf([only]) || 'no damage'}`,
      pieces: [{ text: joined([name && names(only.id), only.reaction], ' · ') }],
    };
  return {
    headline: joined([joined([name, save]), damage], ': '),
    pieces: impacts.map((impact) => ({
      text: `${names(impact.id)}: ${joined([saveOf(impact), impact.taken > 0 && String(impact.taken), ...conditionsOf([impact])]) || 'no damage'}`,
      tone: impact.taken || impact.gave ? 'hit' : 'miss',
      hitId,
    })),
  };
}

type Pair = { result: Result; impact: Impact };

/** "2 of 3 hit, 17 slashing". */
function tally(pairs: Pair[]): string {
  const attacks = pairs.flatMap(({ result }) => result.attack ?? []);
  const hits = attacks.filter(({ verdict }) => verdict !== 'miss').length;
  const effect = effectOf(pairs.map(({ impact }) => impact));
  const count = attacks.length > 1 ? `${hits} of ${attacks.length} hit` : hits ? 'hit' : 'miss';
  return joined([attacks.length > 0 && count, effect]) || 'no damage';
}

function pieceOf({ result, impact }: Pair, named: boolean): Piece {
  const { id, name, attack } = result;
  const missed = attack?.verdict === 'miss';
  const roll = joined([named && name, attack?.total?.toString()], ' ');
  const outcome = [
    missed ? 'miss' : attack?.verdict === 'crit' && 'critical',
    !missed && (impact.taken > 0 || !result.save) && String(impact.taken),
    !missed && saveOf(impact),
    impact.reaction,
  ];
  return {
    text: joined([roll, joined(outcome)], ': '),
    tone: attack?.verdict ?? 'hit',
    hitId: missed && !impact.reaction ? undefined : id,
  };
}

function several(results: Result[], names: Names): ResultText {
  const pairs = results.flatMap((result) => result.impacts.map((impact) => ({ result, impact })));
  const byTarget = [...Map.groupBy(pairs, ({ impact }) => impact.id)];
  const headline =
    byTarget.length > 2
      ? tally(pairs)
      : byTarget.map(([id, own]) => `${names(id)}: ${tally(own)}`).join(' · ');
  const pieces = byTarget.flatMap(([id, own]) => {
    const acs = [...new Set(own.flatMap(({ result }) => result.attack?.ac ?? []))];
    const heading = joined([
      names(id),
      acs.length > 0 && `AC ${acs.join(' then ')}`,
      byTarget.length > 2 && own.length > 1 && damageOf(own.map(({ impact }) => impact)),
    ]);
    const rolls = own.map((pair, at) =>
      pieceOf(pair, pair.result.name !== own[at - 1]?.result.name),
    );
    return [{ text: heading }, ...rolls];
  });
  return { headline, pieces };
}

const namesIn =
  ({ creatures }: Campaign): Names =>
  (id) => {
    const creature = creatures[id ?? ''];
    return creature ? nameOf(creature) : 'Someone who has left';
  };

/** The latest results in words. Null when there are none. */
export function resultText(campaign: Campaign): ResultText | null {
  const results = campaign.results.map((each) => withSavesDue(campaign, each));
  const [first, second] = results;
  if (!first) return null;
  const names = namesIn(campaign);
  const { name, byId, rolled, attack, impacts } = results.findLast((each) => each.rolled) ?? first;
  if (rolled)
    return {
      headline: `${name}: ${rolled.outcome}`,
      pieces: [{ text: joined([byId && names(byId), rolled.working], ' · ') }],
    };
  if (second) return several(results, names);
  return attack && impacts[0] ? oneAttack(first, impacts[0], names) : oneBlow(first, names);
}

/** "Uncanny Dodge: 11 → 5". It names its creature when the result has other targets. */
export function offerText(campaign: Campaign, offer: OpenOffer): string {
  const { name, creatureId, misses, spares, taken } = offer;
  const others = campaign.results.some(({ impacts }) =>
    impacts.some(({ id }) => id !== creatureId),
  );
  const whose = others ? `${namesIn(campaign)(creatureId)}’s ` : '';
  const lessened = spares ? `${taken} → ${Math.max(0, taken - spares)}` : 'still hit';
  return `${whose}${name}: ${misses ? 'a miss' : lessened}`;
}
