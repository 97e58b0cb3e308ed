import { remembered } from '../../remembered';
import type { Creature } from '../../schema/creature';
import type { Blow, Meeting } from '../../schema/hit';
import type { ModifierOf } from '../../schema/modifier';
import type { Defense, StatBlock } from '../../schema/stat-block';
import type { DamageType } from '../../vocabulary';
import { listed } from '../../words';
import { findFlag, ofKind } from '../effects/influences';
import type { Influence } from '../effects/influences';
import { fold, plain } from '../effects/numbers';
import { counting } from '../effects/provisos';

type DefenseKind = 'resist' | 'immune' | 'vulnerable' | 'absorb';
type Guard = Pick<ModifierOf<DefenseKind>, 'type' | 'unless'> & {
  kind: DefenseKind;
  from?: string;
};

const ownGuards = remembered((stats: StatBlock): Guard[] => {
  const own = (kind: DefenseKind, list: Defense[]) => list.map((each) => ({ ...each, kind }));
  return [
    ...own('immune', stats.immunities),
    ...own('resist', stats.resistances),
    ...own('vulnerable', stats.vulnerabilities),
  ];
});

/** The stat block's defenses, and those of its effects. */
function guardsOf({ stats }: Creature, influences: Influence[]): Guard[] {
  if (influences.length === 0) return ownGuards(stats);
  const given = ofKind(influences, 'resist', 'immune', 'vulnerable', 'absorb');
  return [
    ...ownGuards(stats),
    ...given.map(({ modifier, from }) => ({ ...modifier, from: from.name })),
  ];
}

export interface Taken {
  taken: number;
  byType: Map<DamageType | null, number>;
  /** Those of which it takes any. */
  types: DamageType[];
  /** What it absorbed, and regains. */
  healed: number;
  /** The sum for each type, when there is more to say than the amount: "28 fire, saved → 14". */
  working: string[];
  /** Defenses that untyped damage went past. */
  skipped: string | null;
  /** What the line did not say, and would change the sum: the names of those features. */
  couldResist: string | null;
  couldEvade: string | null;
}

function skippedDefenses(guards: Guard[], influences: Influence[]): string | null {
  const typesOf = (kind: DefenseKind) =>
    guards.filter((each) => each.kind === kind && each.type !== 'all').map(({ type }) => type);
  const lists: [string, string[]][] = [
    ['it is immune to', typesOf('immune')],
    ['it resists', typesOf('resist')],
    ['it is vulnerable to', typesOf('vulnerable')],
    ['it is healed by', typesOf('absorb')],
    ...ofKind(influences, 'give', 'endure').map(
      ({ modifier: { when }, from }): [string, string[]] => [
        `its ${from.name} depends on`,
        [...(when?.against ?? []), ...(when?.notAgainst ?? [])].filter(
          (each) => each !== 'critical',
        ),
      ],
    ),
  ];
  const texts = lists
    .filter(([, types]) => types.length > 0)
    .map(([verb, types]) => `${verb} ${listed([...new Set(types)])}`);
  return texts.join('; ') || null;
}

/** Per type: the save, what lessens it, immunity, resistance, then vulnerability. */
export function damageTaken(target: Creature, all: Influence[], blow: Blow, met: Meeting): Taken {
  const influences = counting(target, all, { reaction: met.reaction, attack: blow.cause });
  const guards = guardsOf(target, influences).filter(
    ({ unless }) => !unless?.some((quality) => blow.qualities?.includes(quality)),
  );
  const nimble = !blow.saveNegates && findFlag(influences, 'evasion');
  const evasion = (blow.save ? blow.save.ability === 'dex' : blow.dodgeable) && nimble;
  const lessening = influences.filter(
    ({ modifier }) => 'value' in modifier && modifier.on === 'damageTaken',
  );
  const byType = new Map<DamageType | null, number>();
  const working: string[] = [];
  const types: DamageType[] = [];
  let healed = 0;
  let sum = 0;

  for (const { type } of blow.parts) {
    if (byType.has(type)) continue;
    let open = 0;
    let certain = 0;
    for (const part of blow.parts)
      if (part.type === type && part.certain) certain += part.amount;
      else if (part.type === type) open += part.amount;
    let amount = open + certain;
    const plainText = type ? `${amount} ${type}` : `${amount}`;
    let text = plainText;
    const become = (value: number, reason: string) => {
      amount = value;
      text += `, ${reason} → ${value}`;
    };
    const guard = (kind: DefenseKind) =>
      guards.find((each) => each.kind === kind && (each.type === type || each.type === 'all'));
    const by = (word: string, { from }: Guard) => (from ? `${word} from ${from}` : word);

    const half = Math.floor(open / 2);
    if (open && evasion)
      become(
        certain + (met.saved ? 0 : half),
        met.saved ? `saved with ${evasion.from.name}` : evasion.from.name,
      );
    else if (open && met.saved) become(certain + (blow.saveNegates ? 0 : half), 'saved');
    if (met.halved) become(Math.floor(amount / 2), 'halved');

    const absorb = guard('absorb');
    const immune = guard('immune');
    const vulnerable = guard('vulnerable');
    const resist =
      guard('resist') ??
      (!type && met.resisted ? guards.find(({ kind }) => kind === 'resist') : undefined);
    if (absorb) healed += amount;
    if (absorb || immune) become(0, absorb ? 'absorbed' : 'immune');
    if (amount && resist) become(Math.floor(amount / 2), by('resistant', resist));
    if (amount && vulnerable) become(amount * 2, by('vulnerable', vulnerable));
    byType.set(type, amount);
    sum += amount;
    if (type && amount) types.push(type);
    if (text !== plainText || blow.parts.some((part) => part.type !== type)) working.push(text);
  }

  const { value, why } = sum ? fold(plain(sum), lessening, 'damageTaken') : plain(0);
  // What lessens the whole hit lessens each type's share, which a drain goes by.
  if (value !== sum)
    for (const [type, amount] of byType) byType.set(type, Math.floor((amount * value) / sum));
  const untyped =
    byType.has(null) && !guards.some(({ kind, type }) => kind === 'resist' && type === 'all');
  const resistance = untyped ? guards.find(({ kind }) => kind === 'resist') : undefined;
  return {
    taken: value,
    byType,
    healed,
    types,
    working: why.length ? [...working, `${why.join(', ')} → ${value}`] : working,
    skipped: byType.has(null) && !met.resisted ? skippedDefenses(guards, all) : null,
    couldResist: resistance ? (resistance.from ?? 'Resistance') : null,
    couldEvade:
      nimble && !blow.save && blow.parts.some(({ certain }) => !certain) ? nimble.from.name : null,
  };
}
