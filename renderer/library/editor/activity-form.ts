// An activity as the editor's fields hold it, and back. What has no field is kept as it was read.
import { formulaFault } from '@shared/dice';
import { damageText } from '@shared/prose/activities/activity-text';
import type { Activity, DamageDice, Drain, Effect, Moment, Part } from '@shared/schema/activity';
import { conditionNames, damageTypes } from '@shared/vocabulary';
import type { Ability } from '@shared/vocabulary';

const text = (value: number | string | undefined) => String(value ?? '');
const momentKey = (moment?: Moment) => (moment ? `${moment.edge} ${moment.of}` : '');

export const effectForm = (kept: Effect) => ({
  kept,
  name: kept.name,
  with: (kept.with ?? []).join(', '),
  /** Empty, `rounds`, or a moment such as `end target`. */
  lasts: momentKey(kept.until) || (kept.rounds ? 'rounds' : ''),
  rounds: text(kept.rounds),
  repeats: !!kept.repeats,
  escape: text(kept.escape?.dc),
  ongoing: damageText(kept.ongoing?.damage ?? []),
  ongoingAt: momentKey(kept.ongoing) || 'start target',
});
export type EffectForm = ReturnType<typeof effectForm>;

export const partForm = (kept: Part) => ({
  kept,
  name: kept.name,
  count: text(kept.dice ?? kept.count),
});

const outcomeForm = (outcome?: Pick<Activity, 'damage' | 'effects' | 'drain'>) => ({
  damage: damageText(outcome?.damage ?? []),
  effects: (outcome?.effects ?? []).map(effectForm),
  drain: outcome?.drain?.until ?? ('' as const),
});
export type OutcomeForm = ReturnType<typeof outcomeForm>;

export const activityForm = (kept: Activity) => ({
  kept,
  label: kept.label,
  reach: kept.attack?.reach ?? ('' as const),
  bonus: text(kept.attack?.bonus),
  hit: outcomeForm(kept),
  ability: kept.save?.ability ?? ('' as Ability | ''),
  dc: text(kept.save?.dc),
  onSuccess: kept.save?.onSuccess ?? 'none',
  failure: outcomeForm(kept.save),
  heal: text(kept.heal),
  tempHp: text(kept.tempHp),
  magical: !!kept.magical,
  parts: (kept.sequence ?? []).map(partForm),
});
export type ActivityForm = ReturnType<typeof activityForm>;

/** The form's readers of single fields, which note a fault and then count the field as blank. */
export interface FieldReaders {
  whole: (
    path: string,
    label: string,
    text: string,
    min: number,
    max: number,
  ) => number | undefined;
  dice: (path: string, text: string) => string | undefined;
  fault: (path: string, message: string) => void;
  featureNames: string[];
}

/** Drops the keys that say nothing, so that an untouched form gives back what it was made from. */
const compact = <T extends object>(value: T) =>
  Object.fromEntries(
    Object.entries(value).filter(([key, each]) =>
      Array.isArray(each) ? each.length > 0 || key === 'damage' : each !== undefined,
    ),
  ) as T;

const yes = (on: boolean) => on || undefined;

function momentOf(key: string): Moment {
  const [edge, of] = key.split(' ');
  return { edge, of } as Moment;
}

function readDamage(path: string, typed: string, { fault }: FieldReaders): DamageDice[] {
  const terms = typed.toLowerCase().split(/,|(?<=[a-z]{2} ?)\+/);
  return terms.flatMap((term) => {
    const words = term.replace(/\bdamage\b/, '').trim();
    if (!words) return [];
    const type = damageTypes.find((each) => words.endsWith(each)) ?? null;
    const dice = words.slice(0, words.length - (type?.length ?? 0)).replaceAll(' ', '');
    if (!formulaFault(dice)) return { dice, type };
    fault(path, `“${words.slice(0, 40)}” is not damage. Try 2d6+3 slashing.`);
    return [];
  });
}

function readEffect(path: string, form: EffectForm, read: FieldReaders): Effect[] {
  const name = form.name.trim().slice(0, 200);
  if (!name) {
    read.fault(`${path}.name`, 'Give this effect a name.');
    return [];
  }
  const words = form.with.toLowerCase().match(/\b(?!and\b)\p{L}+/gu) ?? [];
  const others = words.flatMap((word) => conditionNames.filter((known) => known === word));
  if (others.length < words.length)
    read.fault(`${path}.with`, 'Name conditions here, such as restrained.');
  const dc = read.whole(`${path}.escape`, 'An escape DC', form.escape, 1, 100);
  const damage = readDamage(`${path}.ongoing`, form.ongoing, read);
  const until = form.lasts.includes(' ') ? momentOf(form.lasts) : undefined;
  const counted =
    form.lasts === 'rounds'
      ? (read.whole(`${path}.rounds`, 'Rounds', form.rounds, 1, 10_000_000) ?? 1)
      : undefined;
  return [
    compact({
      ...form.kept,
      name: conditionNames.find((known) => known === name.toLowerCase()) ?? name,
      with: others,
      rounds: until ? 1 : counted,
      until,
      repeats: yes(form.repeats),
      escape: dc ? { ...form.kept.escape, dc } : undefined,
      ongoing: damage.length
        ? { ...form.kept.ongoing, ...momentOf(form.ongoingAt), damage }
        : undefined,
    }),
  ];
}

const readOutcome = (
  path: string,
  form: OutcomeForm,
  drain: Drain | undefined,
  read: FieldReaders,
) => ({
  damage: readDamage(`${path}.damage`, form.damage, read),
  effects: form.effects.flatMap((effect, at) => readEffect(`${path}.effects.${at}`, effect, read)),
  drain: form.drain ? { ...drain, until: form.drain } : undefined,
});

export function readActivity(path: string, form: ActivityForm, read: FieldReaders): Activity {
  const { kept, reach, ability } = form;
  const bonus = reach && read.whole(`${path}.bonus`, 'The attack bonus', form.bonus, -100, 100);
  const dc = ability && read.whole(`${path}.dc`, 'A DC', form.dc, 1, 100);
  if (ability && !form.dc.trim()) read.fault(`${path}.dc`, 'Give the save a DC.');
  const sequence = form.parts.map(({ kept: part, name, count }, at): Part => {
    if (!read.featureNames.includes(name))
      read.fault(`${path}.parts.${at}.feature`, 'Choose the feature that this part uses.');
    const base = name === part.name ? part : { name, count: 1 };
    if (count === base.dice) return base;
    const times = read.whole(`${path}.parts.${at}.count`, 'A count', count, 1, 99) ?? 1;
    return compact({ ...base, count: times, dice: undefined });
  });
  const label = form.label.trim().slice(0, 200);
  if (sequence.length) return { label, damage: [], sequence };
  return compact({
    ...kept,
    label,
    sequence,
    attack: reach ? { spell: false, ...kept.attack, reach, bonus: bonus || 0 } : undefined,
    ...readOutcome(`${path}.hit`, form.hit, kept.drain, read),
    save:
      ability && dc
        ? compact({
            ability,
            dc,
            onSuccess: form.onSuccess,
            spares: kept.save?.spares,
            ...readOutcome(`${path}.failure`, form.failure, kept.save?.drain, read),
          })
        : undefined,
    heal: read.dice(`${path}.heal`, form.heal),
    tempHp: read.dice(`${path}.tempHp`, form.tempHp),
    magical: yes(form.magical),
  });
}
