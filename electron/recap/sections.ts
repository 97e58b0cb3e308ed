import type { RecapLine } from '@shared/ipc/recap';
import { injuriesOf } from '@shared/rules/injuries/injuries-of';
import { maxHpOf } from '@shared/rules/injuries/levels';
import { nameOf } from '@shared/rules/names';
import { isCharacter, takesPart } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import type { Fact } from '@shared/schema/fact';
import { capital, listed, plural, tallied } from '@shared/words';
import { ownHitPoints } from '../players/seen-creature';
import type { Viewpoint } from './viewpoint';

/** What one recap is written from. Its facts are those that its reader knows. */
export interface Material {
  campaign: Campaign;
  viewpoint: Viewpoint;
  facts: Fact[];
  /** The facts of earlier sessions, and those together with this one's. */
  earlier: Fact[];
  soFar: Fact[];
  /** Every fight whose end is on the log, in any session. */
  loggedFights: Set<string>;
}

const ofKind = <K extends Fact['kind']>(facts: Fact[], ...kinds: K[]) =>
  facts.filter((fact): fact is Fact & { kind: K } => kinds.includes(fact.kind as K));

/** The last word on each, in the order that they first came up. */
const latest = <T>(facts: T[], keyOf: (fact: T) => string): T[] => [
  ...new Map(facts.map((fact) => [keyOf(fact), fact])).values(),
];

const endsIn = (facts: Fact[]) => latest(ofKind(facts, 'ended'), (end) => end.encounterId);
const xpText = (xp: number) => `${xp.toLocaleString('en')} XP`;
const sentences = (parts: unknown[]) => `${parts.filter(Boolean).join('. ')}.`;

export function fightLines({ viewpoint, facts, soFar }: Material): RecapLine[] {
  const ids = new Set(facts.flatMap((fact) => ('encounterId' in fact && fact.encounterId) || []));
  let running = 0;
  return [...ids].flatMap((id, index) => {
    const inIt = (fact: { encounterId?: string | undefined }) => fact.encounterId === id;
    // A fight may have begun in an earlier session.
    const met = latest(ofKind(soFar, 'met').filter(inIt), ({ creatureId }) => creatureId);
    const side = (ally: boolean) =>
      listed(tallied(met.flatMap((one) => (one.ally === ally ? one.name : []))));
    const end = endsIn(facts).find(inIt);
    running += end?.xpEach ?? 0;
    const outcome =
      end &&
      `${plural(end.rounds, 'round')}, ${xpText(end.xpEach)} each` +
        (running > end.xpEach ? ` (${xpText(running)} so far)` : '');
    return [
      {
        term: viewpoint.fightTitle(id, index + 1, end?.name),
        text: sentences([side(false) || 'No foes', side(true) && `With help from ${side(true)}`]),
      },
      {
        text: sentences([viewpoint.difficulty(id), outcome ?? 'Not finished']),
        indented: true,
      },
    ];
  });
}

export function fallenLines({ viewpoint, facts, soFar }: Material): RecapLine[] {
  // An alias that was given late, or dropped, holds for the whole of the recap.
  const seenLast = new Map(ofKind(soFar, 'met').map(({ creatureId, name }) => [creatureId, name]));
  const fates = Map.groupBy(ofKind(facts, 'down', 'died', 'revived'), (fate) => fate.creatureId);
  const lines: RecapLine[] = [];
  const slain: string[] = [];
  for (const [id, own] of fates) {
    const last = own.at(-1)!;
    const member = viewpoint.cast.find((one) => one.id === id);
    const name = member ? viewpoint.nameOf(member) : (seenLast.get(id) ?? last.name);
    if (last.foe) {
      if (last.kind === 'died') slain.push(name);
      continue;
    }
    const downs = ofKind(own, 'down').length;
    const story = [
      ...(downs ? [`went down${['', ' twice'][downs - 1] ?? ` ${downs} times`}`] : []),
      ...ofKind(own, 'died', 'revived')
        .filter(({ kind }, at, all) => kind !== all[at - 1]?.kind)
        .map(({ kind }) => (kind === 'died' ? 'died' : 'was brought back')),
    ];
    lines.push({ term: name, text: sentences([capital(listed(story))]) });
  }
  // Summoned allies fall by the handful.
  const alike = Map.groupBy(lines, ({ term, text }) => `${term}\n${text}`).values();
  return [
    ...[...alike].map((same) => ({
      ...same[0]!,
      term: tallied(same.map(({ term = '' }) => term)).join(),
    })),
    ...(slain.length ? [{ term: 'Foes slain', text: sentences([listed(tallied(slain))]) }] : []),
  ];
}

export function woundLines(material: Material, kind: 'wound' | 'healed'): RecapLine[] {
  const { campaign, viewpoint, facts } = material;
  const wounds = ofKind(facts, kind).flatMap(({ woundId }) => campaign.history[woundId] ?? []);
  const how = kind === 'wound' ? viewpoint.howDealt : viewpoint.howHealed;
  return viewpoint.cast.flatMap((one) => {
    const own = wounds
      .filter(({ creatureId }) => creatureId === one.id)
      .map((wound) => {
        const detail = how(wound).filter(Boolean).join('; ');
        return detail ? `${wound.name} (${detail})` : wound.name;
      });
    return own.length ? { term: viewpoint.nameOf(one), text: sentences([listed(own)]) } : [];
  });
}

export function carriedLines({ campaign: { rules }, viewpoint }: Material): RecapLine[] {
  return viewpoint.cast
    .filter((one) => isCharacter(one) && takesPart(one))
    .flatMap((one) => {
      const known = viewpoint.knowsHealthOf(one);
      const injuries = known ? injuriesOf(one, rules) : [];
      const own = known && ownHitPoints(one, rules);
      const state = [
        known ? `${one.hp}/${maxHpOf(one, rules)} HP` : 'Gives nothing away',
        own && `${own.hp}/${own.maxHp} HP in its own form`,
        known && injuries.length === 0 && 'No injuries',
        ...viewpoint.conditionsOf(one),
      ];
      return [
        { term: viewpoint.nameOf(one), text: sentences(state) },
        ...injuries.map(({ name, brief, course, effects, mends }) => ({
          term: course ? brief : name,
          text: [...effects.map((effect) => effect.replace(/\.?$/, '.')), mends].join(' '),
          indented: true,
        })),
      ];
    });
}

export function xpLines({
  campaign,
  viewpoint,
  earlier,
  soFar,
  loggedFights,
}: Material): RecapLine[] {
  const earnedBy = ({ id }: Creature, among: Fact[]) =>
    endsIn(among).reduce((sum, end) => sum + (end.characterIds.includes(id) ? end.xpEach : 0), 0);
  // An upgraded or imported fight has only its summary, in which each line begins with a name.
  const broughtForward = (one: Creature) =>
    Object.values(campaign.encounters)
      .flatMap(({ id, summary }) => (loggedFights.has(id) ? [] : (summary ?? [])))
      .filter(({ party }) => party.some((line) => line.startsWith(`${nameOf(one)}: `)))
      .reduce((sum, { xpEach }) => sum + xpEach, 0);
  return viewpoint.cast.filter(isCharacter).flatMap((one) => {
    const earned = earnedBy(one, soFar) - earnedBy(one, earlier);
    const total = earnedBy(one, soFar) + broughtForward(one);
    if (!earned && !(total && takesPart(one))) return [];
    const text = `${xpText(earned)} this session, ${xpText(total)} in all.`;
    return { term: viewpoint.nameOf(one), text };
  });
}
