import type { Activity, Effect } from '../../schema/activity';
import type { Lasting } from '../../schema/condition';
import type { Rider } from '../../schema/hit';
import type { Modifier } from '../../schema/modifier';
import { condition, flag } from '../../tables/modifiers';

type Demand = Pick<NonNullable<Activity['save']>, 'ability' | 'dc'>;

function lastingOf(
  { rounds, repeats, until }: Effect,
  sourceId: string,
  save?: Demand,
): Lasting | undefined {
  if (repeats && save) return { until: 'save', ability: save.ability, dc: save.dc, rounds };
  if (until)
    return { until: 'turn', whose: until.of === 'source' ? sourceId : undefined, edge: until.edge };
  return rounds ? { until: 'rounds', rounds } : undefined;
}

function ongoingOf({ ongoing, repeats }: Effect, save?: Demand): Modifier[] {
  if (!ongoing) return [];
  const { edge, of, damage, onFailedSave } = ongoing;
  const turn = (
    {
      target: { start: 'turnStart', end: 'turnEnd' },
      source: { start: 'sourceTurnStart', end: 'sourceTurnEnd' },
    } as const
  )[of][edge];
  const at = onFailedSave && repeats ? 'failedSave' : turn;
  const own = onFailedSave &&
    !repeats &&
    save && { save: { ability: save.ability, dc: save.dc }, saveNegates: true };
  return damage.map(({ dice, type }) => ({ kind: 'harm', at, dice, type, ...own }));
}

/** An activity's effect, in the vocabulary of conditions and modifiers. */
export function riderOf(effect: Effect, sourceId: string, forced?: Demand): Rider {
  const save = effect.save ?? forced;
  const { name, failsBy, destroysUpTo, escape, worsens, noHealing, endsOn = [] } = effect;
  const modifiers: Modifier[] = [...(effect.with ?? []).map(condition), ...ongoingOf(effect, save)];
  if (noHealing) modifiers.push(flag('noHealing'));
  if (endsOn.includes('damage')) modifiers.push({ kind: 'end', at: 'damaged' });
  if (endsOn.includes('healing')) modifiers.push({ kind: 'end', at: 'healed' });
  if (worsens)
    modifiers.push(
      { kind: 'give', at: 'failedSave', ...worsens },
      { kind: 'end', at: 'failedSave' },
    );
  const lasts = lastingOf(effect, sourceId, save);
  return {
    name,
    sourceId,
    failsBy,
    destroysUpTo,
    escape,
    lasts,
    modifiers: modifiers.length ? modifiers : undefined,
  };
}
