import { nameOf } from '@shared/rules/names';
import type { OpenOffer } from '@shared/rules/combat/reactions';
import type { Campaign } from '@shared/schema/campaign';
import type { Impact, Result } from '@shared/schema/result';
import { capital, listed } from '@shared/words';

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

const takenIn = (impacts: Impact[]) => impacts.reduce((sum, { taken }) => sum + taken, 0);

function typesIn(impacts: Impact[]): string {
  const types = [...new Set(impacts.flatMap((impact) => impact.types))];
  return (types.length < 3 && listed(types)) || 'damage';
}

/** "11 piercing", or nothing when no damage was taken. */
const damageOf = (impacts: Impact[]) =>
  takenIn(impacts) ? `${takenIn(impacts)} ${typesIn(impacts)}` : '';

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
    byId ? `${names(byId)} attacks ${names(impact.id)}` : names(impact.id),
    impact.reaction,
    verdict !== 'miss' && saveOf(impact) && `${save} save: ${saveOf(impact)}`,
  ];
  return {
    headline: `${joined([name || 'The attack', total?.toString()], ' ')} against AC ${ac}: ${outcome}`,
    // `<` opens the last hit, so a miss needs a way in of its own.
    pieces: [
      {
        text: joined(about, ' · '),
        ...(verdict === 'miss' && !impact.reaction && { tone: 'miss', hitId: result.id }),
      },
    ],
  };
}

type Pair = { result: Result; impact: Impact };

/** "Guard 2: saved, 6". */
function targetPiece({ result, impact }: Pair, names: Names): Piece {
  const { id, taken, gave = [] } = impact;
  const outcome = joined([saveOf(impact), taken > 0 && String(taken), ...new Set(gave)]);
  return {
    text: `${names(id)}: ${outcome || 'no damage'}`,
    tone: taken || gave.length ? 'hit' : 'miss',
    hitId: result.id,
  };
}

function oneBlow(result: Result, names: Names): ResultText {
  const { name, save, damage, impacts } = result;
  const [only, other] = impacts;
  if (only && !other && !save)
    return {
      headline: `${name || names(only.id)}: ${effectOf([only]) || 'no damage'}`,
      pieces: [{ text: joined([name && names(only.id), only.reaction], ' · ') }],
    };
  return {
    headline: capital(joined([joined([name, save]), damage], ': ')),
    pieces: impacts.map((impact) => targetPiece({ result, impact }, names)),
  };
}

/** "2 of 3 hit", or nothing when none was an attack. */
function hitCount(pairs: Pair[]): string {
  const attacks = pairs.flatMap(({ result }) => result.attack ?? []);
  const hits = attacks.filter(({ verdict }) => verdict !== 'miss').length;
  if (attacks.length > 1) return `${hits} of ${attacks.length} hit`;
  return attacks.length ? (hits ? 'hit' : 'miss') : '';
}

/** "2 of 3 hit, 17 slashing". */
const tally = (pairs: Pair[]) =>
  joined([hitCount(pairs), effectOf(pairs.map(({ impact }) => impact))]) || 'no damage';

function pieceOf({ result, impact }: Pair, named: boolean): Piece {
  const { id, name, attack } = result;
  const missed = attack?.verdict === 'miss';
  const roll = joined([named && name, attack?.total?.toString()], ' ');
  const outcome = [
    missed ? 'miss' : attack?.verdict === 'crit' && 'critical',
    !missed && (impact.taken > 0 || !(result.save ?? impact.gave)) && String(impact.taken),
    impact.taken === 0 && joined(conditionsOf([impact])),
    !missed && saveOf(impact),
    impact.reaction,
  ];
  return {
    text: joined([roll, joined(outcome)], ': '),
    tone: attack?.verdict ?? 'hit',
    hitId: id,
  };
}

/** "5 to 13 radiant each". A sum over a crowd would be a number that nobody takes. */
function spreadOf(each: Impact[][]): string {
  const sums = each.map(takenIn);
  const [least, most] = [Math.min(...sums), Math.max(...sums)];
  const range = least < most ? `${least} to ${most}` : most;
  return most > 0 ? `${range} ${typesIn(each.flat())}${each.length > 1 ? ' each' : ''}` : '';
}

/** Rolls on more targets than a headline can name. */
function crowdHeadline(pairs: Pair[], each: Impact[][]): string {
  const impacts = each.flat();
  const titles = new Set(pairs.map(({ result }) => joined([result.name, result.save])));
  const known = each.filter((own: Shown[]) => !own.some(({ due }) => due));
  const landed = new Set(
    pairs.flatMap(({ result, impact }) => (result.attack?.verdict === 'miss' ? [] : impact)),
  );
  const struck = known.filter((own) => own.some((impact) => landed.has(impact)));
  const outcome = joined([hitCount(pairs), spreadOf(struck), ...conditionsOf(impacts)]);
  const unhurt = known.length === each.length && 'no damage';
  return joined([titles.size === 1 && [...titles][0], outcome || unhurt], ': ');
}

function several(results: Result[], names: Names): ResultText {
  const pairs = results.flatMap((result) => result.impacts.map((impact) => ({ result, impact })));
  const byTarget = [...Map.groupBy(pairs, ({ impact }) => impact.id)];
  const headline =
    byTarget.length > 2
      ? crowdHeadline(
          pairs,
          byTarget.map(([, own]) => own.map(({ impact }) => impact)),
        )
      : byTarget.map(([id, own]) => `${names(id)}: ${tally(own)}`).join(' · ');
  const pieces = byTarget.flatMap(([id, own]) => {
    const [only, more] = own;
    if (only && !more && !only.result.attack) return targetPiece(only, names);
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
  const { name, creatureId, misses, under, spares, taken } = offer;
  const others = campaign.results.some(({ impacts }) =>
    impacts.some(({ id }) => id !== creatureId),
  );
  const whose = others ? `${namesIn(campaign)(creatureId)}’s ` : '';
  const lessened = spares ? `${taken} → ${Math.max(0, taken - spares)}` : 'still hit';
  const miss = under ? `a miss, if under ${under}` : 'a miss';
  return `${whose}${name}: ${misses ? miss : lessened}`;
}
